"""Checking the lines of a proof, by evaluating them exactly on random numbers.

A reason is a set of substitutions. Under it, every other symbol is independently random, so a
line that needs a fact which it does not cite comes out unequal.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple, TypeAlias

from gmpy2 import context, mpq

from rungwise.engine.language.formula import Formula
from rungwise.engine.language.tree import Call, Literal, Name, Node, functions_in, walk
from rungwise.engine.language.values import ONE, UNDEFINED, ZERO, FormulaError, Scope, Value, cells
from rungwise.engine.variants import dice_for
from rungwise.engine.worksheet import Step, Worksheet
from rungwise.words import say

Fact: TypeAlias = Mapping[str, Formula]

ALGEBRA = "algebra"
ROWS = "n"
WORLDS = 9  # each also with every sign reversed
SMALL_WORLDS = 40
_SEARCH = 300  # worlds × a line's size; for a long line, a less tidy counter-example will do
_UNTIDIEST = 500  # characters, past which a counter-example would show nobody anything
_ZEROS = "(zeros)"
_ROOT_ERROR = mpq(1, 10**11)
_ROOT_BITS = 128  # so that the error stays below that when large terms cancel


class CounterExample(NamedTuple):
    values: dict[str, Value]
    before: Value
    after: Value


class _World(dict[str, Value]):
    """A value for each symbol. It is known by its identity, to serve as a cache's key."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__


def over_rows(node: Node) -> Node:
    """In a proof, sum(k) means k added once for each row."""
    if not isinstance(node, Call):
        return node
    arguments = tuple(map(over_rows, node.arguments))
    if node.function not in ("sum", "mean", "count"):
        return Call(node.function, arguments)
    total = Call(node.function, (Call("+", (arguments[0], Name(_ZEROS))),))
    # Each nested sum of fractions has five times the digits, and a power refuses too many.
    return Call("^", (total, Literal(ONE, "1")))


