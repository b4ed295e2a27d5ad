"""Telling totals, averages and the like from cases, by their values alone.

A row may repeat a statistic by chance, so each agreement is weighed: one that chance would hardly
give leaves the row out, and one that it might give is put to the user.
"""

from collections import Counter
from collections.abc import Iterator
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rungwise.datasets.reading.agreement import (
    ACCIDENTS,
    MAXIMUM,
    MINIMUM,
    SUM,
    Cases,
    Match,
    Values,
)
from rungwise.words import Words, say

FOOT = 16  # rows at the end, where statistics of the whole table are looked for
# Chances of agreeing by accident: to be left out, to be asked about, and to open a footer.
SURE, LIKELY, TELLING = 0.001, 0.03, 0.25
UNEXPLAINED = 30  # how much less likely a footer is for each row in it that is no known statistic
PATIENCE = 20  # accidents in one group, after which it is taken to have no subtotal
LONGEST_REVERSED = 20_000  # rows of a table that may have its totals above their groups


class Verdict(NamedTuple):
    what: Words
    is_sure: bool


def summaries(values: Values, labelled: NDArray[np.bool_]) -> dict[int, Verdict]:
    """The rows that summarise others, by index. A `labelled` row has its own name, or a gap."""
    if len(values) < 3:
        return {}
    values, last = _without_serial_numbers(values), len(values) - 1
    with np.errstate(all="ignore"):
        has_labels = bool(labelled[1:].any())  # every subtotal may have the same one
        found = _subtotals(values, has_labels)
        if not found and last < LONGEST_REVERSED:
            upwards = _subtotals(values[::-1], has_labels)
            found = {last - at: each for at, each in upwards.items() if each.is_sure}
        rest = np.delete(np.arange(len(values)), [at for at in found if found[at].is_sure])
        cases, named = values[rest], labelled[rest]
        ending = _footer(cases, named) or _total_anywhere(cases, named)
    return dict(sorted((found | {int(rest[at]): each for at, each in ending.items()}).items()))


def _without_serial_numbers(values: Values) -> Values:
    """The other columns, since serial numbers run on through a total, as R's row names do."""
    others = values[:, ~(np.diff(values, axis=0) == 1).all(axis=0)]
    return others if others.shape[1] > 1 else values


def _spans(values: Values) -> Values:
    return np.fmax.reduce(values) - np.fmin.reduce(values)  # type: ignore[no-any-return]


def _footer(values: Values, labelled: NDArray[np.bool_]) -> dict[int, Verdict]:
    """The last rows, cut off where they are least likely to be cases."""
    spans, endings = _spans(values), []
    for cut in range(max(2, len(values) - FOOT), len(values)):
        cases = Cases(values[:cut], spans)
        if not labelled[cut] and cases.terms < 3:  # or the 3 of 0, 1, 2, 3 would be a total
            continue
        matches = [cases.match(values[at], labelled[at]) for at in range(cut, len(values))]
        # Cases that agree by accident tend to agree with the same statistic.
        once = {each.statistic: each.chance for each in matches if each}
        chance = prod(once.values()) * UNEXPLAINED ** matches.count(None)
        chance *= ACCIDENTS ** (len(matches) - matches.count(None) - len(once))
        is_plain = all(matches) and (SUM in once or {MINIMUM, MAXIMUM} <= once.keys())
        if chance < LIKELY or (is_plain and np.isfinite(values[cut]).sum() > 1):
            endings.append((chance, cut, matches))
    chance, cut, matches = min(endings, default=(1, 0, []))
    found = {
        at: Verdict(say("%(statistic)s of the rows above", statistic=each.statistic), chance < SURE)
        if each
        else Verdict(say("a summary, like the rows beside it"), False)
        for at, each in enumerate(matches, cut)
    }
    # One case more or less hardly moves a mean, so only a sum shows just where the cases end.
    has_sum = any(each and each.statistic == SUM for each in matches)
    if matches and matches[0] and matches[0].chance > TELLING and not has_sum:
        found[cut] = found[cut]._replace(is_sure=False)
    return found


