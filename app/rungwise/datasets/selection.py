"""The chosen columns of a table as numbers, without the rows that are not complete cases."""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import compress
from operator import itemgetter

from rungwise.datasets.columns import read_column
from rungwise.datasets.errors import DataError, quoted
from rungwise.datasets.limits import MAX_ROWS
from rungwise.datasets.numerals import MISSING, is_numeral, numbers_among
from rungwise.datasets.results import DecimalMark
from rungwise.datasets.table import Table, too_many_cells
from rungwise.datasets.totals import HINT, Label, Values, is_label, label_of, summary_rows

_NOTE = re.compile(r"(?:data )?(?:sources?|notes?) ?:")


@dataclass
class Selection:
    names: list[str]
    lines: list[int] = field(default_factory=list)  # each row's line in the file
    columns: list[list[Decimal]] = field(default_factory=list)
    marks: list[DecimalMark | None] = field(default_factory=list)  # each column's, if it is known
    incomplete: list[int] = field(default_factory=list)  # lines dropped for a missing value
    summaries: list[int] = field(default_factory=list)  # totals and repeated headings


@dataclass
class _Cells:
    """The chosen cells, in flat lists: a million small tuples would cost far more."""

    complete: list[str] = field(default_factory=list)
    spare: list[str] = field(default_factory=list)  # of incomplete cases
    spare_lines: list[int] = field(default_factory=list)
    labels: dict[int, Label] = field(default_factory=dict)  # by index among the complete rows


def select(table: Table, wanted: list[str], mark: DecimalMark | None = None) -> Selection:
    places = [table.column(name) for name in wanted]
    chosen = Selection([table.names[at] for at in places])
    if len(set(places)) < len(places):
        twice = next(table.names[at] for at in places if places.count(at) > 1)
        raise DataError(f"{quoted(twice)} is chosen twice. A column cannot help to predict itself.")
    cells = _sort_rows(table, places, chosen)
    if not cells.complete:
        raise DataError("No row has a value in every chosen column, so there is nothing to fit.")
    spare = []
    for at, name in enumerate(chosen.names):
        own = slice(at, None, len(places))
        numbers, found = read_column(name, cells.complete[own], chosen.lines, table, mark)
        chosen.columns.append(numbers)
        chosen.marks.append(found)
        are_numbers, more = numbers_among(cells.spare[own], found or "point")
        spare.append(Values(list(compress(cells.spare_lines, are_numbers)), more))
    _drop(chosen, summary_rows(chosen.lines, chosen.columns, spare, cells.labels))
    return chosen


def _sort_rows(table: Table, places: list[int], chosen: Selection) -> _Cells:
    width, pick, found = len(table.names), itemgetter(*places), _Cells()
    headings = pick(table.header + [""] * width)
    for line, cells in table.body:
        text = " ".join(cells).lower().strip()
        if not text or (":" in text and _NOTE.match(text) and sum(map(is_numeral, cells)) < 2):
            continue
        if len(cells) != width:
            cells = _padded(table, line, cells)
        picked = pick(cells)
        label = label_of(cells) if HINT.search(text) else None
        if not MISSING.isdisjoint(map(str.lower, map(str.strip, picked))):
            chosen.incomplete.append(line)
            if not label:
                found.spare.extend(picked)
                found.spare_lines.append(line)
        elif picked == headings or (
            label and label.column in places and any(map(is_label, picked))
        ):
            chosen.summaries.append(line)
        else:
            if label:
                found.labels[len(chosen.lines)] = label
            found.complete.extend(picked)
            chosen.lines.append(line)
            if len(chosen.lines) > MAX_ROWS:
                raise DataError(f"The table has over {MAX_ROWS:,} rows. Fit a sample of them.")
    return found


def _padded(table: Table, line: int, cells: list[str]) -> list[str]:
    width = len(table.names)
    if "".join(cells[width:]).strip():
        raise DataError(too_many_cells(line, len(cells), width))
    # Spaces leave no trace of a blank cell, so the numbers after one would slide to the left.
    lacks_a_number = 1 < len(cells) <= max(table.numeric, default=0)
    if table.source.separator == " " and lacks_a_number and any(map(is_numeral, cells)):
        raise DataError(
            f"Line {line:,} has {len(cells)} values for {width} columns, and spaces do not show "
            "which is blank. Write NA in the blank cell."
        )
    return cells + [""] * (width - len(cells))


def _drop(chosen: Selection, summaries: list[int]) -> None:
    if not summaries:
        return
    kept = [True] * len(chosen.lines)
    for at in summaries:
        kept[at] = False
        chosen.summaries.append(chosen.lines[at])
    chosen.lines = list(compress(chosen.lines, kept))
    chosen.columns = [list(compress(column, kept)) for column in chosen.columns]
