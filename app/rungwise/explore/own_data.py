"""A small data set of the user's own, as a checked worksheet."""

from gmpy2 import mpq

from rungwise.bank.json_values import given_from_json
from rungwise.bank.loading import Bank
from rungwise.datasets.results import FitSummary
from rungwise.engine.numbers.printing import DATA_PLACES, is_writable
from rungwise.parts.layout import Table
from rungwise.parts.variant import Variant

EXERCISE = "own/fit"
MOST_ROWS = 30
# Beyond these, the squares are too small to tell from zero, or too large to be typed.
LEAST_RANGE, LARGEST = mpq(1, 10**4), 10**14


def why_no_worksheet(fit: FitSummary) -> str:
    """Empty if the fit can be one."""
    if fit.n > MOST_ROWS:
        return f"A worksheet has {MOST_ROWS} rows at most, and this fit has {fit.n:,}."
    if not fit.x:
        return "A worksheet needs a straight line on one numeric predictor, as it is in the file."
    for name, written in zip(fit.names, (fit.y, fit.x), strict=False):
        column = [mpq(cell) for cell in written]
        if max(map(abs, column)) > LARGEST:
            return f"The values of “{name}” are too large for a worksheet. Use a larger unit."
        if 0 < max(column) - min(column) < LEAST_RANGE:
            return f"The values of “{name}” differ too little for a worksheet. Use a smaller unit."
        if not all(map(is_writable, column)):
            return f"A worksheet shows {DATA_PLACES} decimal places at most. Round “{name}”."
    return ""


def as_variant(bank: Bank, fit: FitSummary) -> Variant | None:
    if why_no_worksheet(fit):
        return None
    words = {"y_name": fit.names[0][:60], "x_name": fit.names[1][:60]}
    return bank.everything[EXERCISE].variant(given_from_json({"x": fit.x, "y": fit.y}), {}, words)


def worked_tables(bank: Bank, fit: FitSummary) -> list[Table]:
    variant = as_variant(bank, fit)
    parts = bank.everything[EXERCISE].parts if variant else []
    return [table for part in parts if variant for table in part.worked(variant).tables]
