"""Which of a table's rows are cases, whichever columns are then chosen."""

import re
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from rungwise.datasets.errors import DataError
from rungwise.datasets.numerals import is_missing, is_numeral
from rungwise.datasets.table import Table
from rungwise.datasets.totals import summaries

ASKED = "at your request"
_ASIDE = re.compile(r"#|[^\d:]+:")  # a comment, or "Source:" in any language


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
    values = np.column_stack([grid.floats(at, mark) for at in table.numeric])
    has_word = (np.isnan(values) & (grid.cells != "")[:, table.numeric]).any(axis=1)
    prose = _prose(table, values, has_word)
    # A row that the user left out stays here, since a total below it still counts it.
    rows = np.flatnonzero(~np.isin(grid.lines, list(prose)) & ~np.isnan(values).all(axis=1))
    is_named = len(table.numeric) < sum(map(bool, table.names))
    labelled = has_word[rows] | is_named | (np.diff(grid.lines[rows], prepend=0) > 1)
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


def _prose(
    table: Table, values: NDArray[np.float64], has_word: NDArray[np.bool_]
) -> dict[int, str]:
    """Notes and repeated headings, by line."""
    grid, found = table.grid, {}
    counts = (~np.isnan(values)).sum(axis=1)
    is_long = np.isin(grid.lines, list(grid.beyond))
    plain = np.flatnonzero((counts > 0) & ~has_word & ~is_long)
    last = plain[-1] if len(plain) else len(counts)
    for index in np.flatnonzero((counts == 0) | has_word | is_long).tolist():
        cells = grid.row(index)
        filled = [cell for cell in cells if not is_missing(cell)]
        if not filled or is_numeral(filled[0]) or len(filled) == len(table.names) == counts[index]:
            continue
        is_aside = index > last or len(filled) == 1 or _ASIDE.match(filled[0])
        is_wordy = (
            is_long[index]
            or has_word[index]
            and not all(is_missing(cells[at]) or is_numeral(cells[at]) for at in table.numeric)
        )
        if is_aside and (
            counts[index] < 2
            and is_wordy
            or sum(map(bool, cells)) == 1
            or re.match(r"#\D|#$", cells[0])
        ):
            found[int(grid.lines[index])] = "as a note"
    for _, heading in table.headings:
        cells = [""] * (len(table.names) - len(heading)) + heading
        repeats = np.flatnonzero(grid.cells[:, table.numeric[-1]] == cells[table.numeric[-1]])
        same = repeats[(grid.cells[repeats] == np.array(cells[: len(table.names)])).all(axis=1)]
        found |= dict.fromkeys(grid.lines[same].tolist(), "as a repeat of the headings")
    return found
