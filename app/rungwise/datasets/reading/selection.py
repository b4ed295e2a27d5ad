"""The chosen columns of a table, without the rows that are not complete cases."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rungwise.datasets.errors import DataError, RowError, quoted
from rungwise.datasets.reading.cases import Sorting, sort_rows
from rungwise.datasets.reading.cells import Oddity
from rungwise.datasets.reading.columns import blanks_in, read_column, read_kinds
from rungwise.datasets.reading.layout import DecimalMark
from rungwise.datasets.reading.numerals import is_numeral
from rungwise.datasets.reading.reasons import Reason
from rungwise.datasets.reading.table import Table, too_many_cells
from rungwise.words import say


@dataclass
class Selection:
    names: list[str]
    lines: list[int] = field(default_factory=list)  # each row's line in the file
    columns: list[list[Any]] = field(default_factory=list)  # of Decimal, or of str for kinds
    marks: list[DecimalMark | None] = field(default_factory=list)  # each column's, if it is known
    left_out: dict[int, Reason] = field(default_factory=dict)  # by line
    oddities: dict[int, Oddity] = field(default_factory=dict)  # by line, of rows that are used


def select(
    table: Table, wanted: list[str], as_kinds: Collection[str] = (), sorting: Sorting | None = None
) -> Selection:
    """The wanted columns. One of words is read as kinds, and so is any that `as_kinds` names."""
    places = [table.column(name) for name in wanted]
    chosen = Selection([table.names[at] for at in places])
    if len(set(places)) < len(places):
        twice = next(table.names[at] for at in places if places.count(at) > 1)
        raise DataError(
            say(
                "%(name)s is chosen twice. A column cannot help to predict itself.",
                name=quoted(twice),
            )
        )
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
    if oddities := table.source.oddities:
        chosen.oddities = {line: oddities[line] for line in chosen.lines if line in oddities}
    return chosen


def _complete_cases(
    table: Table, places: list[int], sorting: Sorting, left_out: dict[int, Reason]
) -> NDArray[np.bool_]:
    lines = table.grid.lines
    left_out |= sorting.left_out
    used = ~np.isin(lines, list(left_out))
    _check_widths(table, left_out)
    for at in places:
        blanks = blanks_in(table, at, used)
        if len(blanks) == len(lines) - len(sorting.left_out) > 0:
            raise DataError(
                say("The column %(name)s has no values under it.", name=quoted(table.names[at]))
            )
        left_out |= {int(lines[index]): why for index, why in blanks.items()}
        used[list(blanks)] = False
    for line, question in sorting.doubts.items():
        if line not in left_out:
            raise RowError(line, question, may_keep=True)
    if not used.any():
        raise DataError(
            say("No row has a value in every chosen column, so there is nothing to fit.")
        )
    return used


def _check_widths(table: Table, left_out: dict[int, Reason]) -> None:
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
                say(
                    "Line %(line)s has %(cells)s values for %(width)s columns, and spaces do not "
                    "show which is blank. Write NA in the blank cell.",
                    line=f"{line:,}",
                    cells=cells,
                    width=width,
                ),
            )
