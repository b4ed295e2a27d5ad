"""Which of a table's rows are cases, whichever columns are then chosen."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from rungwise.datasets.errors import DataError
from rungwise.datasets.reading.agreement import NEAR
from rungwise.datasets.reading.numerals import is_missing, is_numeral
from rungwise.datasets.reading.table import HEAD, Table
from rungwise.datasets.reading.totals import FOOT, Verdict, summaries

MOST_JUDGED = 1_000_000  # cells. In a long table, a few columns are enough to show a total
ASKED = "at your request"
_COMMENT = re.compile(r"#(?: |$)")
_ASIDE = re.compile(r"[^\d:]+:")  # "Source:", in any language


@dataclass
class Sorting:
    """Each by line."""

    left_out: dict[int, str] = field(default_factory=dict)  # why
    doubts: dict[int, str] = field(default_factory=dict)  # what to ask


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
    prose = dict.fromkeys(_notes(table, (~np.isnan(values)).sum(axis=1), has_word), "as a note")
    prose |= dict.fromkeys(_repeated_headings(table), "as a repeat of the headings")
    # A row that the user left out stays here, since a total below it still counts it.
    rows = np.flatnonzero(~np.isin(grid.lines, list(prose)) & ~np.isnan(values).all(axis=1))
    labelled = (has_word | _has_own_label(table))[rows] | (np.diff(grid.lines[rows], prepend=0) > 1)
    verdicts = {int(rows[at]): each for at, each in summaries(values[rows], labelled).items()}
    last_case = next((index for index in rows[::-1] if index not in verdicts), len(values))
    for index in range(last_case, len(values)):  # such as the labels above a row of sums
        if has_word[index] and np.isnan(values[index]).all():
            prose.setdefault(int(grid.lines[index]), "as a note")
    if table.headings and _may_be_a_heading(table):
        verdicts.setdefault(0, Verdict("part of the headings", False))
    for index, verdict in verdicts.items():
        line = int(grid.lines[index])
        if verdict.is_sure:
            prose[line] = f"as {verdict.what}"
        elif line not in layout.keep and line not in layout.drop:
            found.doubts[line] = (
                f"Line {line:,} could be a case, or it could be {verdict.what}. "
                "Say whether to keep it or leave it out."
            )
    found.left_out |= {line: why for line, why in prose.items() if line not in layout.keep}
    return found


def _check_lines(table: Table) -> None:
    keep, drop = table.layout.keep, table.layout.drop
    if both := set(keep) & set(drop):
        raise DataError(f"Line {min(both):,} cannot be both kept and left out.")
    stated = np.array([*keep, *drop], int)
    for line in stated[~np.isin(stated, table.grid.lines)].tolist():
        raise DataError(
            f"Line {line:,} is not a row of the table, so it cannot be kept or left out."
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


def _notes(table: Table, counts: NDArray[np.int_], has_word: NDArray[np.bool_]) -> list[int]:
    """The lines that are prose. `counts` has how many numbers each row has in its place."""
    grid, found = table.grid, []
    is_odd = (counts == 0) | has_word | np.isin(grid.lines, list(grid.beyond))
    is_odd[-3:] |= counts[-3:] < min(2, len(table.numeric))  # as is `Source: a survey, 2024`
    last = max(np.flatnonzero(~is_odd)[-1:], default=len(counts))
    for index in np.flatnonzero(is_odd).tolist():
        cells = grid.row(index)
        first, *others = list(filter(None, cells))
        if is_numeral(first) or (is_missing(first) and first != "#" and index < last):
            continue
        misplaced = [
            at for at in table.numeric if not (is_missing(cells[at]) or is_numeral(cells[at]))
        ]
        is_long, is_aside = len(cells) > len(table.names), bool(_ASIDE.match(first))
        # One mistyped number, as in `Gus, 11, 9o`, does not make a case into a note.
        opens_with_word = (
            bool(misplaced) and cells[misplaced[0]] == first and not first[0].isdigit()
        )
        is_prose = is_long or is_aside or opens_with_word or len(misplaced) > counts[index]
        is_set_apart = (index > last or is_aside) and counts[index] < min(
            2, len(table.numeric) + is_long
        )
        if not others or _COMMENT.match(first) or (is_set_apart and is_prose):
            found.append(int(grid.lines[index]))
    return found


def _repeated_headings(table: Table) -> Iterator[int]:
    grid, width = table.grid, len(table.names)
    for _, heading in table.headings:
        cells = [""] * (width - len(heading)) + heading
        alike = np.flatnonzero(grid.cells[:, table.numeric[-1]] == cells[table.numeric[-1]])
        yield from grid.lines[alike[(grid.cells[alike] == cells[:width]).all(axis=1)]].tolist()
