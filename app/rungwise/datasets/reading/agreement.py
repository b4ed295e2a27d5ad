"""Whether a row repeats a statistic of some cases, and how easily chance could have done that."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from math import comb, prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rungwise.words import Words, say

Values = NDArray[np.float64]  # a row for each row, a column for each numeric column; NaN if blank

ACCIDENTS = 4  # about how many of the statistics lie where a case might
NEAR = 200  # the rows above, which show how finely a column is measured

SUM, MEAN, COUNT = say("the sum"), say("the mean"), say("the count")
MINIMUM, MAXIMUM, RANGE = say("the minimum"), say("the maximum"), say("the range")
STATISTICS: dict[Words, Callable[[Values], list[Any]]] = {
    SUM: lambda v: [v.sum()],
    MEAN: lambda v: [v.mean()],
    COUNT: lambda v: [len(v)],
    say("the standard deviation"): lambda v: [v.std(ddof=1), v.std()],
    say("the variance"): lambda v: [v.var(ddof=1), v.var()],
    say("the standard error"): lambda v: [v.std(ddof=1) / len(v) ** 0.5],
    say("the sum of squares"): lambda v: [v.var() * len(v), v @ v],
    say("the median"): lambda v: [np.median(v)],
    say("the lower quartile"): lambda v: [np.quantile(v, 0.25)],
    say("the upper quartile"): lambda v: [np.quantile(v, 0.75)],
    MINIMUM: lambda v: [v.min()],
    MAXIMUM: lambda v: [v.max()],
    RANGE: lambda v: [np.ptp(v)],
}


class Match(NamedTuple):
    statistic: Words
    chance: float


class Cases:
    """Some rows, whose statistics are worked out only as they are asked for."""

    def __init__(self, values: Values, spans: Values) -> None:
        self.values, self.spans = values, spans
        self.known: dict[tuple[Words, int], list[Any]] = {}

    @cached_property
    def terms(self) -> int:
        return int(np.nan_to_num(self.values[-NEAR:]).any(axis=1).sum())

    @cached_property
    def largest(self) -> Values:
        return np.fmax.reduce(abs(self.values))  # type: ignore[no-any-return]

    def match(self, row: Values, labelled: bool) -> Match | None:
        """The statistic that a row repeats. Only a sum or a mean is written without a label."""
        filled = np.flatnonzero(~np.isnan(row)).tolist()
        for name in STATISTICS if labelled else (SUM, MEAN):
            if all(self._gives(name, at, row[at]) for at in filled):
                ways = ACCIDENTS if labelled and name not in (SUM, COUNT) else 1
                return Match(name, ways * self._chance(row, filled))
        # A row of totals may have a mean or a rate where a sum makes no sense, or have one slip.
        sums = [at for at in filled if row[at] and self._gives(SUM, at, row[at])]
        if sums and all(at in sums or self._gives(MEAN, at, row[at]) for at in filled):
            return Match(SUM, self._chance(row, filled))
        sums = [at for at in sums if abs(row[at]) > self.largest[at]]
        if (
            len(sums) > 1
            and (chance := comb(len(filled), len(sums)) * self._chance(row, sums)) < 0.01
        ):
            return Match(SUM, chance)
        return None

    def is_nearly_summed_by(self, row: Values, labelled: bool) -> bool:
        """Whether a row is like a total with a slip in it, or from before the rows changed."""
        share, size = row / np.nansum(self.values, axis=0), abs(row) / self.largest
        is_near = (np.isnan(row) | ((size > 1.5) & (share > 0.45) & (share < 1.55))).all()
        has_a_sum = self.terms > 3 and ((size > 1.5) & np.isclose(share, 1, rtol=1e-9)).any()
        if labelled:
            return bool(has_a_sum or (is_near and self.terms > 2 and np.nanmax(size) > 2.2))
        return bool(has_a_sum and is_near)

    def _gives(self, name: Words, at: int, value: float) -> bool:
        if (name, at) not in self.known:
            column = self.values[:, at][~np.isnan(self.values[:, at])]
            self.known[name, at] = STATISTICS[name](column) if len(column) > 1 else []
        is_copied = name in (MINIMUM, MAXIMUM, RANGE)  # from cases, and so not rounded
        slack = abs(value) * 1e-11 if is_copied else _slack(value)
        return any(abs(each - value) <= slack for each in self.known[name, at])

    def _chance(self, row: Values, columns: list[int]) -> float:
        """The chance that a real case would land on just these values."""
        chances = []
        for at in columns:
            near, unit = np.nan_to_num(self.values[-NEAR:, at]), _unit(float(row[at]))
            steps = (np.append(near, row[at]) / unit).round().clip(-1e18, 1e18)
            grain = unit * max(1, int(np.gcd.reduce(steps.astype(np.int64))))
            crowding = np.mean(near == row[at]), np.mean(abs(near - row[at]) < 2.5 * grain) / 5
            chances.append(min(1, max(*crowding, grain / self.spans[at])))
        return float(prod(chances))


@lru_cache(maxsize=1000)
def _unit(value: float) -> float:
    """The last decimal place that it is written to."""
    places = next((each for each in range(12) if round(value, each) == value), 300)
    return max(10.0**-places, abs(value) * 1e-11)


def _slack(value: float) -> float:
    """How far rounding or cutting short may have moved a value. A whole one is only rounded."""
    unit = _unit(float(value))
    return 0.5 if unit == 1 else 0.99 * unit
