"""The ladder of hints for one cell: the idea, the formula, the student's numbers, the value."""

from collections.abc import Iterator

from rungwise.engine.marking import Working
from rungwise.engine.printing import equals
from rungwise.engine.typeset import in_words, with_numbers
from rungwise.engine.values import FormulaError, cells
from rungwise.engine.verdicts import UNANSWERED, Verdict
from rungwise.engine.worksheet import Step, fields_of, split_field
from rungwise.parts.variant import Variant
from rungwise.parts.worked import formula_of
from rungwise.text.prose import as_markdown

RUNGS = ("The idea", "The formula", "With your numbers", "The value")


def hints_for(field: str, level: int, variant: Variant, working: Working) -> list[tuple[str, str]]:
    """The first `level` hints, as (heading, Markdown)."""
    return list(zip(RUNGS[:level], _ladder(field, variant, working), strict=False))


def _ladder(field: str, variant: Variant, working: Working) -> Iterator[str]:
    name, number = split_field(field)
    step, row = variant.sheet.worksheet.steps[name], (number or 1) - 1
    yield variant.quantities[name].idea.fill(variant.values) or _idea(step, variant)
    behind = [formula_of(each, variant) for each in _unasked(step, variant)]
    formulas = [formula_of(step, variant), *[each for each in behind if " = " in each][:3]]
    yield "; ".join(f"${formula}$" for formula in formulas)
    yield _with_their_numbers(step, row, variant, working)
    value = cells(variant.values[name])[row]
    yield f"${variant.symbols[name]} {equals(value, step.precision.digits)}$"


def _idea(step: Step, variant: Variant) -> str:
    names = {}
    for name in step.formula.names:
        described = name in variant.quantities and variant.quantities[name].name
        words = variant.quantities[name].name.plain(variant.values) if described else ""
        symbol = variant.symbols.get(name, name)
        names[name] = f"the {as_markdown(words)}" if len(words) > 1 else f"${symbol}$"
    each_row = "In each row, take" if type(variant.values[step.name]) is tuple else "Take"
    return f"{each_row} {in_words(step.formula.tree, names)}."


def _unasked(step: Step, variant: Variant) -> list[Step]:
    """The steps behind this one that have no box of their own, the nearest first."""
    sheet = variant.sheet
    names = sheet.worksheet.leading_to(step.formula.names, stop_at=sheet.asked | sheet.told)
    return [sheet.worksheet.steps[name] for name in reversed(names)]


def _with_their_numbers(step: Step, row: int, variant: Variant, working: Working) -> str:
    """Only with entries that they have made: a blank's true value is not this hint's to give."""
    marks = {field: working.marks[field] for field in _fields_read(step, row, variant)}
    for field, mark in marks.items():
        if mark.verdict in UNANSWERED:
            return f"First fill in **{as_markdown(variant.label(field))}**, which this needs."
    slips = [
        mark.cause or field for field, mark in marks.items() if mark.verdict is not Verdict.RIGHT
    ]
    advice = f"**{as_markdown(variant.label(slips[0]))}** needs mending first." if slips else ""
    try:
        calculation = f"${with_numbers(step.formula.tree, working.page, row)}$"
    except FormulaError:
        return f"Your numbers do not fit this formula. {advice}"
    return f"{calculation}, but {advice}" if advice else calculation


def _fields_read(step: Step, row: int, variant: Variant) -> Iterator[str]:
    by_row = type(variant.values[step.name]) is tuple
    for reader in [step, *_unasked(step, variant)]:
        for name in reader.formula.names:
            if name in variant.sheet.asked:
                fields = fields_of(name, variant.values[name])
                whole = not by_row or reader is not step or name in step.formula.read_whole
                yield from fields if whole or len(fields) == 1 else [fields[row]]
