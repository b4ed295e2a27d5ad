"""A class list, as an LMS exports it or a person types it, to one entry for each student."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from rungwise.datasets.errors import DataError, quoted
from rungwise.teaching.typed import MOST_SEATS, TOO_MANY

MAX_BYTES = 10_000_000
LONGEST_CELL = 200
ROWS_ABOVE = 30  # the headings

# Without case, spaces or punctuation. Where a file has several for one thing, the first is taken.
HEADINGS = {
    "name": "student studentname fullname name sortablename displayname firstnamelastname",
    "first": "firstname givenname forename givennames forenames",
    "last": "lastname surname familyname",
    "email": "emailaddress email studentemail",
    "number": "sisuserid studentsisid idnumber orgdefinedid studentnumber studentno studentid",
    "lms_id": "id userid canvasuserid lmsid studentid",
    "username": "sisloginid username loginid login",
    "section": "section sectionname sections groups group",
}
NO_HEADINGS = (
    "No column of names was found. The file needs a row of headings with “Name” or “Student”, "
    "or with “First name” and “Last name”."
)
# Canvas puts the first three among its students, and a spreadsheet the rest below them.
_NOT_STUDENTS = {"points possible", "student, test", "test student"}
_NOT_STUDENTS |= {"total", "average", "overall average"}
# An id that a spreadsheet has set out as an amount: 100234.0 or 100,234.
_AMOUNT = re.compile(r"(\d+|\d{1,3}(?:,\d{3})+)(?:\.0+)?")
_SHORTENED = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)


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
        named = zip(self._fields[2:6], self[2:6], strict=True)
        return [(name, value.casefold()) for name, value in named if value]


def read_roster(content: bytes) -> list[Entry]:
    from rungwise.datasets.rows import read_rows  # slow to load, and the server needs only Entry

    rows = read_rows(content, separators=",;\t|").rows
    headings, columns = _headings(rows)
    entries: list[Entry] = []
    for line, row in rows:
        cells = [" ".join(cell.split()) for cell in row]
        if any(cells[len(headings) :]):
            cells = _mended(line, cells, len(headings))
        if cells != headings and (entry := _entry(line, cells, columns)):
            entries.append(entry)
        if len(entries) > MOST_SEATS:
            raise DataError(TOO_MANY)
    if not entries:
        raise DataError("There are no students under the headings.")
    return _once_each(entries)


def _headings(rows: Iterator[tuple[int, list[str]]]) -> tuple[list[str], dict[str, int]]:
    for _, row in islice(rows, ROWS_ABOVE):
        plain = [re.sub("[^a-z]", "", cell.lower()) for cell in row]
        columns: dict[str, int] = {}
        for field, known in HEADINGS.items():
            places = [plain.index(each) for each in known.split() if each in plain]
            if free := [place for place in places if place not in columns.values()]:
                columns[field] = free[0]
        if "name" in columns or "last" in columns:
            return [" ".join(cell.split()) for cell in row], columns
    raise DataError(NO_HEADINGS)


def _mended(line: int, cells: list[str], width: int) -> list[str]:
    """In a list of names alone, a comma is part of the name."""
    if width == 1:
        return [", ".join(filter(None, cells))]
    raise DataError(
        f"Line {line:,} has more cells than there are headings. If a name holds a comma, put it "
        "in quotation marks."
    )


def _entry(line: int, cells: list[str], columns: dict[str, int]) -> Entry | None:
    found = dict.fromkeys(HEADINGS, "") | {k: cells[at] for k, at in columns.items() if cells[at:]}
    first, last = found.pop("first"), found.pop("last")
    if first or last:  # beside a surname, a column called Name holds the first name
        given = first or ("" if last in found["name"] else found["name"])
        found["name"] = ", ".join(filter(None, [last, given])) if given else found["name"] or last
    entry = Entry(line, **found | {kind: _as_id(found[kind]) for kind in ("lms_id", "number")})
    if _is_aside(entry, has_ids=bool(columns.keys() - {"name", "first", "last", "section"})):
        return None
    for value in entry[1:]:
        if _SHORTENED.fullmatch(value):
            raise DataError(
                f"On line {line:,}, a spreadsheet has shortened an id to {quoted(value)}. "
                "Use the file as the LMS exported it."
            )
    if not entry.name:
        raise DataError(f"Line {line:,} has no name.")
    return Entry(line, *[value[:LONGEST_CELL] for value in entry[1:]])


def _as_id(cell: str) -> str:
    amount = _AMOUNT.fullmatch(cell)
    return amount[1].replace(",", "") if amount else cell


def _is_aside(entry: Entry, has_ids: bool) -> bool:
    """A rule, a note or a count among the students."""
    name = entry.name.casefold()
    if name in _NOT_STUDENTS:
        return True
    is_note = not re.search(r"\w", name) or (has_ids and re.search(r"[\d:#]", name))
    return bool(is_note and not entry.ids)


def _once_each(entries: list[Entry]) -> list[Entry]:
    """A student in two sections stands twice. Two students with one id cannot be told apart."""
    seen: dict[tuple[str, str], Entry] = {}
    kept = []
    for entry in entries:
        keys = entry.ids or [("name", entry.name.casefold())]
        key = next((each for each in keys if each in seen), None)
        if key is None:
            kept.append(entry)
            seen |= dict.fromkeys(keys, entry)
        elif not entry.ids or seen[key][1:6] != entry[1:6]:
            raise DataError(
                f"Lines {seen[key].line:,} and {entry.line:,} both have "
                f"{quoted(getattr(entry, key[0]))}. Each student needs an id or an email address "
                "of their own."
            )
    return kept