@dataclass(frozen=True, eq=False)
class Prover:
    symbols: tuple[str, ...]
    columns: frozenset[str]
    facts: Mapping[str, Fact]
    positive: frozenset[str] = frozenset()

    def is_column(self, line: Formula) -> bool:
        """Raises FormulaError if the line is too large in the world with the longest numbers."""
        try:
            return type(_evaluable(line)(self._true_worlds[-1])) is tuple
        except FormulaError:
            raise FormulaError(say("its numbers grow too large to check")) from None

    def is_defined(self, line: Formula) -> bool:
        return all(_value(line, world) is not UNDEFINED for world in self._true_worlds)

    def is_true(self, before: Formula, after: Formula) -> bool:
        """Whether the two are equal under all the facts together."""
        return self._agree(before, after, self._true_worlds)

    def follows_by(self, reason: str, before: Formula, after: Formula) -> bool:
        """A root may be real only by facts that are not cited, so some worlds have no say."""
        worlds = (
            world
            for world in self._worlds_by_reason[reason]
            if UNDEFINED not in (_value(before, world), _value(after, world))
        )
        first = next(worlds, None)
        return first is not None and self._agree(before, after, chain([first], worlds))

    def takes_both_signs(self, symbol: str) -> bool:
        """If so it can be zero on ordinary data, which a sum of squares cannot."""
        return len({world[symbol] > 0 for world in self._true_worlds}) > 1

    @cached_property
    def taken_as_nonzero(self) -> set[str]:
        """If y = x·w is all that is said of w, then w means y/x, which takes x ≠ 0 for granted."""
        says = [(name, each) for fact in self.facts.values() for name, each in fact.items()]
        mentions = Counter(each for name, formula in says for each in (name, *formula.names))
        found: set[str] = set()
        for _, formula in says:
            meant = [name for name in formula.names if mentions[name] == 1]
            is_product = functions_in(formula.tree) <= {"*", "/", "^", "(-)"}
            if is_product and len(meant) == 1 and meant[0] not in (ROWS, *self.columns):
                found.update(set(formula.names) - set(meant))
        return found

    def fails_at_zero(self, line: Formula, symbol: str) -> bool:
        others = [name for name in self._together.steps if name != symbol]
        worlds = [{**world, symbol: ZERO} for world in self._true_worlds[:2]]
        return any(
            _value(line, _solved(self._together, each, others)) is UNDEFINED for each in worlds
        )

    def counter_example(self, before: Formula, after: Formula) -> CounterExample | None:
        """The tidiest small numbers, true to all the facts, on which the two differ."""
        named = {*before.names, *after.names}
        named |= self._together.givens_behind(named)
        examples: list[tuple[int, CounterExample]] = []
        size = max(len(list(walk(line.tree))) for line in (before, after))
        slack = self._slack(before, after)
        for tried, world in enumerate(self._small_worlds):
            if tried * size > _SEARCH * (1 if examples else 2):
                break
            one, two = _value(before, world), _value(after, world)
            values = {name: world[name] for name in (ROWS, *self.symbols) if name in named}
            numbers = [one, two, *(cell for value in values.values() for cell in cells(value))]
            if UNDEFINED not in numbers and _differ(one, two, slack):
                untidiness = sum(
                    len(str(number)) + 3 * (number.denominator > 1) for number in numbers
                )
                examples.append((untidiness, CounterExample(values, one, two)))
        untidiness, example = min(examples, key=lambda each: each[0], default=(0, None))
        return example if untidiness <= _UNTIDIEST else None

    def contradictions(self) -> list[tuple[str, Formula]]:
        """Where two facts define one symbol, and disagree."""
        return [
            (name, formula)
            for fact in self.facts.values()
            for name, formula in fact.items()
            if not self.is_true(Formula(Name(name)), formula)
        ]

    def _agree(self, before: Formula, after: Formula, worlds: Iterable[_World]) -> bool:
        slack = self._slack(before, after)
        for world in worlds:
            pairs = zip(cells(_value(before, world)), cells(_value(after, world)), strict=False)
            if any(_differ(one, two, slack) for one, two in pairs):
                return False
        return True

    def _slack(self, *lines: Formula) -> Value:
        """None, unless a square root has brought in a float."""
        return _ROOT_ERROR if self._facts_have_roots or any(map(_has_root, lines)) else ZERO

    @cached_property
    def _facts_have_roots(self) -> bool:
        return any(_has_root(each) for fact in self.facts.values() for each in fact.values())

    @cached_property
    def _together(self) -> Worksheet:
        """Where several facts define a symbol, the first is used."""
        first_last = reversed(list(self.facts.values()))
        return _as_worksheet({name: each for fact in first_last for name, each in fact.items()})

    @cached_property
    def _true_worlds(self) -> list[_World]:
        return [_solved(self._together, world) for world in self._free_worlds]

    @cached_property
    def _worlds_by_reason(self) -> dict[str, list[_World]]:
        sheets = {name: _as_worksheet(fact) for name, fact in {ALGEBRA: {}, **self.facts}.items()}
        # No reason is needed to know that a sum of squares has a root.
        unsigned = [name for name in self.symbols if self._is_never_negative(name)]
        worlds = [{**world, **_sizes(world, unsigned)} for world in self._free_worlds]
        return {name: [_solved(each, world) for world in worlds] for name, each in sheets.items()}

    def _is_never_negative(self, symbol: str) -> bool:
        values = [cell for world in self._true_worlds for cell in cells(world[symbol])]
        return UNDEFINED not in values and min(values) >= 0

    @cached_property
    def _free_worlds(self) -> list[Scope]:
        dice, worlds = dice_for("worlds"), []
        for count in range(WORLDS):
            # Sizes both above and below 1, so that no inequality holds by luck.
            scale, rows = (1, 997, 1_000_003)[count // 3], 3 + count % 3
            draws = dice.integers(1, 100_000, (len(self.symbols), rows))
            draws *= dice.choice([-1, 1], draws.shape)
            worlds += [self._world((sign * draws).tolist(), scale) for sign in (1, -1)]
        return worlds

    @cached_property
    def _small_worlds(self) -> list[_World]:
        dice = dice_for("small worlds")
        worlds = []
        for count in range(SMALL_WORLDS):
            pool = [1, 2, 3, 4, 5, 6] if count < SMALL_WORLDS * 3 // 4 else [-3, -2, -1, 1, 2, 3]
            draws = [dice.choice(pool, 3, replace=False).tolist() for _ in self.symbols]
            worlds.append(_solved(self._together, self._world(draws, 1)))
        return worlds

    def _world(self, draws: list[list[int]], scale: int) -> Scope:
        rows = len(draws[0])
        world: dict[str, Value] = {ROWS: mpq(rows), _ZEROS: (ZERO,) * rows}
        for name, numbers in zip(self.symbols, draws, strict=True):
            column = tuple(mpq(number, scale) for number in numbers)
            world[name] = column if name in self.columns else column[0]
        return world | _sizes(world, self.positive)


def _sizes(world: Scope, names: Iterable[str]) -> dict[str, Value]:
    return {name: Formula(Call("abs", (Name(name),)))(world) for name in names}


def _solved(sheet: Worksheet, world: Scope, only: Iterable[str] | None = None) -> _World:
    with context(precision=_ROOT_BITS):
        return _World(sheet.solve(world, only))


def _as_worksheet(fact: Fact) -> Worksheet:
    return Worksheet(Step(name, _evaluable(formula)) for name, formula in fact.items())


@lru_cache(maxsize=1024)
def _evaluable(line: Formula) -> Formula:
    return Formula(over_rows(line.tree), line.origin)


@lru_cache(maxsize=4096)
def _value(line: Formula, world: _World) -> Value:
    """A line is held against the start, the line before and the line after, in the same worlds."""
    try:
        with context(precision=_ROOT_BITS):
            return _evaluable(line)(world)
    except FormulaError:
        if line.origin:  # an author's, who must be told
            raise
        return UNDEFINED


@lru_cache(maxsize=1024)
def _has_root(line: Formula) -> bool:
    return "sqrt" in functions_in(line.tree)


def _differ(one: Value, two: Value, slack: Value) -> bool:
    return one is UNDEFINED or two is UNDEFINED or abs(one - two) > slack * max(abs(one), 1)
