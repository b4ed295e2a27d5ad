"""A file's rows, and the cells that are more than their text."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

Row = tuple[int, list[str]]  # with the line that it starts on


class Oddity(StrEnum):
    """What a row's cells alone do not show. A student's words for it are in `reasons.py`."""

    HIDDEN = "hidden in the workbook"
    MERGED = "in merged cells, whose value stands for every row that they span"


class Rows(NamedTuple):
    rows: Iterator[Row]
    separator: str = ""  # none in a workbook
    sheet: str = ""
    sheets: tuple[str, ...] = ()
    oddities: Mapping[int, Oddity] = {}  # by line
    quotes_first_cell: bool = False


class Stored(str):
    """A workbook's number. Its text has a decimal point, wherever the workbook was made."""

    width = 0  # to which its format pads it with zeros

    @property
    def shown(self) -> str:
        return self.zfill(self.width)


class Faulty(str):
    """A workbook's error, or a formula that was saved without its value."""

    @property
    def why(self) -> str:
        return "a formula with no stored value" if self.startswith("=") else f"the error {self}"
