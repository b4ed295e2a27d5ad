"""Telling totals, averages and the like from cases, by their values alone.

A row may repeat a statistic by chance, so each agreement is weighed: one that chance would hardly
give leaves the row out, and one that it might give is put to the user.
"""

from collections.abc import Callable, Iterator
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.float64]  # a row for each row, a column for each numeric column; NaN if blank

FOOT = 16  # rows at the end, where statistics of the whole table are looked for
SURE, LIKELY = 0.001, 0.03  # chances of agreeing by accident
UNEXPLAINED = 30  # how much less likely a footer is for each row in it that is no known statistic
PATIENCE = 20  # accidents in one group, after which it is taken to have no subtotal
NEAR = 200  # the rows above, which show how finely a column is measured

SUM, MEAN = "the sum", "the mean"
STATISTICS: dict[str, Callable[[Values], list[Any]]] = {
    SUM: lambda v: [v.sum()],
    MEAN: lambda v: [v.mean()],
    "the count": lambda v: [len(v)],
    "the standard deviation": lambda v: [v.std(ddof=1), v.std()],
    "the variance": lambda v: [v.var(ddof=1), v.var()],
    "the standard error": lambda v: [v.std(ddof=1) / len(v) ** 0.5],
    "the median": lambda v: [np.median(v)],
    "the minimum": lambda v: [v.min()],
    "the maximum": lambda v: [v.max()],
    "the range": lambda v: [np.ptp(v)],
}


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
                return Match(name, self.chance(row, filled))
        # A row of totals often has the mean in a column that makes no sense added up.
        sums = [at for at in filled if row[at] and self._gives(SUM, at, row[at])]
        if sums and all(at in sums or self._gives(MEAN, at, row[at]) for at in filled):
            return Match(SUM, self.chance(row, filled))
        return None

    def _gives(self, name: str, at: int, value: float) -> bool:
        if (name, at) not in self.known:
            column = self.values[:, at][~np.isnan(self.values[:, at])]
            self.known[name, at] = STATISTICS[name](column) if len(column) > 1 else []
        return any(abs(each - value) <= _slack(value) for each in self.known[name, at])

    def chance(self, row: Values, columns: list[int]) -> float:
        """That a real case would land on just these values."""
        chances = []
        for at in columns:
            near = np.nan_to_num(self.values[-NEAR:, at])
            unit = float(_unit(row[at]))
            steps = np.append(near, row[at]) / unit
            grain = unit * np.gcd.reduce(steps.round().clip(-1e18, 1e18).astype(np.int64))
            chances.append(min(1, max(np.mean(near == row[at]), max(grain, unit) / self.spans[at])))
        return float(prod(chances))

    @property
    def terms(self) -> int:
        return int(np.nan_to_num(self.values).any(axis=1).sum())


def _unit(values: Any) -> Any:
    """The last decimal place that each is written to."""
    unit = np.maximum(np.abs(values) * 1e-11, 1e-300)
    for places in range(8, -1, -1):
        unit = np.where(
            np.round(values, places) == values,
            np.maximum(10.0**-places, unit * (places == 8)),
            unit,
        )
    return unit


def _slack(values: Any) -> Any:
    """Rounded or cut short; but a whole number is only rounded."""
    unit = _unit(values)
    return np.maximum(np.where(unit == 1, 0.5, 0.99 * unit), np.abs(values) * 1e-11)


def _spans(values: Values) -> Values:
    return np.fmax.reduce(values) - np.fmin.reduce(values)  # type: ignore[no-any-return]


def _footer(values: Values, labelled: NDArray[np.bool_]) -> dict[int, Verdict]:
    """The last rows, cut off where the most of them are statistics of the rest."""
    best: tuple[float, int, list[Match | None]] = (1000, 0, [])
    spans = _spans(values)
    for cut in range(max(2, len(values) - FOOT), len(values)):
        cases = _Cases(values[:cut], spans)
        matches = [cases.match(values[at], labelled[at]) for at in range(cut, len(values))]
        if not labelled[cut] and cases.terms < 3:  # or the 3 of 0, 1, 2, 3 would be a total
            continue
        doubt = prod(each.chance * len(STATISTICS) if each else UNEXPLAINED for each in matches)
        if any(matches) and doubt < best[0]:
            best = doubt, cut, matches
    _, cut, matches = best
    chance = prod(each.chance if each else UNEXPLAINED for each in matches)
    is_total = all(matches) and any(each and each.statistic == SUM for each in matches)
    if chance > LIKELY and not is_total:
        return {}
    is_sure = chance < SURE
    return {
        at: Verdict(f"{each.statistic} of the rows above", is_sure)
        if each
        else Verdict("a summary, like the rows beside it", False)
        for at, each in enumerate(matches, cut)
    }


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
            near = np.isnan(value) | (miss <= np.maximum(0.5, abs(value) * 1e-11))
            left = left[near][np.isnan(value[near]) | (miss[near] <= _slack(value[near]))]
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
    for cut in range(max(3, len(values) - FOOT), len(values)):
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
