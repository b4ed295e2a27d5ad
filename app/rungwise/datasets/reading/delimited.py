"""Separated text to rows of cells, without letting a stray quotation mark swallow any."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from rungwise.datasets.errors import DataError
from rungwise.datasets.reading.layout import SEPARATORS
from rungwise.datasets.reading.numerals import is_missing, is_numeral
from rungwise.words import say

JUDGED_LINES = 80
JUDGED_CELLS = 20


def separator_of(lines: list[str], allowed: str) -> str:
    """The separator that gives the most regular table of numbers."""
    lines = [line for line in lines if not line.startswith("# ")][:JUDGED_LINES] or lines
    scores = {each: _regularity(lines, each) for each in SEPARATORS.values() if each in allowed}
    best = max(scores, key=scores.__getitem__)
    return best if any(scores[best]) else ","


def _regularity(lines: list[str], separator: str) -> tuple[int, int]:
    """How many rows of the usual width have numbers; failing any, how many have that width."""
    rows = [
        next(csv.reader([_spaced(line, separator)], delimiter=separator, skipinitialspace=True))
        for line in lines
    ]
    numeric = [len(row) > 1 and _has_separate_numbers(row[:JUDGED_CELLS]) for row in rows]
    judged = [row for row, has in zip(rows, numeric, strict=True) if has] or rows
    widths = Counter(len(row) for row in judged if len(row) > 1)
    width = max(widths, key=widths.__getitem__, default=0)
    even = [at for at, row in enumerate(rows) if len(row) == width]
    cases = [at for at in even if numeric[at]]
    is_headed = bool(cases) and cases[0] - 1 in even  # which outweighs a stray note that fits
    return len(cases) * (3 if is_headed else 2), 0 if cases else len(even)


def _has_separate_numbers(cells: list[str]) -> bool:
    """Whether there are numbers, and none that a wrong separator has run together, as `5;65`."""
    words = [re.split(r"[;|\s]+", cell.strip()) for cell in cells if not is_numeral(cell)]
    run_together = any(len(parts) > 1 and all(map(is_numeral, parts)) for parts in words)
    return len(words) < len(cells) and not run_together


def _spaced(line: str, separator: str) -> str:
    return line.replace("\t", " ").strip() + "\n" if separator == " " else line


def split(text: Iterable[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row with the line that it starts on."""
    taken: list[str] = []  # the lines of the row being read

    def lines() -> Iterator[str]:
        for line in text:
            line = line.replace("\0", "")
            taken.append(_spaced(line, separator) if separator == " " else line)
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
    """Whether a quoted cell's lines are each a row of the table, rather than lines of text.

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
    """Whether two ditto marks on one line have quoted the separators between them."""
    return any(cell.strip(" ")[:1] == separator == cell.strip(" ")[-1:] for cell in row)


def _stray_quote(line: int) -> DataError:
    return DataError(
        say(
            'Line %(line)s has a quotation mark (") that is not closed in its cell, so it hides '
            "what follows. Close it or remove it. If it is a ditto mark, write out the value.",
            line=f"{line:,}",
        )
    )
