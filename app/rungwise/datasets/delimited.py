"""Separated text to rows of cells, without letting a stray quotation mark swallow any."""

import csv
import re
from collections.abc import Iterable, Iterator

import clevercsv

from rungwise.datasets.errors import DataError
from rungwise.datasets.numerals import is_missing, is_numeral

_MARKDOWN_RULE = re.compile(r"[ |]*:?-+:? *(?:\| *:?-+:? *)+\|? *")


def separator_of(sample: str, separators: str) -> str:
    lines = [line for line in sample.replace("\0", "").splitlines() if line.strip()]
    if any("--" in line and _MARKDOWN_RULE.fullmatch(line) for line in lines[:10]):
        return "|"
    dialect = clevercsv.Sniffer().sniff("\n".join(lines[:-1] or lines), delimiters=separators)
    return dialect.delimiter if dialect and dialect.delimiter else ","


def split(text: Iterable[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row with the line that it starts on."""
    taken: list[str] = []  # the lines of the row being read

    def lines() -> Iterator[str]:
        for line in text:
            line = line.replace("\0", "")
            taken.append(line.rstrip() + "\n" if separator == " " else line)
            yield taken[-1]
        taken.append("")  # so that a quotation still open at the end spans two lines

    start, width = 1, 0
    try:
        for row in csv.reader(lines(), delimiter=separator, skipinitialspace=True):
            if (len(taken) > 1 and _swallows_rows(taken, separator, len(row))) or (
                len(row) < width and _swallows_cells(row, separator)
            ):
                raise _stray_quote(start)
            yield start, row
            start, width = start + len(taken), len(row) or width
            taken.clear()
    except csv.Error:
        raise _stray_quote(start) from None


def _swallows_rows(lines: list[str], separator: str, width: int) -> bool:
    """A cell may have several lines, but not ones that are each a row of the table.

    Raises csv.Error if the quotation does not end where a cell does.
    """
    next(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    full = [cells for line in lines if len(cells := line.strip("\r\n").split(separator)) >= width]
    return len(full) > 1 and sum(map(_has_data, full)) > 1


def _has_data(cells: list[str]) -> bool:
    cells = [cell.strip(' "') for cell in cells if cell.strip() != '"']
    numbers = sum(map(is_numeral, cells))
    return numbers > 0 and numbers + sum(map(is_missing, cells)) > 1


def _swallows_cells(row: list[str], separator: str) -> bool:
    """Two ditto marks on one line quote the separators between them."""
    return any(cell.strip(" ")[:1] == separator == cell.strip(" ")[-1:] for cell in row)


def _stray_quote(line: int) -> DataError:
    return DataError(
        f'Line {line:,} has a quotation mark (") that is not closed in its cell, so it hides what '
        "follows. Close it or remove it. If it is a ditto mark, write out the value."
    )