def _subtotals(values: Values, labelled: bool) -> dict[int, Verdict]:
    """Each group's subtotal. They are believed together: where one group has one, all have."""
    spans, start, groups = _spans(values), 0, 0
    found: dict[int, Match] = {}
    telling = []
    while start + 1 < len(values):
        if labelled and (values[start] == values[start + 1]).all():  # a group of one
            found[start + 1], start, groups = Match(SUM, 1), start + 2, groups + 1
            continue
        if not (end := next(_closing_rows(values, labelled, start, spans), 0)):
            break
        cases, groups, start = Cases(values[start:end], spans), groups + 1, end
        while start < len(values) and (match := cases.match(values[start], labelled)):
            if start > end and match.chance > LIKELY:
                break
            found[start] = match
            if match.statistic == SUM and match.chance < SURE and cases.terms > 2:
                telling.append(start)
            start += 1
    chance = prod(each.chance for each in found.values())
    above, rest = Cases(np.delete(values[:start], list(found), axis=0), spans), values[start:]
    ends_table = bool(found) and len(rest) <= FOOT and all(above.match(row, True) for row in rest)
    if groups > 1 and ends_table and chance < LIKELY:
        return {
            at: Verdict(say("%(statistic)s of its group", statistic=each.statistic), chance < SURE)
            for at, each in found.items()
        }
    early = [at for at in telling if at < len(values) - FOOT or groups > 1 or not ends_table]
    return dict.fromkeys(early, Verdict(say("the sum of the rows above"), False))


def _closing_rows(values: Values, labelled: bool, start: int, spans: Values) -> Iterator[int]:
    """Rows that are the sum or the mean of all since `start`, sought in ever longer stretches."""
    seen, tried = 2, 0
    while start + seen < len(values):
        rows = values[start : start + seen * 16]
        sums, counts = np.nancumsum(rows, axis=0), np.cumsum(~np.isnan(rows), axis=0)
        row, total, count = rows[seen:], sums[seen - 1 : -1], counts[seen - 1 : -1]
        slack = np.select([row == row.round(places) for places in (0, 1)], [0.5, 0.1], 0.01)
        is_sum, is_mean = abs(row - total) <= slack, abs(row - total / count) <= slack
        are_sums = (is_sum & (row != 0)).sum(axis=1) > 1
        likely = are_sums | (is_sum | is_mean | np.isnan(row)).all(axis=1)
        for end in (np.flatnonzero(likely) + seen + start).tolist():
            match = Cases(values[start:end], spans).match(values[end], False)
            if match and match.chance < LIKELY and (labelled or match.statistic == SUM):
                yield end
            if (tried := tried + 1) > PATIENCE:
                return
        seen = len(rows)


def _total_anywhere(values: Values, labelled: NDArray[np.bool_]) -> dict[int, Verdict]:
    """A total in any row: official tables often begin with it, and sorting may move it."""
    largest = Counter(np.argmax(np.nan_to_num(abs(values)), axis=0).tolist())
    tried = (_as_total(values, at, labelled[at]) for at, _ in largest.most_common(3))
    return next(filter(None, tried), {})


def _as_total(values: Values, at: int, labelled: bool) -> dict[int, Verdict]:
    spans = _spans(values)
    cases = Cases(np.delete(values, at, axis=0), spans)
    match = cases.match(values[at], False) if cases.terms > 2 else None
    if match and match.statistic == SUM and match.chance < LIKELY:
        return {at: Verdict(say("the sum of the other rows"), match.chance < SURE)}
    # The rows just below a total may be its mean and the like, which are as far out of date.
    end = len(values) if at >= max(len(values) - 4, 5) else at + 1
    cases = Cases(np.delete(values, range(at, end), axis=0), spans)
    if (at == 0 or end == len(values)) and cases.is_nearly_summed_by(values[at], labelled):
        stale = Verdict(say("a summary that does not quite add up"), False)
        return dict.fromkeys(range(at, end), stale)
    return {}
