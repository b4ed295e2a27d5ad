"""What a page shows of a table as it was read."""

from dataclasses import dataclass
from typing import NamedTuple


class ShownRow(NamedTuple):
    line: int
    cells: list[str]
    skipped: int  # rows that are not shown, just above this one
    left_out: str  # why
    is_doubtful: bool
    note: str


@dataclass
class Preview:
    headings: list[str]
    rows: list[ShownRow]
    count: int
    left_out: int
    above: list[tuple[int, str]]
    heading_lines: list[int]
    separator: str
    sheet: str
    sheets: tuple[str, ...]
