"""The exact sums of products of 1, each term and y, which are all that a fit needs of the rows."""

import decimal
from decimal import Decimal
from itertools import compress
from operator import mul
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from gmpy2 import mpq

from rungwise.datasets.models.design import Design
from rungwise.datasets.models.terms import Pairs
from rungwise.engine.language.values import ZERO

Matrix: TypeAlias = list[list[mpq]]

CHUNK = 20_000


class _Column(NamedTuple):
    """A term's values. Indicators pick rows rather than multiply, so a category costs little."""

    numbers: list[Decimal] | None  # None if they are all 1
    rows: Any = None  # True where it is not zero; None for everywhere


def sums_of_products(design: Design) -> Matrix:
    size = len(design.terms) + 2
    sums = [[ZERO] * size for _ in range(size)]
    with decimal.localcontext(prec=decimal.MAX_PREC):
        for start in range(0, len(design.y), CHUNK):
            y = design.y[start : start + CHUNK]
            columns = [_Column(None), *_terms(design, slice(start, start + CHUNK)), _Column(y)]
            for at, one in enumerate(columns):
                for place, other in enumerate(columns[: at + 1]):
                    sums[at][place] += mpq(*_total(one, other, len(y)).as_integer_ratio())
                    sums[place][at] = sums[at][place]
    return sums


def _terms(design: Design, part: slice) -> list[_Column]:
    cells = [column[part] for column in design.columns]
    known: dict[Pairs, list[Decimal]] = {}

    def numbers(powers: Pairs) -> list[Decimal]:
        if powers not in known:
            at, power = powers[-1]
            rest = powers[:-1] + ((at, power - 1),) * (power > 1)
            known[powers] = list(map(mul, numbers(rest), cells[at])) if rest else cells[at]
        return known[powers]

    return [
        _Column(
            numbers(term.powers) if term.powers else None,
            _shared([cells[at] == level for at, level in term.levels]),
        )
        for term in design.terms
    ]


def _shared(picks: list[Any]) -> Any:
    picks = [each for each in picks if each is not None]
    return np.logical_and.reduce(picks) if picks else None


def _total(one: _Column, other: _Column, count: int) -> Decimal | int:
    factors: list[Any] = [each.numbers for each in (one, other) if each.numbers]
    if (rows := _shared([one.rows, other.rows])) is not None:
        count = int(np.count_nonzero(rows))
        factors = [compress(each, rows.tobytes()) for each in factors]
    if not count or not factors:
        return count
    total: Decimal | int = sum(map(mul, *factors) if factors[1:] else factors[0])
    return total
