"""The chosen columns of a table, without the rows that are not complete cases."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rungwise.datasets.errors import DataError, RowError, quoted
from rungwise.datasets.reading.cases import Sorting, sort_rows
from rungwise.datasets.reading.columns import blanks_in, read_column, read_kinds
from rungwise.datasets.reading.layout import DecimalMark
from rungwise.datasets.reading.numerals import is_numeral
from rungwise.datasets.reading.table import Table, too_many_cells


@dataclass
class Selection:
    names: list[str]
    lines: list[int] = field(default_factory=list)  # each row's line in the file
    columns: list[list[Any]] = field(default_factory=list)  # of Decimal, or of str for kinds
    marks: list[DecimalMark | None] = field(default_factory=list)  # each column's, if it is known
    left_out: dict[int, str] = field(default_factory=dict)  # by line, why
    notes: dict[int, str] = field(default_factory=dict)  # by line, on rows that are used


def select(
    table: Table, wanted: list[str], as_kinds: Collection[str] = (), sorting: Sorting | None = None
) -> Selection:
    """A column of words is read as kinds, and so is any that `as_kinds` names."""
    places = [table.column(name) for name in wanted]
    chosen = Selection([table.names[at] for at in places])
    if len(set(places)) < len(places):
        twice = next(table.names[at] for at in places if places.count(at) > 1)
        raise DataError(f"{quoted(twice)} is chosen twice. A column cannot help to predict itself.")
    sorting = sorting or sort_rows(table)
    used = _complete_cases(table, places, sorting, chosen.left_out)
    chosen.lines = table.grid.lines[used].tolist()
    kinds = set(map(table.column, as_kinds))
    for at in places:
        if at in table.numeric and at not in kinds:
            column, mark = read_column(table, at, used)
            chosen.columns.append(column)
            chosen.marks.append(mark)
        else:
            chosen.columns.append(read_kinds(table, at, used))
            chosen.marks.append(None)
    if notes := table.source.notes:
        chosen.notes = {line: notes[line] for line in chosen.lines if line in notes}
    return chosen


def _complete_cases(
    table: Table, places: list[int], sorting: Sorting, left_out: dict[int, str]
) -> NDArray[np.bool_]:
    lines = table.grid.lines
    left_out |= sorting.left_out
    used = ~np.isin(lines, list(left_out))
    _check_widths(table, left_out)
    for at in places:
        blanks = blanks_in(table, at, used)
        if len(blanks) == len(lines) - len(sorting.left_out) > 0:
            raise DataError(f"The column {quoted(table.names[at])} has no values under it.")
        left_out |= {int(lines[index]): why for index, why in blanks.items()}
        used[list(blanks)] = False
    for line, question in sorting.doubts.items():
        if line not in left_out:
            raise RowError(line, question, may_keep=True)
    if not used.any():
        raise DataError("No row has a value in every chosen column, so there is nothing to fit.")
    return used


def _check_widths(table: Table, left_out: dict[int, str]) -> None:
    grid, width = table.grid, len(table.names)
    for line, cells in grid.ragged.items():
        if line in left_out:
            continue
        if line in grid.beyond:
            raise RowError(line, too_many_cells(line, cells, width))
        # Spaces leave no trace of a blank cell, so the numbers after one would slide to the left.
        may_slide = table.source.separator == " " and 1 < cells <= max(table.numeric, default=0)
        if may_slide and any(map(is_numeral, grid.row(int(grid.lines.searchsorted(line))))):
            raise RowError(
                line,
                f"Line {line:,} has {cells} values for {width} columns, and spaces do not show "
                "which is blank. Write NA in the blank cell.",
            )
