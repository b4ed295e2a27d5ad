"""A class list, as an LMS exports it or a person types it, to what becomes of each row."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from rungwise.datasets.errors import DataError, quoted
from rungwise.datasets.reading.cells import Faulty, Stored
from rungwise.datasets.reading.layout import AS_IT_LOOKS, Layout
from rungwise.teaching.classes.guarding import unguarded
from rungwise.teaching.classes.roster_columns import (
    HEADINGS,
    IDS,
    columns_of,
    has_names,
    heading_line,
)
from rungwise.teaching.typed import MOST_SEATS, TOO_MANY

MAX_BYTES = 10_000_000
LONGEST_CELL = 200
MOST_ROWS = 4 * MOST_SEATS  # a student stands once for each section
SEPARATORS = ",;\t|"  # names hold spaces

WHICH_COLUMNS = "No column of names was recognised. Choose below which column holds what."
NO_STUDENTS = "There are no students under the headings."
NO_ID = "It has no id, though others have. Leave it out if it is not a student."
# Canvas puts the first three among its students, and a gradebook the rest below them.
_NOT_STUDENTS = {"points possible", "student, test", "test student"}
_NOT_STUDENTS |= {"total", "average", "overall average"}
# An id that a spreadsheet has set out as an amount: 100234.0 or 100,234.
_AMOUNT = re.compile(r"(\d+|\d{1,3}(?:,\d{3})+)(?:\.0+)?")
_SHORTENED = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_ERROR = re.compile(r"#N/A|#[A-Z/0]+[!?]")  # as a spreadsheet saves it in text


class Entry(NamedTuple):
    line: int
    name: str
    lms_id: str
    number: str
    email: str
    username: str
    section: str

    @property
    def ids(self) -> list[tuple[str, str]]:
        return [(kind, value.casefold()) for kind in IDS if (value := getattr(self, kind))]


class Corrections(NamedTuple):
    """What the instructor has changed in the preview."""

    layout: Layout
    columns: Mapping[str, int | None]


AS_FOUND = Corrections(AS_IT_LOOKS, {})


@dataclass
class Row:
    line: int
    cells: list[str]
    remark: str = ""
    entry: Entry | None = None
    left_out: str = ""  # why
    is_repeat: bool = False  # so there is nothing to put back
    fault: str = ""  # it stops the import, until the row is mended or left out


@dataclass
class Roster:
    rows: list[Row]  # all but the blank ones
    heading: Row | None
    columns: dict[str, int]
    separator: str
    sheet: str
    sheets: tuple[str, ...]

    @property
    def entries(self) -> list[Entry]:
        return [row.entry for row in self.rows if row.entry]

    @property
    def unused(self) -> list[str]:
        headings = enumerate(self.heading.cells if self.heading else [])
        return [heading for at, heading in headings if heading and at not in self.columns.values()]

    @property
    def problem(self) -> str:
        if not has_names(self.columns):
            return WHICH_COLUMNS
        faults = (row.fault for row in self.rows if row.fault)
        return next(faults, "" if self.entries else NO_STUDENTS)


def read_roster(content: bytes, corrections: Corrections = AS_FOUND) -> Roster:
    from rungwise.datasets.reading.rows import (
        read_rows,  # slow to load, and the server has no use for it
    )

    layout, picked = corrections
    source = read_rows(content, layout, separators=SEPARATORS)
    filled = ((line, cells) for line, cells in source.rows if "".join(cells).strip())
    stored = dict(islice(filled, MOST_ROWS + 1))
    if not stored or len(stored) > MOST_ROWS:
        raise DataError(TOO_MANY if stored else "The file has no rows.")
    lines = [(line, [_as_shown(cell) for cell in cells]) for line, cells in stored.items()]
    remarks = {line: f"It is {note}." for line, note in source.oddities.items()}
    rows = [Row(line, cells, remarks.get(line, "")) for line, cells in lines]
    top = heading_line(lines) if layout.heading is None else layout.heading
    heading = next((row for row in rows if row.line == top), None)
    body = [(line, cells) for line, cells in lines if not heading or line > heading.line]
    columns = columns_of(heading.cells if heading else [], body, picked)
    roster = Roster(rows, heading, columns, source.separator, source.sheet, source.sheets)
    for row in rows:
        if row is not heading:
            _place(row, stored[row.line], roster, layout)
    _once_each(rows)
    if len(roster.entries) > MOST_SEATS:
        raise DataError(TOO_MANY)
    if any(entry.ids for entry in roster.entries):
        for row in rows:
            row.remark = row.remark or (NO_ID if row.entry and not row.entry.ids else "")
    return roster


def _as_shown(cell: str) -> str:
    return " ".join((cell.shown if isinstance(cell, Stored) else cell).split())


def _place(row: Row, stored: list[str], roster: Roster, layout: Layout) -> None:
    """Makes a row a student, leaves it out, or finds fault with it."""
    heading, is_kept = roster.heading, row.line in layout.keep
    if row.line in layout.drop:
        row.left_out = "You left it out."
    elif heading and row.line < heading.line and not is_kept:
        row.left_out = "It is above the headings."
    elif heading and row.cells == heading.cells and not is_kept:
        row.left_out = "It repeats the headings."
    elif has_names(roster.columns):
        if heading and len(heading.cells) == 1:  # in a list of names alone, a comma is part of one
            row.cells = [", ".join(filter(None, row.cells))]
        entry = _entry(row, roster.columns)
        row.left_out = "" if is_kept else _why_no_student(entry)
        if not row.left_out:
            row.fault = _fault_in(row, entry, stored, roster)
            row.entry = None if row.fault else entry


def _entry(row: Row, columns: dict[str, int]) -> Entry:
    found = dict.fromkeys(HEADINGS, "")
    found |= {
        field: _plain(field, row.cells[at]) for field, at in columns.items() if row.cells[at:]
    }
    first, last = found.pop("first"), found.pop("last")
    if first or last:  # beside a surname, a column called Name holds the first name
        given = first or ("" if last in found["name"] else found["name"])
        found["name"] = ", ".join(filter(None, [last, given])) if given else found["name"] or last
    return Entry(row.line, **{field: value[:LONGEST_CELL] for field, value in found.items()})


def _plain(field: str, cell: str) -> str:
    """A cell's text, without what our own export, Brightspace or a spreadsheet adds."""
    if (text := unguarded(cell)) != cell or field not in IDS:
        return text
    amount = _AMOUNT.fullmatch(cell) if field in ("lms_id", "number") else None
    return amount[1].replace(",", "") if amount else cell.removeprefix("#")


