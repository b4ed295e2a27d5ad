"""Telling totals, averages and the like from cases.

A label alone does not do it, since "Total" is a company and "average" a grade. The row's values
must also be that statistic of the rows above it.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
from itertools import count
from typing import Any, Literal, NamedTuple

import numpy as np

from rungwise.datasets.errors import DataError

_WORDS = {
    "sum": "total totals subtotal subtotals sum sums σ ∑",
    "mean": "mean means average averages avg",
    "spread": "sd s.d stdev stddev std deviation variance",
    "median": "median",
    "min": "min minimum",
    "max": "max maximum",
    "count": "count",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split()}
_OTHERS: dict[str, Callable[[Any], list[Any]]] = {
    "spread": lambda v: [how(v, ddof=ddof) for how in (np.std, np.var) for ddof in (0, 1)],
    "median": lambda v: [np.median(v)],
    "min": lambda v: [v.min()],
    "max": lambda v: [v.max()],
    "count": lambda v: [len(v)],
}
_ANY_WORD = "|".join(map(re.escape, _KINDS))
_LABEL = re.compile(rf"(?<![^\W_])(?:(?:{_ANY_WORD})(?![^\W_])|[σ∑](?=[a-z]))")
HINT = re.compile(_ANY_WORD)  # a quick first look, at a whole row in lower case
LAST_ROWS = 10  # where a statistic of the whole table is looked for
PATIENCE = 5  # rows that a label may get wrong before it is taken for a name or a category

Verdict = Literal["summary", "case", "doubtful"]


class Label(NamedTuple):
    column: int
    kind: str


class Values(NamedTuple):
    lines: list[int]
    numbers: list[Decimal]

    def between(self, start: int, stop: int) -> list[Decimal]:
        return self.numbers[bisect_left(self.lines, start) : bisect_left(self.lines, stop)]


UNLABELLED = Label(-1, "unlabelled")


def label_of(cells: list[str]) -> Label | None:
    return next(filter(None, map(_label, count(), cells)), None)


def is_label(cell: str) -> bool:
    """`Total` and `Σx = 15` are labels, but `5 min` is a value with a unit."""
    words = re.split("[=:]", cell)[0]
    return bool(_label(0, words)) and not re.search("[0-9]", words)


@lru_cache(maxsize=1000)
def _label(column: int, cell: str) -> Label | None:
    found = len(cell) <= 60 and _LABEL.search(cell.lower())
    return Label(column, _KINDS[found[0]]) if found else None


@dataclass
class _Run:
    """Some cases of one column. The running total keeps a table of many subtotals linear."""

    numbers: list[Decimal] = field(default_factory=list)
    total: Decimal = Decimal(0)

    def add(self, numbers: list[Decimal]) -> None:
        self.numbers += numbers
        self.total += sum(numbers)

    def gives(self, kind: str, value: Decimal) -> bool:
        """Whether the value is this statistic, as far as its digits go."""
        if kind == "sum":
            results = [self.total] if self.numbers else []
        elif len(self.numbers) < 2:
            results = []
        elif kind == "mean":
            results = [self.total / len(self.numbers)]
        else:
            results = _OTHERS[kind](np.array(self.numbers, float))
        place = 10.0 ** min(int(value.as_tuple().exponent), 0)
        slack = max(place * (0.5 if place == 1 else 0.99), abs(float(value)) * 1e-12)
        return any(abs(float(result) - float(value)) <= slack for result in results)


def summary_rows(
    lines: list[int], columns: list[list[Decimal]], spare: list[Values], labels: dict[int, Label]
) -> list[int]:
    """The indexes of the rows that summarise others.

    `spare` has each column's values from incomplete rows, which a spreadsheet's total includes.
    """
    labels = dict.fromkeys(range(len(lines))[-3:], UNLABELLED) | labels
    verdicts = _verdicts(lines, columns, spare, labels)
    lead = Counter[Label]()
    for at, verdict in verdicts.items():
        lead[labels[at]] += 1 if verdict == "summary" else -1
    # Of the many pupils graded "average", one may well have the average marks.
    chance = {each for each in lead if lead[each] <= 0 and each.kind not in ("sum", "unlabelled")}
    flukes = {
        at
        for at, verdict in verdicts.items()
        if verdict == "summary" and labels[at] in chance and not _is_telling(columns, at)
    }
    if flukes:
        labels = {
            at: label
            for at, label in labels.items()
            if label not in chance or _is_telling(columns, at)
        }
        verdicts = _verdicts(lines, columns, spare, labels)
    trusted = {each for each in lead if lead[each] > 0} - {UNLABELLED}
    for at, verdict in verdicts.items():
        if verdict == "doubtful" or (verdict == "case" and labels[at] in trusted):
            raise DataError(
                f"Line {lines[at]:,} is labelled as a total or an average, but its values do not "
                "agree with the rows above. Delete it, or if it is a real case, rename it."
            )
    return [at for at, verdict in verdicts.items() if verdict == "summary"]


def _is_telling(columns: list[list[Decimal]], at: int) -> bool:
    """Agreement to some decimal places, at the foot of the table, is no accident."""
    return at >= len(columns[0]) - 3 and any(each[at] != int(each[at]) for each in columns)


def _verdicts(
    lines: list[int], columns: list[list[Decimal]], spare: list[Values], labels: dict[int, Label]
) -> dict[int, Verdict]:
    """Each labelled row is tried against its own group of cases, and against all so far."""
    verdicts: dict[int, Verdict] = {}
    group, whole = [_Run() for _ in columns], [_Run() for _ in columns]
    misses, start, ended = Counter[Label](), 0, False
    for at in sorted(labels):
        label, is_late = labels[at], at >= len(lines) - LAST_ROWS
        if misses[label] > PATIENCE and not is_late:
            continue
        if ended and at > start:
            group = [_Run() for _ in columns]
        for column, more, *runs in zip(columns, spare, group, whole, strict=True):
            cases = column[start:at] + more.between(lines[start - 1] if start else 0, lines[at])
            for run in runs:
                run.add(cases)
        row = [column[at] for column in columns]
        tried = [group, whole] if is_late or label.kind in ("sum", "mean") else [group]
        found = {_judge(label.kind, row, runs) for runs in tried}
        if label == UNLABELLED and ended and at == start:  # the means, under the sums
            found.add(_judge("mean", row, whole))
        ended = "summary" in found
        verdicts[at] = "summary" if ended else "doubtful" if "doubtful" in found else "case"
        misses[label] += -1 if ended else 1
        if not ended:
            for value, *runs in zip(row, group, whole, strict=True):
                for run in runs:
                    run.add([value])
        start = at + 1
    return verdicts


def _judge(kind: str, row: list[Decimal], runs: list[_Run]) -> Verdict:
    pairs = list(zip(runs, row, strict=True))
    if kind == "sum":
        return _judge_total(pairs)
    if kind == "unlabelled":
        agrees = all(_is_plainly_the_sum(run, value) for run, value in pairs)
    else:
        agrees = all(run.gives(kind, value) for run, value in pairs)
    return "summary" if agrees else "case"


def _judge_total(pairs: list[tuple[_Run, Decimal]]) -> Verdict:
    """A row of totals often has the mean in a column that makes no sense added up."""
    if any(value and run.gives("sum", value) for run, value in pairs) and all(
        run.gives("sum", value) or run.gives("mean", value) for run, value in pairs
    ):
        return "summary"
    stale = all(_is_like_a_sum(*pair) for pair in pairs)
    return "doubtful" if stale or any(_is_plainly_the_sum(*pair) for pair in pairs) else "case"


def _is_like_a_sum(run: _Run, value: Decimal) -> bool:
    """Close to the sum or far above a usual case, as is a total from before rows were changed."""
    cases, size = len(run.numbers), abs(run.total)
    return cases > 2 and (abs(value - run.total) < size / 10 or abs(value) > 3 * size / cases)


def _is_plainly_the_sum(run: _Run, value: Decimal) -> bool:
    """It takes three terms, or the 3 of 0, 1, 2, 3 would be a total."""
    is_sum = abs(value - run.total) < abs(value) / 10**12
    return is_sum and sum(map(bool, run.numbers)) > 2
