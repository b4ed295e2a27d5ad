"""The cells below a table's headings, in arrays: millions of Python strings would cost far more."""

from collections.abc import Iterable
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from rungwise.datasets.errors import DataError
from rungwise.datasets.limits import MAX_ROWS
from rungwise.datasets.reading.cells import Row, Stored
from rungwise.datasets.reading.layout import DecimalMark
from rungwise.datasets.reading.numerals import is_missing, is_numeral, to_floats
from rungwise.words import say

TEXT = np.dtypes.StringDType()
BATCH = 2000
SAMPLE = 200
MOST_CELLS = 50_000_000


class Grid:
    def __init__(self, rows: Iterable[Row], width: int, is_workbook: bool) -> None:
        self.ragged: dict[int, int] = {}  # by line, the width of each row that has another
        self.beyond: dict[int, list[str]] = {}  # by line, cells past the last column
        self._word_indexes: dict[int, NDArray[np.intp]] = {}  # by column
        lines: list[int] = []
        cells, stored = [np.empty((0, width), TEXT)], [np.empty((0, width), bool)]
        rows = (row for row in rows if row[1])
        while batch := list(islice(rows, BATCH)):
            lines += [line for line, _ in batch]
            if len(lines) > MAX_ROWS or len(lines) * width > MOST_CELLS:
                most = min(MAX_ROWS, MOST_CELLS // width)
                raise DataError(
                    say("The table has over %(most)s rows. Fit a sample of them.", most=f"{most:,}")
                )
            even = [
                row if len(row) == width else self._evened(line, row, width) for line, row in batch
            ]
            cells.append(np.strings.strip(np.array(even, TEXT)))
            if is_workbook:
                stored.append(np.array([[type(cell) is Stored for cell in row] for row in even]))
        self.cells, self.lines = np.concatenate(cells), np.array(lines, int)
        self.stored = np.concatenate(stored) if is_workbook else np.zeros(self.cells.shape, bool)
        used = (self.cells != "").any(axis=1) | np.isin(self.lines, list(self.beyond))
        if not used.all():
            self.cells, self.lines = self.cells[used], self.lines[used]
            self.stored = self.stored[used]

    def _evened(self, line: int, cells: list[str], width: int) -> list[str]:
        self.ragged[line] = len(cells)
        if "".join(cells[width:]).strip():
            self.beyond[line] = [cell.strip() for cell in cells[width:]]
        return cells[:width] + [""] * (width - len(cells))

    def row(self, index: int) -> list[str]:
        return [*self.cells[index].tolist(), *self.beyond.get(int(self.lines[index]), [])]

    def is_used(self, at: int) -> bool:
        return any(self.cells[:, at])

    def numeric_columns(self) -> list[int]:
        """The columns whose first values are mostly numbers. A note in the margin is no value."""
        found = []
        for at, column in enumerate(self.cells.T):
            filled = (cell for cell in column if cell and not is_missing(cell))
            kinds = [is_numeral(cell) for cell in islice(filled, SAMPLE)]
            if any(kinds) and sum(kinds) * 2 >= len(kinds):
                found.append(at)
        return found

    def words(self, at: int) -> dict[int, str]:
        """The cells that do not end in a digit, by index. In a numeric column they are few."""
        column = self.cells[:, at]
        if at not in self._word_indexes:  # sorting the rows and choosing the column both ask
            ends = np.strings.slice(column, -1, None)
            self._word_indexes[at] = np.flatnonzero(~np.strings.isdigit(ends))
        found = self._word_indexes[at]
        return dict(zip(found.tolist(), column[found].tolist(), strict=True))

    def floats(self, at: int, mark: DecimalMark) -> NDArray[np.float64]:
        """A column read roughly: NaN where a value is missing, and infinity for a word."""
        column, stored, words = self.cells[:, at], self.stored[:, at], self.words(at)
        blanks = set(filter(is_missing, set(words.values())))
        found, typed = np.full(len(column), np.inf), ~stored
        found[stored] = column[stored].astype(float)
        found[[index for index, word in words.items() if word in blanks]] = np.nan
        for each in (mark, "comma" if mark == "point" else "point"):
            if (typed := typed & np.isinf(found)).any():
                found[typed] = to_floats(column[typed].tolist(), each)
        return found
