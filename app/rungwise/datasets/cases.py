"""Which of a table's rows are cases, whichever columns are then chosen."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from rungwise.datasets.errors import DataError
from rungwise.datasets.numerals import is_missing, is_numeral
from rungwise.datasets.table import Table
from rungwise.datasets.totals import FOOT, NEAR, summaries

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
    for index, verdict in summaries(values[rows], labelled).items():
        line = int(grid.lines[rows[index]])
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
    last = max(np.flatnonzero(~is_odd)[-1:], default=len(counts))
    for index in np.flatnonzero(is_odd).tolist():
        cells = grid.row(index)
        first, *others = list(filter(None, cells))
        if is_numeral(first) or (is_missing(first) and first != "#" and index < last):
            continue
        is_spilt = len(cells) > len(table.names) or not all(
            is_missing(cells[at]) or is_numeral(cells[at]) for at in table.numeric
        )
        is_set_apart = index > last or _ASIDE.match(first)
        if not others or _COMMENT.match(first) or (is_set_apart and is_spilt and counts[index] < 2):
            found.append(int(grid.lines[index]))
    return found


def _repeated_headings(table: Table) -> Iterator[int]:
    grid, width = table.grid, len(table.names)
    for _, heading in table.headings:
        cells = [""] * (width - len(heading)) + heading
        alike = np.flatnonzero(grid.cells[:, table.numeric[-1]] == cells[table.numeric[-1]])
        yield from grid.lines[alike[(grid.cells[alike] == cells[:width]).all(axis=1)]].tolist()
