"""Finding the table in a file's rows: its header, its columns, and what lies above it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from rungwise.datasets.errors import DataError, listed, quoted
from rungwise.datasets.headings import UNIT, are_units, header_row, with_units
from rungwise.datasets.limits import MAX_COLUMNS
from rungwise.datasets.numerals import is_missing, is_numeral
from rungwise.datasets.rows import Rows, read_rows
from rungwise.engine.grammar import did_you_mean

Row = tuple[int, list[str]]

HEAD = 60
_RULE = re.compile(r"[-:=+| ]*(?:---|===|:-|-:)[-:=+| ]*")  # as under Markdown's headings
_TRANSPOSE = (
    "This table seems to run across the page. Transpose it, so that each variable is a column: "
    "in a spreadsheet, copy it and use Paste Special, Transpose."
)


@dataclass
class Table:
    """Its body is read once, as it is used."""

    source: Rows
    names: list[str]  # empty where a column holds nothing
    numeric: list[int]
    above: list[Row]  # titles and notes
    head: list[Row]
    header: list[str]

    @property
    def body(self) -> Iterator[Row]:
        return chain(self.head, self.source.rows)

    def column(self, wanted: str) -> int:
        """By its exact name, or else by its name in any case and without its unit."""
        for key in (str, _loosely, lambda name: _loosely(name_and_unit(name)[0])):
            found = [at for at, name in enumerate(self.names) if name and key(name) == key(wanted)]
            if len(found) == 1:
                return found[0]
            if found:
                raise DataError(f"{len(found)} columns are called {quoted(wanted)}. Rename one.")
        starts = (name_and_unit(next(filter(None, cells)))[0] for _, cells in self.head)
        if len(self.numeric) > 2 and _loosely(name_and_unit(wanted)[0]) in map(_loosely, starts):
            raise DataError(f"{quoted(wanted)} is a row, not a column. {_TRANSPOSE}")
        names = list(filter(None, self.names))
        advice = (
            did_you_mean(wanted, names)
            or f". The columns are {listed([*map(quoted, names[:20])])}."
        )
        raise DataError(f"There is no column {quoted(wanted)}{advice}")


def name_and_unit(heading: str) -> tuple[str, str]:
    found = UNIT.search(heading)
    return (heading[: found.start()], found[1]) if found and found.start() else (heading, "")


def read_table(content: bytes, sheet: str = "") -> Table:
    source = read_rows(content, sheet)
    head = list(islice((row for row in source.rows if _has_content(row[1])), HEAD))
    if not head:
        raise DataError("There is no data here. A table needs a row for each case.")
    if max(len(cells) for _, cells in head) > MAX_COLUMNS:
        raise DataError(f"The table has over {MAX_COLUMNS:,} columns. Keep only those you need.")
    head = [(line, [" ".join(cell.split()) for cell in cells]) for line, cells in head]
    numeric = _numeric_columns([cells for _, cells in head])
    start = header_row([cells for _, cells in head], numeric) + 1
    header = head[start - 1][1] if start else []
    if header and head[start + 1 :] and are_units(head[start][1]):
        header = with_units(header, head.pop(start)[1])
    if not header and _runs_across(head, numeric):
        raise DataError(_TRANSPOSE)
    if source.separator == " " and head[start:]:
        _check_spaced_headings(header, head[start:])
    return Table(
        source,
        _names(header, head[start:]),
        numeric,
        head[: max(start - 1, 0)],
        head[start:],
        header,
    )


def _has_content(cells: list[str]) -> bool:
    text = "".join(cells).strip()
    is_rule = _RULE.fullmatch(text[:200]) and any(len(cell.strip()) > 2 for cell in cells)
    return bool(text) and not is_rule


def _runs_across(rows: list[Row], numeric: list[int]) -> bool:
    """Two or three named rows, with more numbers along them than down."""
    return 1 < len(rows) < min(4, len(numeric)) and all(
        not is_numeral(next(filter(None, cells))) for _, cells in rows
    )


def _check_spaced_headings(header: list[str], rows: list[Row]) -> None:
    """A heading of two words would put each later heading over the wrong column."""
    width = max(len(cells) for _, cells in rows)
    if len(header) > width:
        raise DataError(
            f"The headings are {len(header)} words, but the rows have {width} values. Where spaces "
            "separate the columns, put quotation marks round a heading of several words."
        )


def _numeric_columns(rows: list[list[str]]) -> list[int]:
    """Those that are mostly numbers, judged by the rows that have any."""
    numbers, words = Counter[int](), Counter[int]()
    for cells in rows:
        kinds = {at: is_numeral(cell) for at, cell in enumerate(cells) if not is_missing(cell)}
        if any(kinds.values()):
            for at, numeral in kinds.items():
                (numbers if numeral else words)[at] += 1
    return sorted(at for at in numbers if numbers[at] >= words[at])


def _names(header: list[str], rows: list[Row]) -> list[str]:
    usual = Counter(len(cells) for _, cells in rows).most_common(1)[0][0] if rows else 0
    if (
        header
        and usual > len(header)
        and sum(any(cells[len(header) :]) for _, cells in rows) * 2 > len(rows)
    ):
        line, cells = next(row for row in rows if len(row[1]) > len(header))
        raise DataError(too_many_cells(line, len(cells), len(header)))
    width = len(header) or usual
    filled = {at for _, cells in rows for at, cell in enumerate(cells) if cell}
    names = header + [""] * (width - len(header))
    return [name or (f"column {at + 1}" if at in filled else "") for at, name in enumerate(names)]


def too_many_cells(line: int, cells: int, columns: int) -> str:
    return (
        f"Line {line:,} has {cells} cells, but the table has {columns} columns. Give every column "
        "a heading, and put quotation marks round any value that holds the separator."
    )


def _loosely(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("_", " ").split())
