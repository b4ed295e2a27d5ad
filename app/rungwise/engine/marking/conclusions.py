"""Following a student's own numbers through to a conclusion."""

from collections.abc import Container

from rungwise.engine.language.formula import Formula
from rungwise.engine.language.values import UNDEFINED, FormulaError, Value, cells
from rungwise.engine.marking.sheet import Sheet, Working
from rungwise.engine.marking.verdicts import Mark, Verdict
from rungwise.words import say

CARRIED = say("This is the right conclusion from an earlier entry that needs mending.")
BY_THEIR_FIGURES = say("This is the right conclusion from your figures.")


def follow_through(
    condition: Formula, sheet: Sheet, working: Working, earlier: Container[str]
) -> Mark | None:
    """The mark for a conclusion that the true values do not bear out, if their own do.

    Only the `earlier` steps count, so that no later working can bend a prediction to fit.
    """
    # A printed number stays as it is, but what is "told" also has the conditions of passages.
    printed = {name for name in sheet.told if not isinstance(working.truth[name], bool)}
    worksheet = sheet.worksheet
    between = worksheet.leading_to(condition.names, stop_at=printed | sheet.asked)
    read = dict.fromkeys(condition.names)
    read |= {name: None for each in between for name in worksheet.steps[each].formula.names}
    own = {name: working.page[name] for name in read if name in earlier}
    numbers = [cell for value in own.values() for cell in cells(value)]
    if not own or UNDEFINED in numbers or (working.slips and _is_filler(numbers)):
        return None
    try:
        follows = condition(worksheet.solve(working.truth | own, between))
    except FormulaError:
        return None
    if not follows:
        return None
    if cause := working.cause_among(own, own.keys(), 0, 1):
        return Mark(Verdict.CARRIED, CARRIED, cause)
    return Mark(Verdict.RIGHT, BY_THEIR_FIGURES)


def _is_filler(numbers: list[Value]) -> bool:
    """One number put in every box is no working to conclude from."""
    return len(numbers) > 1 and len(set(numbers)) == 1
