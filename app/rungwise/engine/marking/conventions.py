"""Conventions for columns, such as ranks from the largest.

Ranking x one way and y the other would reverse a correlation. So columns whose conventions have the
same form keep to one choice, and the whole sheet is marked under each choice in turn.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice, product

from rungwise.engine.language.formula import Formula
from rungwise.engine.language.tree import Call, Name, Node
from rungwise.engine.language.values import FormulaError, Scope, cells
from rungwise.engine.marking.sheet import Sheet
from rungwise.engine.worksheet import Step, Worksheet

MOST_COMBINATIONS = 8


def under_other_conventions(sheet: Sheet, truth: Scope) -> Iterator[tuple[Sheet, Scope]]:
    """Each other version of the sheet, with its true values."""
    columns = [step for step in sheet.route if step.conventions and type(truth[step.name]) is tuple]
    for other in _versions(sheet, tuple(columns)):
        try:
            values = other.worksheet.solve(truth, [step.name for step in other.route])
        except FormulaError:
            continue
        if all(len(cells(values[name])) == len(cells(truth[name])) for name in sheet.asked):
            yield other, values


@lru_cache(maxsize=256)
def _versions(sheet: Sheet, columns: tuple[Step, ...]) -> list[Sheet]:
    groups = defaultdict(list)
    for step in columns:
        groups[tuple(_form(each.tree) for each in step.conventions)].append(step)
    choices = product(*[range(len(forms) + 1) for forms in groups])
    return [
        _with(
            sheet,
            [
                _under(step, at)
                for at, kin in zip(each, groups.values(), strict=True)
                for step in kin
            ],
        )
        for each in islice(choices, 1, MOST_COMBINATIONS)
    ]


def _under(step: Step, choice: int) -> Step:
    """Choice 0 is the author's. The step's other routes and mistakes go with that one."""
    if not choice:
        return step
    convention = step.conventions[choice - 1]
    formula = Formula(_spelt_out(convention.tree, step), convention.origin)
    return Step(step.name, formula, step.precision)


def _with(sheet: Sheet, steps: list[Step]) -> Sheet:
    known = (sheet.whole or sheet.worksheet).steps | sheet.worksheet.steps
    worksheet = Worksheet((known | {step.name: step for step in steps}).values())
    return replace(sheet, worksheet=worksheet, whole=worksheet)


def _spelt_out(node: Node, step: Step) -> Node:
    """A convention may be written from the step's own value, as n + 1 − rank is."""
    if isinstance(node, Call):
        return Call(node.function, tuple(_spelt_out(each, step) for each in node.arguments))
    return step.formula.tree if node == Name(step.name) else node


def _form(node: Node) -> Node:
    if isinstance(node, Call):
        return Call(node.function, tuple(map(_form, node.arguments)))
    return Name("") if isinstance(node, Name) else node
