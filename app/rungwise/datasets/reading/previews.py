"""What a page shows of a table as it was read."""

from dataclasses import dataclass
from typing import NamedTuple

from rungwise.datasets.reading.reasons import Reason, line_numbers
from rungwise.words import Words, say, say_counted


class ShownRow(NamedTuple):
    line: int
    cells: list[str]
    skipped: int  # rows that are not shown, just above this one
    left_out: Reason | None
    is_doubtful: bool
    oddity: Words


@dataclass
class Preview:
    headings: list[str]
    rows: list[ShownRow]
    count: int
    count_left_out: int
    above: list[tuple[int, str]]
    heading_lines: list[int]
    separator: str
    sheet: str
    sheets: tuple[str, ...]

    @property
    def where_headings_are(self) -> Words:
        if not self.heading_lines:
            return say("There are no headings.")
        return say_counted(
            "The headings are on line %(lines)s.",
            "The headings are on lines %(lines)s.",
            len(self.heading_lines),
            lines=line_numbers(self.heading_lines),
        )
