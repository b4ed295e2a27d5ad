"""Least squares in exact arithmetic.

The normal equations lose every digit in floats when the columns are nearly collinear. With exact
sums of products they lose none, and only the small system that is left needs fractions.
"""

from dataclasses import dataclass
from functools import cached_property
from operator import mul

from gmpy2 import mpq

from rungwise.datasets.errors import DataError, listed, quoted
from rungwise.datasets.limits import MAX_CELLS, MAX_NUMERIC_TERMS, MAX_PRODUCTS
from rungwise.datasets.models.design import Design
from rungwise.datasets.models.products import Matrix, sums_of_products
from rungwise.datasets.models.terms import Term
from rungwise.engine.language.arithmetic import divide, square_root
from rungwise.engine.language.values import ONE, UNDEFINED, ZERO, Value
from rungwise.words import Words, say, say_counted, series

# A column with less than this share of its variation to itself differs only by float error.
OWN_SHARE = mpq(1, 10**26)


@dataclass(frozen=True)
class Fit:
    """A model's exact solution. Each list has the intercept first."""

    design: Design
    products: Matrix  # the sums of products of 1, each term, and y
    inverse: Matrix  # of XᵀX
    coefficients: list[mpq]
    rss: mpq
    gains: list[mpq]  # how far each term after the intercept lowers the RSS, taken in order

    @property
    def terms(self) -> list[Term]:
        return self.design.terms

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
        return [ONE, *(mpq(term.of(values)) for term in self.terms)]

    def leverage_of(self, row: list[mpq]) -> mpq:
        return sum(
            (one * dot(line, row) for one, line in zip(row, self.inverse, strict=True)), ZERO
        )


def root(value: Value) -> Value:
    return value if value is UNDEFINED else square_root(value)


def dot(one: list[mpq], other: list[mpq]) -> mpq:
    return sum(map(mul, one, other), ZERO)


def determinant(matrix: Matrix) -> mpq:
    """The determinant of a positive definite matrix."""
    swept, result = [list(row) for row in matrix], ONE
    for at in range(len(swept)):
        result *= swept[at][at]
        _sweep(swept, at)
    return result


def fit(design: Design) -> Fit:
    _check_size(design)
    products = sums_of_products(design)
    swept = [list(row) for row in products]
    _sweep(swept, 0)
    spreads, gains = [row[at] for at, row in enumerate(swept)], []
    for at in range(1, len(design.terms) + 1):
        if swept[at][at] <= spreads[at] * OWN_SHARE:
            weights = [row[at] for row in swept]
            raise DataError(_why_no_fit(design, at, weights, spreads, products[at][at]))
        gains.append(swept[at][-1] ** 2 / swept[at][at])
        _sweep(swept, at)
    inverse, rss = [[-cell for cell in row[:-1]] for row in swept[:-1]], swept[-1][-1]
    if design.has_logs and rss <= spreads[-1] * OWN_SHARE:
        rss = ZERO  # all that is left is the rounding of the logarithms
    return Fit(design, products, inverse, [row[-1] for row in swept[:-1]], rss, gains)


def _check_size(design: Design) -> None:
    rows, terms = len(design.y), len(design.terms)
    numeric = len({term.powers for term in design.terms if term.powers})
    if numeric > MAX_NUMERIC_TERMS:
        raise DataError(
            say(
                "That makes %(count)s numeric terms, and %(most)s is the most. Choose fewer.",
                count=numeric,
                most=MAX_NUMERIC_TERMS,
            )
        )
    most = min(MAX_PRODUCTS // max(numeric, 1) ** 2, MAX_CELLS // terms)
    if rows > most:
        raise DataError(
            say_counted(
                "With %(count)s term, %(most)s rows is the most. Fit a sample of them.",
                "With %(count)s terms, %(most)s rows is the most. Fit a sample of them.",
                terms,
                most=f"{most:,}",
            )
        )
    if rows == 1:
        raise DataError(
            say(
                "There is only one complete row. Any number of lines pass through one point, so "
                "it cannot settle a slope. Two points fix a line, and a third shows how well it "
                "fits."
            )
        )
    if rows <= terms:
        raise DataError(
            say(
                "There are %(coefficients)s coefficients to find, but only %(rows)s complete "
                "rows. Many fits would pass through every point. Add rows, or use fewer columns "
                "or a lower degree.",
                coefficients=terms + 1,
                rows=rows,
            )
        )


def _sweep(matrix: Matrix, at: int) -> None:
    """Bring one column into the fit. Its diagonal cell holds what the others leave unexplained."""
    pivot, column = matrix[at][at], [row[at] for row in matrix]
    for line, one in enumerate(column):
        if share := one / pivot:
            for place in range(line + 1):
                matrix[place][line] = matrix[line][place] = (
                    matrix[line][place] - share * column[place]
                )
    for place, cell in enumerate(column):
        matrix[place][at] = matrix[at][place] = cell / pivot
    matrix[at][at] = -1 / pivot


def _why_no_fit(
    design: Design, at: int, weights: list[mpq], spreads: list[mpq], size: mpq
) -> Words:
    term = design.terms[at - 1]
    (predictor, power), *partners = term.effect.parts
    name = quoted(design.predictors[predictor].name)
    if not spreads[at] and power == 1 and not partners:
        return say(
            "Every row has the same %(name)s. A slope compares rows with different values, so "
            "here it would be 0/0: every line through the mean point fits equally well. Add rows "
            "with other values, or choose another column.",
            name=name,
        )
    if partners:
        lack = (
            say(
                "%(term)s cannot be estimated, because too few different rows bear on it.",
                term=quoted(term.name),
            )
            if size
            else say(
                "%(term)s cannot be estimated, because no row has that combination.",
                term=quoted(term.name),
            )
        )
        advice = say(
            "An interaction needs rows in each combination of categories, and enough different "
            "values in each for its own slope. Leave the interaction out, or merge rare "
            "categories."
        )
        return series([lack, advice])
    used = [
        other
        for place, other in enumerate(design.terms[: at - 1], 1)
        if weights[place] ** 2 * spreads[place] > spreads[at] * OWN_SHARE
    ]
    if power > 1 and all(other.effect.parts[0][0] == predictor for other in used):
        return say(
            "%(name)s takes only %(count)s different values, and a curve of degree %(degree)s "
            "already passes through that many. Use a lower degree.",
            name=name,
            count=power,
            degree=power - 1,
        )
    return say(
        "%(term)s is collinear with %(others)s: it can be worked out exactly from them, so it "
        "tells the fit nothing new. Many different sets of coefficients would give the same "
        "predictions. Leave one of these columns out.",
        term=quoted(str(term)),
        others=listed([quoted(str(each)) for each in used]),
    )
