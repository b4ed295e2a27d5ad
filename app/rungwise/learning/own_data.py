"""A small data set of the user's own, as a checked worksheet."""

from rungwise.bank.exchange import given_from_json
from rungwise.bank.loading import Bank
from rungwise.datasets.results import FitSummary
from rungwise.parts.layout import Table
from rungwise.parts.variant import Variant

EXERCISE = "own/fit"
MOST_ROWS = 30
UNSUITABLE = f"A worksheet needs one predictor, a straight line, and {MOST_ROWS} rows at most."


def as_variant(bank: Bank, fit: FitSummary) -> Variant | None:
    if not 0 < len(fit.x) <= MOST_ROWS:
        return None
    words = {"y_name": fit.names[0][:60], "x_name": fit.names[1][:60]}
    return bank.everything[EXERCISE].variant(given_from_json({"x": fit.x, "y": fit.y}), {}, words)


def worked_tables(bank: Bank, fit: FitSummary) -> list[Table]:
    variant = as_variant(bank, fit)
    parts = bank.everything[EXERCISE].parts if variant else []
    return [table for part in parts if variant for table in part.worked(variant).tables]