def _why_no_student(entry: Entry) -> str:
    if entry.name.casefold() in _NOT_STUDENTS:
        return "A gradebook adds this row, and it is not a student."
    if entry.ids:
        return ""
    if ":" in entry.name:
        return "It has no id, and reads as a note."
    return "" if re.search(r"\w", entry.name) else "It has no name and no id."


def _fault_in(row: Row, entry: Entry, stored: list[str], roster: Roster) -> str:
    line = f"{row.line:,}"
    if roster.heading and any(row.cells[len(roster.heading.cells) :]):
        return (
            f"Line {line} has more cells than there are headings. If a name holds a comma, put it "
            "in quotation marks."
        )
    for cell in [stored[at] for at in roster.columns.values() if stored[at:]]:
        if isinstance(cell, Faulty):
            return f"Line {line} has {cell.why}."
        if _ERROR.fullmatch(cell.strip()):
            return f"Line {line} has the error {cell.strip()}."
        if _SHORTENED.fullmatch(cell.strip()):
            return (
                f"On line {line}, a spreadsheet has shortened an id to {quoted(cell)}. "
                "Use the file as the LMS exported it."
            )
    return "" if entry.name else f"Line {line} has no name."


def _once_each(rows: list[Row]) -> None:
    """Leaves out a student's second row, as for another section. Two with one id are a fault."""
    seen: dict[tuple[str, str], Entry] = {}
    for row, entry in [(row, row.entry) for row in rows if row.entry]:
        keys = entry.ids or [("name", entry.name.casefold())]
        key = next((each for each in keys if each in seen), None)
        if key is None:
            seen |= dict.fromkeys(keys, entry)
            continue
        row.entry, first = None, seen[key]
        if entry.ids and first[1:6] == entry[1:6]:
            row.left_out, row.is_repeat = f"It is the student of line {first.line:,} again.", True
        else:
            row.fault = (
                f"Lines {first.line:,} and {entry.line:,} both have "
                f"{quoted(getattr(entry, key[0]))}. Each student needs an id or an email address "
                "of their own."
            )
