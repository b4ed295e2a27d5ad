"""Telling a table's rows, and lists of numbers, from lines of working."""

import re
from functools import lru_cache
from typing import NamedTuple

from rungwise.engine.numbers.signs import MINUSES

_NUMBER = rf"[-+{MINUSES}]?(?:\d[\d.,]*|\.\d+)(?:/\d+)?"
_IS_NUMBER = re.compile(rf"[$*]*\(?{_NUMBER}\)?[$*]*")
_IS_ARITHMETIC = re.compile(rf"[-+*/×·()^²=≈\d., ${MINUSES}]*\d[)²$* ]*")
_IS_RULE = re.compile(rf"(?:[-=_+|:─━┼\s{MINUSES}]|\\hline)*")
_LIST = re.compile(
    rf"(.{{1,40}}?)\s*(?:[:=]|\s)\s*[\[({{]?((?:{_NUMBER}[,;]?\s+){{2,}}{_NUMBER}"
    rf"|(?:[-{MINUSES}]?[\d.]+,){{3,}}{_NUMBER})[\])}}]?\.?"
)
_SPACE_BETWEEN_HEADINGS = re.compile(r"(?<![-+*/=×·,(−–])\s+(?![-+*/=×·)−–])(?![^()]*\))")


class Row(NamedTuple):
    cells: tuple[str, ...]
    numbers: int  # how many of them are numbers


def is_rule(line: str) -> bool:
    """As is drawn under a table's headings, or between the halves of a fraction."""
    return len(line.strip()) > 2 and bool(_IS_RULE.fullmatch(line)) and line.strip("| \t") != ""


def is_ruled(line: str) -> bool:
    """Whether its cells are set apart by more than spaces."""
    return "\t" in line.strip() or _has_bars(line) or _has_ampersands(line)


def _has_bars(line: str) -> bool:
    """And not those of |t|."""
    return "|" in re.sub(r"(?<!\w)\|(?=\S)[^|]{1,12}(?<=\S)\|(?= ?[=<>≈≤≥])", "", line)


def _has_ampersands(line: str) -> bool:
    return bool(re.search(r"&(?!\s*(?:=|\\approx))", line)) and ("=" not in line or "sum" in line)


@lru_cache(maxsize=20_000)
def as_row(line: str) -> Row:
    if _has_bars(line):
        text = line.strip()
        is_framed = text.startswith("|") and text.endswith("|") and not line.startswith(" |")
        cells = (text[1:-1] if is_framed else text).split("|")
    elif "\t" in line.strip():
        cells = line.rstrip().split("\t")
    elif _has_ampersands(line):
        cells = re.sub(r"\\\\|\\hline", "", line).split("&")
    else:
        cells = _split_at_spaces(line.strip())
    stripped = tuple(cell.strip() for cell in cells)
    is_number = _IS_ARITHMETIC if is_ruled(line) else _IS_NUMBER
    return Row(stripped, sum(1 for cell in stripped if is_number.fullmatch(cell)))


def is_a_row(line: str) -> bool:
    row = as_row(line)
    if is_ruled(line):
        return 2 * row.numbers >= sum(map(bool, row.cells)) and len(row.cells) > 1
    return row.numbers >= max(2, len(row.cells) - 1)


def _split_at_spaces(text: str) -> list[str]:
    words = [word.rstrip(",;") for word in text.split()]
    if all(map(_IS_NUMBER.fullmatch, words[1:])):
        return words if len(words) > 1 or text.count(",") < 2 else text.split(",")
    if "  " in text:
        return re.split(r" {2,}", text)
    return [word.rstrip(",;") for word in _SPACE_BETWEEN_HEADINGS.split(text)]


def headings_of(line: str, count: int) -> tuple[str, ...]:
    """Split by spaces in whichever way gives as many headings as the rows have cells."""
    cells = as_row(line).cells
    if is_ruled(line) or len(cells) == count:
        return cells
    closely = tuple(_SPACE_BETWEEN_HEADINGS.split(line.strip()))
    return closely if len(closely) == count else cells


@lru_cache(maxsize=20_000)
def as_list(line: str) -> tuple[str, tuple[str, ...]] | None:
    """The label and the cells of a column that is written along one line."""
    if is_ruled(line):
        row = as_row(line)
        is_list = row.numbers > 2 and not _IS_ARITHMETIC.fullmatch(row.cells[0])
        return (row.cells[0], row.cells[1:]) if is_list and row.cells[0] else None
    found = _LIST.fullmatch(line.strip())
    if not found or (_IS_NUMBER.fullmatch(found[1].split()[-1].rstrip(",;")) and "=" not in line):
        return None
    cells = found[2].split() if " " in found[2] else found[2].split(",")
    return found[1], tuple(cell.rstrip(",;") for cell in cells)
