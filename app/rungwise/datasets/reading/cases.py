"""Which of a table's rows are cases, whichever columns are then chosen."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from rungwise.datasets.errors import DataError
from rungwise.datasets.reading.agreement import NEAR
from rungwise.datasets.reading.numerals import is_missing, is_numeral
from rungwise.datasets.reading.reasons import ASKED, NOTE, REPEATED_HEADINGS, Cause, Reason
from rungwise.datasets.reading.table import HEAD, Table
from rungwise.datasets.reading.totals import FOOT, Verdict, summaries
from rungwise.words import Words, say

MOST_JUDGED = 1_000_000  # cells. In a long table, a few columns are enough to show a total
_COMMENT = re.compile(r"#(?: |$)")
_ASIDE = re.compile(r"[^\d:]+:")  # "Source:", in any language


@dataclass
class Sorting:
    """The rows that are not cases, and those that may not be, each by line."""

    left_out: dict[int, Reason] = field(default_factory=dict)
    doubts: dict[int, Words] = field(default_factory=dict)  # what to ask


def sort_rows(table: Table) -> Sorting:
    grid, layout, found = table.grid, table.layout, Sorting()
    _check_lines(table)
    found.left_out = dict.fromkeys(layout.drop, ASKED)
    if not table.numeric:
        return found
    mark = table.mark or "point"
    judged = table.numeric[: max(4, MOST_JUDGED // len(grid.lines))]
    values = np.column_stack([grid.floats(at, mark) for at in judged])
    has_word = np.isinf(values).sum(axis=1) > 0
    values[np.isinf(values)] = np.nan
    not_cases = dict.fromkeys(_notes(table, (~np.isnan(values)).sum(axis=1), has_word), NOTE)
    not_cases |= dict.fromkeys(_repeated_headings(table), REPEATED_HEADINGS)
    # A row that the user left out stays here, since a total below it still counts it.
    rows = np.flatnonzero(~np.isin(grid.lines, list(not_cases)) & ~np.isnan(values).all(axis=1))
    labelled = (has_word | _has_own_label(table))[rows] | (np.diff(grid.lines[rows], prepend=0) > 1)
    verdicts = {int(rows[at]): each for at, each in summaries(values[rows], labelled).items()}
    last_case = next((index for index in rows[::-1] if index not in verdicts), len(values))
    for index in range(last_case, len(values)):  # such as the labels above a row of sums
        if has_word[index] and np.isnan(values[index]).all():
            not_cases.setdefault(int(grid.lines[index]), NOTE)
    if table.headings and _may_be_a_heading(table):
        verdicts.setdefault(0, Verdict(say("part of the headings"), False))
    for index, verdict in verdicts.items():
        line = int(grid.lines[index])
        if verdict.is_sure:
            not_cases[line] = Reason(Cause.NOT_A_CASE, verdict.what)
        elif line not in layout.keep and line not in layout.drop:
            found.doubts[line] = say(
                "Line %(line)s could be a case, or it could be %(what)s. Say whether to keep it "
                "or leave it out.",
                line=f"{line:,}",
                what=verdict.what,
            )
    found.left_out |= {line: why for line, why in not_cases.items() if line not in layout.keep}
    return found


def _check_lines(table: Table) -> None:
    keep, drop = table.layout.keep, table.layout.drop
    if both := set(keep) & set(drop):
        raise DataError(
            say("Line %(line)s cannot be both kept and left out.", line=f"{min(both):,}")
        )
    stated = np.array([*keep, *drop], int)
    for line in stated[~np.isin(stated, table.grid.lines)].tolist():
        raise DataError(
            say(
                "Line %(line)s is not a row of the table, so it cannot be kept or left out.",
                line=f"{line:,}",
            )
        )


def _may_be_a_heading(table: Table) -> bool:
    """Whether the first row is units such as £000, or alone has no name, as a row of years has."""
    first, *others = table.grid.cells[:HEAD].tolist()
    if any(re.fullmatch(r"\W+000", cell) for cell in first):
        return True
    has_name = [not (is_missing(row[0]) or is_numeral(row[0])) for row in [first, *others]]
    return len(others) > 2 and not has_name[0] and all(has_name[1:-FOOT] or has_name[1:4])


def _has_own_label(table: Table) -> NDArray[np.bool_]:
    """Whether a row has a name, and not just a kind that it shares with rows above."""
    words = [at for at, name in enumerate(table.names) if name and at not in table.numeric]
    found = np.zeros(len(table.grid.lines), bool)
    for at in words:
        column = table.grid.cells[:, at]
        is_own = np.append(True, column[1:] != column[:-1])
        for index in range(len(column))[-FOOT:]:
            is_own[index] = (column[max(index - NEAR, 0) : index] != column[index]).all()
        found |= is_own[: len(found)]
    return found


def _notes(table: Table, counts: NDArray[np.int_], has_word: NDArray[np.bool_]) -> Iterator[int]:
    """The lines that are prose. `counts` has how many numbers each row has in its place."""
    grid = table.grid
    is_odd = (counts == 0) | has_word | np.isin(grid.lines, list(grid.beyond))
    is_odd[-3:] |= counts[-3:] < min(2, len(table.numeric))  # as is `Source: a survey, 2024`
    last_plain = max(np.flatnonzero(~is_odd)[-1:], default=len(counts))
    for index in np.flatnonzero(is_odd).tolist():
        if _is_note(table, grid.row(index), counts[index], is_below=index > last_plain):
            yield int(grid.lines[index])


def _is_note(table: Table, cells: list[str], numbers: int, is_below: bool) -> bool:
    """Whether a row is prose: it opens with words, and is marked as a note or could be no case.

    A row that fails this is read as a case, so a mistyped number is reported and never dropped.
    """
    first, *others = filter(None, cells)
    if is_numeral(first) or (is_missing(first) and first != "#" and not is_below):
        return False
    if not others or _COMMENT.match(first):
        return True
    is_long = len(cells) > len(table.names)
    if numbers >= min(2, len(table.numeric) + is_long):
        return False
    return bool(_ASIDE.match(first)) or (is_below and (is_long or _is_wordy(table, cells, numbers)))


def _is_wordy(table: Table, cells: list[str], numbers: int) -> bool:
    """Whether words open the row in a numeric column, or outnumber the numbers in those columns.

    Neither is true of one mistyped number, as in `Gus, 11, 9o`.
    """
    first = next(filter(None, cells))
    values = (cells[at] for at in table.numeric)
    words = [cell for cell in values if not (is_missing(cell) or is_numeral(cell))]
    return len(words) > numbers or (words[:1] == [first] and not first[0].isdigit())


def _repeated_headings(table: Table) -> Iterator[int]:
    grid, width = table.grid, len(table.names)
    for _, heading in table.headings:
        cells = [""] * (width - len(heading)) + heading
        alike = np.flatnonzero(grid.cells[:, table.numeric[-1]] == cells[table.numeric[-1]])
        yield from grid.lines[alike[(grid.cells[alike] == cells[:width]).all(axis=1)]].tolist()
