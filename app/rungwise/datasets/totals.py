"""Telling totals, averages and the like from cases, by their values alone.

A row may repeat a statistic by chance, so each agreement is weighed: one that chance would hardly
give leaves the row out, and one that it might give is put to the user.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.float64]  # a row for each row, a column for each numeric column; NaN if blank

FOOT = 16  # rows at the end, where statistics of the whole table are looked for
# Chances of agreeing by accident: to be left out, to be asked about, and to open a footer.
SURE, LIKELY, TELLING = 0.001, 0.03, 0.25
UNEXPLAINED = 30  # how much less likely a footer is for each row in it that is no known statistic
ACCIDENTS = 4  # about how many of the statistics lie where a case might
PATIENCE = 20  # accidents in one group, after which it is taken to have no subtotal
NEAR = 200  # the rows above, which show how finely a column is measured

SUM, MEAN, COUNT = "the sum", "the mean", "the count"
STATISTICS: dict[str, Callable[[Values], list[Any]]] = {
    SUM: lambda v: [v.sum()],
    MEAN: lambda v: [v.mean()],
    COUNT: lambda v: [len(v)],
    "the standard deviation": lambda v: [v.std(ddof=1), v.std()],
    "the variance": lambda v: [v.var(ddof=1), v.var()],
    "the standard error": lambda v: [v.std(ddof=1) / len(v) ** 0.5],
    "the median": lambda v: [np.median(v)],
    "the minimum": lambda v: [v.min()],
    "the maximum": lambda v: [v.max()],
    "the range": lambda v: [np.ptp(v)],
}
COPIED = ("the minimum", "the maximum", "the range")  # from cases, and so not rounded


class Verdict(NamedTuple):
    what: str
    is_sure: bool


class Match(NamedTuple):
    statistic: str
    chance: float


def summaries(values: Values, labelled: NDArray[np.bool_]) -> dict[int, Verdict]:
    """By index. A row is `labelled` if it has any word in it, or a gap above it."""
    if len(values) < 3:
        return {}
    values = _without_serial_numbers(values)
    with np.errstate(all="ignore"):
        found = _subtotals(values, labelled)
        rest = np.delete(np.arange(len(values)), [at for at in found if found[at].is_sure])
        cases, named = values[rest], labelled[rest]
        ending = _footer(cases, named) or _total_elsewhere(cases) or _stale_total(cases, named)
    return dict(sorted((found | {int(rest[at]): each for at, each in ending.items()}).items()))


def _without_serial_numbers(values: Values) -> Values:
    """They run on through a total, as R's row names do."""
    others = values[:, ~(np.diff(values, axis=0) == 1).all(axis=0)]
    return others if others.shape[1] > 1 else values


class _Cases:
    """Some rows, whose statistics are worked out only as they are asked for."""

    def __init__(self, values: Values, spans: Values) -> None:
        self.values, self.spans = values, spans
        self.known: dict[tuple[str, int], list[Any]] = {}

    def match(self, row: Values, labelled: bool) -> Match | None:
        """The statistic that the row repeats in each of its columns."""
        filled = np.flatnonzero(~np.isnan(row)).tolist()
        for name in STATISTICS if labelled else (SUM, MEAN):
            if all(self._gives(name, at, row[at]) for at in filled):
                ways = ACCIDENTS if labelled and name not in (SUM, COUNT) else 1
                return Match(name, ways * self.chance(row, filled))
        # A row of totals often has the mean in a column that makes no sense added up.
        sums = [at for at in filled if row[at] and self._gives(SUM, at, row[at])]
        if sums and all(at in sums or self._gives(MEAN, at, row[at]) for at in filled):
            return Match(SUM, self.chance(row, filled))
        return None

    def _gives(self, name: str, at: int, value: float) -> bool:
        if (name, at) not in self.known:
            column = self.values[:, at][~np.isnan(self.values[:, at])]
            self.known[name, at] = STATISTICS[name](column) if len(column) > 1 else []
        slack = abs(value) * 1e-11 if name in COPIED else _slack(value)
        return any(abs(each - value) <= slack for each in self.known[name, at])

    def chance(self, row: Values, columns: list[int]) -> float:
        """That a real case would land on just these values."""
        chances = []
        for at in columns:
            near = np.nan_to_num(self.values[-NEAR:, at])
            unit = _unit(float(row[at]))
            steps = np.append(near, row[at]) / unit
            grain = unit * np.gcd.reduce(steps.round().clip(-1e18, 1e18).astype(np.int64))
            grain = max(grain, unit)
            crowding = np.mean(near == row[at]), np.mean(abs(near - row[at]) < 2.5 * grain) / 5
            chances.append(min(1, max(*crowding, grain / self.spans[at])))
        return float(prod(chances))

    @property
    def terms(self) -> int:
        return int(np.nan_to_num(self.values[-NEAR:]).any(axis=1).sum())


@lru_cache(maxsize=1000)
def _unit(value: float) -> float:
    """The last decimal place that it is written to."""
    places = next((each for each in range(12) if round(value, each) == value), 300)
    return max(10.0**-places, abs(value) * 1e-11)


def _slack(value: float) -> float:
    """Rounded or cut short; but a whole number is only rounded."""
    unit = _unit(float(value))
    return 0.5 if unit == 1 else 0.99 * unit


def _spans(values: Values) -> Values:
    return np.fmax.reduce(values) - np.fmin.reduce(values)  # type: ignore[no-any-return]


