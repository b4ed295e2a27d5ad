"""A variant must tell methods apart: no listed mistake may earn the mark on it."""

from gmpy2 import mpq

from rungwise.engine.language.values import UNDEFINED, Scope, Value, cells, is_number, size
from rungwise.engine.marking.judging import Fit, closeness, fit
from rungwise.engine.marking.slips import outcome
from rungwise.engine.numbers.printing import decimal
from rungwise.engine.numbers.typed import read
from rungwise.engine.variants import Condition
from rungwise.engine.worksheet import Mistake, Step


def tells_apart(step: Step, mistake: Mistake) -> Condition:
    def holds(values: Scope) -> bool:
        truth = values[step.name]
        pairs = zip(outcome(mistake.formula, values), cells(truth), strict=False)
        near = closeness(size(truth))
        return any(_shows(mistaken, true, near) for mistaken, true in pairs)

    wanted = f"keeping “{mistake.id}” from the right “{step.name}” (which `exempt` can waive)"
    return Condition((step.name, *mistake.formula.names), holds, wanted, mistake.formula.origin)


def _shows(mistaken: Value, truth: Value, near: mpq) -> bool:
    """Whether the mistaken value would be marked wrong, and not pass for a rounding."""
    if not is_number(mistaken) or truth is UNDEFINED:
        return mistaken is not truth
    gap = abs(mistaken - truth)
    if gap <= near:
        return False
    if gap > 5 * near and gap >= 1:
        return True
    return all(fit(each, False, truth, truth)[0] is Fit.NONE for each in read(decimal(mistaken)))
