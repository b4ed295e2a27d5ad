"""The chosen columns as a model takes them: logarithms taken, categories coded, terms listed."""

import math
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from typing import Any

from rungwise.datasets.errors import DataError, quoted
from rungwise.datasets.limits import MAX_TERMS
from rungwise.datasets.models.categories import coded
from rungwise.datasets.models.model import Model, Options
from rungwise.datasets.models.terms import Term, Variable, terms_of
from rungwise.datasets.reading.selection import Selection


@dataclass(frozen=True)
class Design:
    response: Variable
    predictors: list[Variable]
    terms: list[Term]
    y: list[Decimal]
    columns: list[Any]  # for each predictor, its Decimals or an array of its levels' numbers

    @property
    def has_logs(self) -> bool:
        return any(each.logged for each in [self.response, *self.predictors])

    @property
    def is_plain_line(self) -> bool:
        as_read = [Variable(each.name) for each in (self.response, self.predictors[0])]
        return [self.response, *self.predictors] == as_read


def design_of(chosen: Selection, model: Model) -> Design:
    options = Options(model, chosen.names)
    if isinstance(chosen.columns[0][0], str):
        raise DataError(
            f"{quoted(chosen.names[0])} holds categories, such as "
            f"{quoted(chosen.columns[0][0])}, and least squares predicts a number. Choose another "
            "column to predict, or code yes and no as 1 and 0."
        )
    (response, *predictors), (y, *columns) = zip(
        *(_taken(chosen, at, model, options) for at in range(len(chosen.names))), strict=True
    )
    interactions = [tuple(at - 1 for at in group) for group in options.interactions]
    terms = list(islice(terms_of(predictors, interactions), MAX_TERMS + 1))
    if len(terms) > MAX_TERMS:
        raise DataError(
            f"That makes over {MAX_TERMS} terms, counting each power, indicator and product. "
            "Choose fewer."
        )
    return Design(response, predictors, terms, y, columns)


def logarithm(value: Any) -> Decimal:
    """To a float's 16 digits, as R and Python take it. No logarithm is exact."""
    return Decimal(repr(math.log(value)))


def _taken(chosen: Selection, at: int, model: Model, options: Options) -> tuple[Variable, Any]:
    name = chosen.names[at]
    cells: list[Any] = chosen.columns[at]
    if isinstance(cells[0], str):
        if at in options.logs or options.degrees.get(at, 1) > 1:
            raise DataError(f"{quoted(name)} holds categories, which have no logarithm or powers.")
        levels, codes = coded(name, cells, options.baselines.get(at))
        return Variable(name, levels=levels), codes
    if at in options.baselines and not model.from_form:
        raise DataError(f"{quoted(name)} holds numbers. Make it a category to give it a baseline.")
    if at in options.logs:
        cells = _logarithms(name, cells, chosen.lines)
    degree = options.degrees.get(at, model.degree) if at else 1
    return Variable(name, at in options.logs, degree), cells


def _logarithms(name: str, cells: list[Decimal], lines: list[int]) -> list[Decimal]:
    if min(cells) <= 0:
        rows = [row for row, cell in enumerate(cells) if cell <= 0]
        raise DataError(
            f"Only a number above zero has a logarithm, and line {lines[rows[0]]:,} has "
            f"{cells[rows[0]]:f} for {quoted(name)}"
            + f" (the first of {len(rows):,} such rows)" * (len(rows) > 1)
            + ". Leave such rows out, or fit the column as it is."
        )
    return list(map(logarithm, cells))