def _footer(values: Values, labelled: NDArray[np.bool_]) -> dict[int, Verdict]:
    """The last rows, cut off where they are least likely to be cases."""
    spans, endings = _spans(values), []
    for cut in range(max(2, len(values) - FOOT), len(values)):
        cases = _Cases(values[:cut], spans)
        if not labelled[cut] and cases.terms < 3:  # or the 3 of 0, 1, 2, 3 would be a total
            continue
        matches = [cases.match(values[at], labelled[at]) for at in range(cut, len(values))]
        # Cases that agree by accident tend to agree with the same statistic.
        once = {each.statistic: each.chance for each in matches if each}
        chance = prod(once.values()) * UNEXPLAINED ** matches.count(None)
        chance *= ACCIDENTS ** (len(matches) - matches.count(None) - len(once))
        is_plain = all(matches) and (SUM in once or set(COPIED[:2]) <= once.keys())
        if chance < LIKELY or (is_plain and np.isfinite(values[cut]).sum() > 1):
            endings.append((chance, cut, matches))
    chance, cut, matches = min(endings, default=(1, 0, []))
    found = {
        at: Verdict(f"{each.statistic} of the rows above", chance < SURE)
        if each
        else Verdict("a summary, like the rows beside it", False)
        for at, each in enumerate(matches, cut)
    }
    # One case more or less hardly moves a mean, so only a sum shows just where the cases end.
    has_sum = any(each and each.statistic == SUM for each in matches)
    if matches and matches[0] and matches[0].chance > TELLING and not has_sum:
        found[cut] = found[cut]._replace(is_sure=False)
    return found


def _subtotals(values: Values, labelled: NDArray[np.bool_]) -> dict[int, Verdict]:
    """They are believed together: where one group has a subtotal, every group has."""
    spans, start, groups = _spans(values), 0, 0
    found: dict[int, Match] = {}
    telling = []
    while end := next(_closing_rows(values, labelled, start, spans), 0):
        cases, groups, start = _Cases(values[start:end], spans), groups + 1, end
        while start < len(values) and (match := cases.match(values[start], labelled[start])):
            if start > end and match.chance > LIKELY:
                break
            found[start] = match
            if match.statistic == SUM and match.chance < SURE and cases.terms > 2:
                telling.append(start)
            start += 1
        if start == end:
            break
    above = _Cases(np.delete(values[:start], list(found), axis=0), spans)
    ends_table = len(values) - start <= FOOT and all(
        above.match(row, True) for row in values[start:]
    )
    if groups > 1 and ends_table:
        is_sure = prod(each.chance for each in found.values()) < SURE
        return {
            at: Verdict(f"{each.statistic} of its group", is_sure) for at, each in found.items()
        }
    early = [at for at in telling if at < len(values) - FOOT or groups > 1 or not ends_table]
    return dict.fromkeys(early, Verdict("the sum of the rows above", False))


def _closing_rows(
    values: Values, labelled: NDArray[np.bool_], start: int, spans: Values
) -> Iterator[int]:
    """Rows that are the sum or the mean of all since `start`, sought in ever longer stretches."""
    seen, tried = 2, 0
    while start + seen < len(values):
        rows = values[start : start + seen * 16]
        sums, counts = np.nancumsum(rows, axis=0), np.cumsum(~np.isnan(rows), axis=0)
        left = np.arange(seen, len(rows))
        for at in range(rows.shape[1]):
            value, total = rows[left, at], sums[left - 1, at]
            miss = np.fmin(abs(value - total), abs(value - total / counts[left - 1, at]))
            slack = np.select([value == value.round(d) for d in range(3)], [0.5, 0.1, 0.01], 0.001)
            left = left[np.isnan(value) | (miss <= np.maximum(slack, abs(value) * 1e-11))]
        for end in (left + start).tolist():
            match = _Cases(values[start:end], spans).match(values[end], False)
            if match and match.chance < LIKELY and (labelled[end] or match.statistic == SUM):
                yield end
            if (tried := tried + 1) > PATIENCE:
                return
        seen = len(rows)


def _total_elsewhere(values: Values) -> dict[int, Verdict]:
    """Official tables often begin with their total, and sorting may put one anywhere."""
    is_half = np.isclose(2 * values, np.nansum(values, axis=0), rtol=1e-9, atol=0).all(axis=1)
    for at in np.flatnonzero(is_half)[:1].tolist():
        cases = _Cases(np.delete(values, at, axis=0), _spans(values))
        if cases.terms > 2 and (match := cases.match(values[at], False)) and match.chance < LIKELY:
            return {at: Verdict("the sum of the other rows", match.chance < SURE)}
    return {}


def _stale_total(values: Values, labelled: NDArray[np.bool_]) -> dict[int, Verdict]:
    """One from before the rows were changed is far above any case, and near the sum."""
    for cut in range(max(3, len(values) - 4), len(values)):
        if not labelled[cut]:
            continue
        row, cases = values[cut], values[:cut]
        share, is_huge = row / np.nansum(cases, axis=0), abs(row) > 1.5 * np.fmax.reduce(abs(cases))
        is_near = (np.isnan(row) | (is_huge & (share > 0.45) & (share < 1.55))).all()
        is_partly_right = cut > 3 and (is_huge & np.isclose(share, 1, rtol=1e-9)).any()
        if (is_near or is_partly_right) and (cut >= len(values) - 1 or cut > 4):
            return dict.fromkeys(
                range(cut, len(values)),
                Verdict("part of a total that does not quite add up", False),
            )
    return {}
