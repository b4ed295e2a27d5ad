"""Least squares in exact arithmetic.

The normal equations lose every digit in floats when the columns are nearly collinear. With exact
sums of products they lose none, and only the small system that is left needs fractions.
"""

import decimal
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from operator import mul
from typing import TypeAlias

from gmpy2 import mpq

from rungwise.datasets.errors import DataError, listed, quoted
from rungwise.datasets.limits import MAX_PRODUCTS, MAX_TERMS
from rungwise.engine.arithmetic import divide, square_root
from rungwise.engine.values import ONE, UNDEFINED, ZERO, Value

Matrix: TypeAlias = list[list[mpq]]

CHUNK = 20_000
# A column with less than this share of its variation to itself differs only by float error.
OWN_SHARE = mpq(1, 10**26)


@dataclass(frozen=True)
class Term:
    """A predictor, raised to a power."""

    predictor: int
    name: str
    power: int = 1

    def __str__(self) -> str:
        return self.name if self.power == 1 else f"{self.name}^{self.power}"


@dataclass(frozen=True)
class Fit:
    """Each list has the intercept first."""

    terms: list[Term]
    products: Matrix  # the sums of products of 1, each term, and y
    inverse: Matrix  # of XᵀX
    coefficients: list[mpq]
    rss: mpq

    @property
    def n(self) -> int:
        return int(self.products[0][0])

    @property
    def df(self) -> int:
        return self.n - len(self.coefficients)

    def mean(self, at: int) -> mpq:
        return self.products[0][at] / self.n

    def spread(self, one: int, other: int) -> mpq:
        """The sum of products of deviations, such as Sxy. Column −1 is y."""
        return self.products[one][other] - self.products[0][one] * self.mean(other)

    @property
    def tss(self) -> mpq:
        return self.spread(-1, -1)

    @property
    def r2(self) -> Value:
        return 1 - divide(self.rss, self.tss)

    @cached_property
    def variance(self) -> Value:
        return divide(self.rss, self.df)

    @property
    def s(self) -> Value:
        return root(self.variance)

    @property
    def std_errors(self) -> list[Value]:
        return [root(self.variance * row[at]) for at, row in enumerate(self.inverse)]

    def row_for(self, values: list[mpq]) -> list[mpq]:
        return [ONE, *(values[term.predictor] ** term.power for term in self.terms)]

    def leverage_of(self, row: list[mpq]) -> mpq:
        return sum(
            (one * dot(line, row) for one, line in zip(row, self.inverse, strict=True)), ZERO
        )


def root(value: Value) -> Value:
    return value if value is UNDEFINED else square_root(value)


def dot(one: list[mpq], other: list[mpq]) -> mpq:
    return sum(map(mul, one, other), ZERO)


def fit(names: list[str], predictors: list[list[Decimal]], y: list[Decimal], degree: int) -> Fit:
    terms = [Term(at, name, power + 1) for at, name in enumerate(names) for power in range(degree)]
    _check_size(len(y), len(terms))
    products = _sums_of_products(terms, predictors, y)
    swept = [list(row) for row in products]
    _sweep(swept, 0)
    spreads = [row[at] for at, row in enumerate(swept)]
    for at in range(1, len(terms) + 1):
        if swept[at][at] <= spreads[at] * OWN_SHARE:
            raise DataError(_why_no_fit(terms, at, [row[at] for row in swept], spreads))
        _sweep(swept, at)
    inverse = [[-cell for cell in row[:-1]] for row in swept[:-1]]
    return Fit(terms, products, inverse, [row[-1] for row in swept[:-1]], swept[-1][-1])


def _check_size(rows: int, terms: int) -> None:
    if terms > MAX_TERMS:
        raise DataError(f"That makes {terms} terms, and {MAX_TERMS} is the most. Choose fewer.")
    if rows * terms**2 > MAX_PRODUCTS:
        most = MAX_PRODUCTS // terms**2
        raise DataError(f"With {terms} terms, {most:,} rows is the most. Fit a sample of them.")
    if rows == 1:
        raise DataError(
            "There is only one complete row. Any number of lines pass through one point, so it "
            "cannot settle a slope. Two points fix a line, and a third shows how well it fits."
        )
    if rows <= terms:
        raise DataError(
            f"There are {terms + 1} coefficients to find, but only {rows} complete rows. Many fits "
            "would pass through every point. Add rows, or use fewer columns or a lower degree."
        )


def _sums_of_products(
    terms: list[Term], predictors: list[list[Decimal]], y: list[Decimal]
) -> Matrix:
    size = len(terms) + 2
    sums = [[ZERO] * size for _ in range(size)]
    sums[0][0] = mpq(len(y))
    with decimal.localcontext(prec=decimal.MAX_PREC):
        for start in range(0, len(y), CHUNK):
            columns: list[list[Decimal]] = []
            for term in terms:
                x = predictors[term.predictor][start : start + CHUNK]
                columns.append(x if term.power == 1 else list(map(mul, columns[-1], x)))
            columns.append(y[start : start + CHUNK])
            for at, one in enumerate(columns, 1):
                totals = [sum(one), *(sum(map(mul, one, other)) for other in columns[:at])]
                for place, total in enumerate(totals):
                    sums[at][place] += mpq(*total.as_integer_ratio())
                    sums[place][at] = sums[at][place]
    return sums


def _sweep(matrix: Matrix, at: int) -> None:
    """Bring one column into the fit. Its diagonal cell holds what the others leave unexplained."""
    pivot, column = matrix[at][at], [row[at] for row in matrix]
    for row, one in zip(matrix, column, strict=True):
        for place, other in enumerate(column):
            row[place] -= one * other / pivot
    for place, cell in enumerate(column):
        matrix[place][at] = matrix[at][place] = cell / pivot
    matrix[at][at] = -1 / pivot


def _why_no_fit(terms: list[Term], at: int, weights: list[mpq], spreads: list[mpq]) -> str:
    term = terms[at - 1]
    if not spreads[at] and term.power == 1:
        return (
            f"Every row has the same {quoted(term.name)}. A slope compares rows with different "
            "values, so here it would be 0/0: every line through the mean point fits equally well. "
            "Add rows with other values, or choose another column."
        )
    used = [
        other
        for place, other in enumerate(terms[: at - 1], 1)
        if weights[place] ** 2 * spreads[place] > spreads[at] * OWN_SHARE
    ]
    if all(other.predictor == term.predictor for other in used):
        return (
            f"{quoted(term.name)} takes only {term.power} different values, and a curve of degree "
            f"{term.power - 1} already passes through that many. Use a lower degree."
        )
    return (
        f"{quoted(str(term))} is collinear with {listed([quoted(str(each)) for each in used])}: it "
        "can be worked out exactly from them, so it tells the fit nothing new. Many different sets "
        "of coefficients would give the same predictions. Leave one of these columns out."
    )
