"""How sure a fit's coefficients and predictions are."""

import math
from typing import NamedTuple

from gmpy2 import mpq

from rungwise.datasets.models.fitting import Fit, dot, root
from rungwise.engine.language.arithmetic import divide
from rungwise.engine.language.distributions import f_tail, t_critical, t_tails
from rungwise.engine.language.values import UNDEFINED, Value
from rungwise.engine.numbers.printing import significant
from rungwise.words import Words, say, series

LEVEL = 0.95


class Estimate(NamedTuple):
    """A coefficient's row. None is what has no value, as when a perfect fit leaves no error."""

    term: Words
    estimate: float
    std_error: float | None
    t: float | None
    p: float | None
    low: float | None
    high: float | None


class Quality(NamedTuple):
    r2: float | None
    adjusted_r2: float | None
    rmse: float | None  # dividing by n
    s: float | None  # dividing by the degrees of freedom
    df: int
    f: float | None
    p: float | None


class Prediction(NamedTuple):
    value: float
    mean_between: tuple[float, float] | None
    case_between: tuple[float, float] | None
    warning: Words
    log_value: float | None = None  # if the logarithm was fitted, and the rest turned back

    def in_words(self) -> Words:
        """The prediction and its intervals, without the warning."""
        sentences = [say("The prediction is %(value)s.", value=significant(self.value, 5))]
        if self.log_value is not None:
            logarithm = significant(self.log_value, 5)
            sentences.append(
                say("It is turned back from its logarithm, %(value)s.", value=logarithm)
            )
        return series([*sentences, self._intervals()])

    def _intervals(self) -> Words:
        if not (self.mean_between and self.case_between):
            return ""
        low, high = map(significant, self.mean_between)
        least, most = map(significant, self.case_between)
        ends = {"low": low, "high": high, "least": least, "most": most}
        if self.log_value is None:
            return say(
                "With 95%% confidence, the mean of such cases is from %(low)s to %(high)s, and "
                "any one is from %(least)s to %(most)s.",
                **ends,
            )
        return say(
            "With 95%% confidence, the median of such cases is from %(low)s to %(high)s, and any "
            "one is from %(least)s to %(most)s.",
            **ends,
        )


def as_float(value: Value) -> float | None:
    """The value, capped: a float cannot hold the t of a fit that is all but perfect."""
    return None if value is UNDEFINED else float(max(-(10**300), min(value, 10**300)))


def estimates(fit: Fit) -> list[Estimate]:
    rows = []
    names: list[Words] = [say("Intercept"), *map(str, fit.terms)]
    for name, estimate, error in zip(names, fit.coefficients, fit.std_errors, strict=True):
        t = as_float(divide(estimate, error))
        p = None if t is None else t_tails(min(abs(t), 1e150), fit.df)
        low, high = _interval(fit, estimate, error) or (None, None)
        rows.append(Estimate(name, float(estimate), as_float(error), t, p, low, high))
    return rows


def quality(fit: Fit) -> Quality:
    adjusted = 1 - divide(fit.variance * (fit.n - 1), fit.tss)
    f = as_float(divide((fit.tss - fit.rss) / len(fit.terms), fit.variance))
    p = None if f is None else f_tail(f, len(fit.terms), fit.df)
    rmse = root(fit.rss / fit.n)
    return Quality(
        as_float(fit.r2), as_float(adjusted), as_float(rmse), as_float(fit.s), fit.df, f, p
    )


def predict(fit: Fit, values: list[mpq], warning: Words) -> Prediction:
    row = fit.row_for(values)
    value, leverage = dot(row, fit.coefficients), fit.leverage_of(row)
    for_mean, for_case = (root(fit.variance * (leverage + own)) for own in (0, 1))
    centre = as_float(value) or 0.0
    mean, case = _interval(fit, value, for_mean), _interval(fit, value, for_case)
    if not fit.design.response.logged:
        return Prediction(centre, mean, case, warning)
    mean, case = (each and (unlogged(each[0]), unlogged(each[1])) for each in (mean, case))
    return Prediction(unlogged(centre), mean, case, warning, centre)


def unlogged(value: float) -> float:
    """The exponential, held, like `as_float`, to what a float can carry."""
    return math.exp(min(value, 690))


def _interval(fit: Fit, centre: mpq, error: Value) -> tuple[float, float] | None:
    if error is UNDEFINED:
        return None
    reach = mpq(t_critical(LEVEL, fit.df)) * error
    return as_float(centre - reach) or 0.0, as_float(centre + reach) or 0.0
