"""Drawing an exercise's numbers."""

import hashlib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from numpy.random import Generator, default_rng

from rungwise.engine.language.formula import DICE, Formula
from rungwise.engine.language.values import FormulaError, Scope, Value, cells, is_number
from rungwise.engine.worksheet import Worksheet

REDRAWS = 40
MAX_DRAWS = 5000


def dice_for(*words: object) -> Generator:
    """The same words give the same dice, on any machine."""
    digest = hashlib.sha256(repr(words).encode()).digest()
    return default_rng(int.from_bytes(digest[:16]))


@dataclass(frozen=True)
class Condition:
    """Something that must be true of a variant."""

    names: tuple[str, ...]
    holds: Callable[[Scope], bool]
    description: str
    origin: str

    @classmethod
    def from_formula(cls, formula: Formula) -> "Condition":
        def holds(values: Scope) -> bool:
            outcome = cells(formula(values))
            if any(is_number(each) or isinstance(each, str) for each in outcome):
                raise FormulaError("a condition must compare, as in slope > 0", formula.origin)
            return all(outcome)

        return cls(formula.names, holds, "this condition", formula.origin)


@dataclass
class _Stage:
    """One given, with the conditions that can be tested as soon as it is drawn."""

    name: str
    formula: Formula
    # Each condition, after the steps that it needs and that no earlier one has worked out.
    tests: list[tuple[list[str], Condition]] = field(default_factory=list)


class Recipe:
    """Draws the givens in order, and redraws each until the conditions on it hold.

    Redrawing only the given that failed is far quicker than starting again, and it keeps an
    early choice, such as the slope's sign, from being skewed by a later condition.
    """

    def __init__(
        self, worksheet: Worksheet, vary: Mapping[str, Formula], conditions: Sequence[Condition]
    ) -> None:
        self.worksheet = worksheet
        self.stages = [_Stage(name, formula) for name, formula in vary.items()]
        solved: set[str] = set()
        position = {name: index for index, name in enumerate(vary)}

        def stage_of(condition: Condition) -> int:
            givens = worksheet.givens_behind(condition.names)
            return max((position.get(name, 0) for name in givens), default=0)

        for condition in sorted(conditions, key=stage_of) if vary else ():
            steps = worksheet.leading_to(condition.names, stop_at=solved)
            solved.update(steps)
            self.stages[stage_of(condition)].tests.append((steps, condition))

    def draw(self, fixed: Scope, dice: Generator) -> dict[str, Value]:
        """New values for the varied givens, and the steps that their conditions needed solved.

        `fixed` has all the other givens.
        """
        failures: Counter[Condition] = Counter()
        while failures.total() < MAX_DRAWS:
            values = {**fixed, DICE: dice}
            if all(self._draw_stage(stage, values, failures) for stage in self.stages):
                solved = {name: values[name] for name in self.worksheet.steps if name in values}
                return {stage.name: values[stage.name] for stage in self.stages} | solved
        hardest = failures.most_common(1)[0][0]
        message = f"in {MAX_DRAWS:,} draws, {hardest.description} failed most often and no variant"
        raise FormulaError(f"{message} was found; loosen it, or widen `vary`", hardest.origin)

    def _draw_stage(
        self, stage: _Stage, values: dict[str, Value], failures: Counter[Condition]
    ) -> bool:
        for _ in range(REDRAWS):
            values[stage.name] = drawn = stage.formula(values)
            if not all(map(is_number, cells(drawn))):
                message = f"“{stage.name}” must be drawn as a number or a column of numbers"
                raise FormulaError(message, stage.formula.origin)
            failed = self._first_failure(stage, values)
            if failed is None:
                return True
            failures[failed] += 1
        return False

    def _first_failure(self, stage: _Stage, values: dict[str, Value]) -> Condition | None:
        for steps, condition in stage.tests:
            for name in steps:
                values[name] = self.worksheet.steps[name].formula(values)
            if not condition.holds(values):
                return condition
        return None
