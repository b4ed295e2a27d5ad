"""The chosen columns of a table as numbers, without the rows that lack one of them."""

import re
from collections import deque
from dataclasses import dataclass, field
from decimal import Decimal
from operator import itemgetter

from rungwise.datasets.errors import DataError, quoted
from rungwise.datasets.limits import MAX_ROWS
from rungwise.datasets.numerals import (
    MISSING,
    first_misfit,
    is_numeral,
    marks_shown,
    tidied,
    to_decimals,
)
from rungwise.datasets.results import DecimalMark
from rungwise.datasets.table import Row, Table, too_many_cells

_SUMMARY = re.compile(r"(?i)\s*(?:grand )?(?:totals?|sum|mean|average)\s*:?\s*")
_DATE = re.compile(r"\d{1,4}[-/.]\w{1,3}[-/.]\d{1,4}")
LAST_ROWS = 4


@dataclass
class Selection:
    names: list[str]
    lines: list[int] = field(default_factory=list)  # each row's line in the file
    columns: list[list[Decimal]] = field(default_factory=list)
    incomplete: list[int] = field(default_factory=list)  # lines dropped for a missing value
    summaries: list[int] = field(default_factory=list)  # totals and repeated headings


def select(table: Table, wanted: list[str], mark: DecimalMark | None = None) -> Selection:
    places = [table.column(name) for name in wanted]
    chosen = Selection([table.names[at] for at in places])
    if len(set(places)) < len(places):
        twice = next(table.names[at] for at in places if places.count(at) > 1)
        raise DataError(f"{quoted(twice)} is chosen twice. A column cannot help to predict itself.")
    rows = _complete_rows(table, places, chosen)
    if not rows:
        raise DataError("No row has a value in every chosen column, so there is nothing to fit.")
    for at, name in enumerate(chosen.names):
        cells = rows[at :: len(places)]
        chosen.columns.append(_numbers(name, cells, chosen.lines, table, mark))
    return chosen


def _complete_rows(table: Table, places: list[int], chosen: Selection) -> list[str]:
    """Their chosen cells, in one flat list: a million small tuples would cost far more."""
    width, pick, last = len(table.names), itemgetter(*places), deque[Row](maxlen=LAST_ROWS)
    rows: list[str] = []
    headings = pick(table.header + [""] * width)
    for line, cells in table.body:
        if len(cells) != width:
            if "".join(cells[width:]).strip():
                raise DataError(too_many_cells(line, len(cells), width))
            cells = cells + [""] * (width - len(cells))
        picked = pick(cells)
        if not MISSING.isdisjoint(map(str.lower, map(str.strip, picked))):
            if "".join(cells).strip():
                chosen.incomplete.append(line)
        elif picked == headings:
            chosen.summaries.append(line)
        else:
            rows.extend(picked)
            chosen.lines.append(line)
            last.append((line, cells))
            if len(chosen.lines) > MAX_ROWS:
                raise DataError(f"The table has over {MAX_ROWS:,} rows. Fit a sample of them.")
    while last and any(map(_SUMMARY.fullmatch, last.pop()[1])):
        del rows[-len(places) :]
        chosen.summaries.append(chosen.lines.pop())
    return rows


def _numbers(
    name: str, cells: list[str], lines: list[int], table: Table, mark: DecimalMark | None
) -> list[Decimal]:
    text = tidied(cells)
    marks: list[DecimalMark] = [mark] if mark else ["point", "comma"]
    misfits = {each: first_misfit(text, each) for each in marks}
    fitting = [each for each, misfit in misfits.items() if misfit is None]
    if not fitting:
        at = max(misfit or 0 for misfit in misfits.values())
        raise DataError(_not_a_number(name, cells[at], lines[at]))
    if len(fitting) > 1 and (doubt := re.search("[,.]", text)):
        at = text.count("\n", 0, doubt.start())
        fitting = [_settle(table, doubt[0], f"Line {lines[at]:,} has {quoted(cells[at])}")]
    return to_decimals(text, fitting[0])


def _settle(table: Table, sign: str, example: str) -> DecimalMark:
    """In a column such as 1,500 and 2,250, the rest of the file may say what the comma is."""
    shown = marks_shown(
        cells[at] for _, cells in table.head for at in table.numeric if at < len(cells)
    )
    if len(shown) == 1 and table.source.separator:
        return shown.pop()
    money = any(re.search("[$£₹]", cell) for _, cells in table.head for cell in cells)
    if sign == "." or table.source.separator in (",", "") or money:
        return "point"
    raise DataError(
        f"{example}, and that comma could mark decimals or thousands. "
        "Say whether the decimal mark is a point or a comma."
    )


def _not_a_number(name: str, cell: str, line: int) -> str:
    place = f"Line {line:,} has {quoted(cell.strip())} in the column {quoted(name)}"
    if is_numeral(cell):
        return f"{place}, which does not use the same decimal mark as the rest. Use one throughout."
    if _DATE.match(cell.strip()):
        return f"{place}. To fit against time, turn the dates into a number, such as days or years."
    return (
        f"{place}, which is not a number. A line is fitted to quantities: correct it, or leave the "
        "cell empty to drop that row. To use a category with two kinds, code them as 0 and 1."
    )
