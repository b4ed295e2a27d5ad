"""Naming the mistake on a wrong line, as a table would name it in a cell."""

from collections.abc import Iterator, Mapping

from rungwise.engine.language.values import Value, cells, is_number
from rungwise.engine.marking.diagnosis import Diagnosis, diagnose, impossibility
from rungwise.engine.marking.verdicts import Mark, Verdict
from rungwise.engine.numbers.rounding import Reading
from rungwise.engine.pages.judging.ledger import Ledger
from rungwise.engine.pages.judging.sides import Side
from rungwise.engine.pages.terms import Quantity, Term
from rungwise.engine.worksheet import Step
from rungwise.words import say, series

UNEQUAL = say("The two sides are not equal, for these data.")
ARITHMETIC = say("The arithmetic goes wrong at the marked “=”.")
WRONG_FORMULA = Mark(Verdict.WRONG, say("This formula does not give that quantity."))
NOT_IT = say("This is not right yet. Check the formula and the arithmetic.")
WRONG_NUMBERS = say("These are not the numbers, or not the formula, that this quantity needs.")

Typed = Mapping[int, tuple[Reading, ...]]


def of_method(formula: Term, quantities: list[Quantity]) -> Mark | None:
    """For a formula that is one of the listed wrong methods."""
    for quantity in quantities:
        if name := quantity.mistakes.get(formula.key):
            says = next(each.says for each in quantity.step.mistakes if each.id == name)
            return Mark(Verdict.WRONG, says, mistakes=(name,))
    return None


def is_listed(mark: Mark, quantities: list[Quantity]) -> bool:
    return any(m.id in mark.mistakes for each in quantities for m in each.step.mistakes)


def of_value(
    side: Side, last: Side | None, subject: Term | None, quantities: list[Quantity], follows: Value
) -> Mark:
    """`last` is the arithmetic that this piece was meant to be the result of, if there was any."""
    typed, found = {0: side.readings or (side.reading,)}, None
    if subject:
        found = of_cells(typed, {0}, subject, quantities, follows, side.ledger).get(0)
    listed = found and is_listed(Mark(Verdict.WRONG, mistakes=found.mistakes), quantities)
    if last and not listed:
        step = Step("", last.piece.formula)
        found = diagnose(step, typed, {0}, last.piece.tight, (last.value,)).get(0)
    lead = (
        ARITHMETIC
        if last and not listed
        else ""
        if found
        else NOT_IT
        if side.readings
        else WRONG_NUMBERS
    )
    is_possible = not quantities or not is_number(side.value)
    impossible = "" if is_possible else impossibility(quantities[0].step, side.value)
    says = series([lead, found.says if found else "", impossible])
    return Mark(Verdict.WRONG, says, mistakes=found.mistakes if found else ())


def of_cells(
    typed: Typed,
    wrong: set[int],
    term: Term,
    quantities: list[Quantity],
    follows: Value,
    ledger: Ledger,
) -> dict[int, Diagnosis]:
    for step, scope in _methods(term, quantities, ledger):
        if found := diagnose(step, typed, wrong, scope, cells(follows)):
            return found
    return {}


def _methods(
    term: Term, quantities: list[Quantity], ledger: Ledger
) -> Iterator[tuple[Step, dict[str, Value]]]:
    """Each formula that it might have been worked by, with the student's own values for it."""
    for quantity in quantities:
        step = quantity.step
        formulas = [step.formula, *(each.formula for each in step.mistakes)]
        names = {name for formula in formulas for name in formula.names}
        yield step, {name: ledger.own(quantity.bind(name)).held for name in names}
    if term.formula and not quantities:
        values = [ledger.own(child).held for child in term.children]
        yield Step("", term.formula), dict(zip(term.formula.names, values, strict=True))
