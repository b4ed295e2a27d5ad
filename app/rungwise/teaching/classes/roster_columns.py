"""Which row of a class list has the headings, and which column holds what."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from statistics import median_high

Lines = list[tuple[int, list[str]]]

ROWS_ABOVE = 30  # the headings
IDS = ("lms_id", "number", "email", "username")
NO_HEADINGS = 0  # in place of their line

# Without case, spaces or punctuation. Where a file has several for one thing, the first is taken.
# These only spare the usual exports a step: for any other heading, the instructor is asked.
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
_EMAIL = re.compile(r"[^@ ]+@[^@ ]+")
_OF_AN_ID = re.compile(r"[\d@]")


def has_names(columns: Mapping[str, int]) -> bool:
    return "name" in columns or "last" in columns


def heading_line(lines: Lines) -> int:
    """The row with the most known headings, or else a first full row unlike the one below it."""
    top = [(line, _recognised(cells)) for line, cells in lines[:ROWS_ABOVE] if _is_wordy(cells)]
    if known := [(line, found) for line, found in top if has_names(found) or len(found) > 1]:
        return max(known, key=lambda each: len(each[1]))[0]
    usual = median_high(_filled(cells) for _, cells in lines)
    for (line, cells), (_, below) in pairwise(lines[: ROWS_ABOVE + 1]):
        if _filled(cells) >= usual:
            pairs = zip(cells, below, strict=False)
            is_unlike = any(_OF_AN_ID.search(b) and not _OF_AN_ID.search(a) for a, b in pairs if a)
            return line if is_unlike and _is_wordy(cells) else NO_HEADINGS
    return NO_HEADINGS


def columns_of(
    headings: list[str], body: Lines, picked: Mapping[str, int | None]
) -> dict[str, int]:
    """Each detail's column. What the instructor picked comes first, and None picks no column."""
    found = _recognised(headings)
    addresses = Counter(
        at for _, cells in body for at, cell in enumerate(cells) if _EMAIL.fullmatch(cell)
    )
    for at, count in addresses.items():
        if count > len(body) / 2 and at not in found.values():
            found.setdefault("email", at)
    # One column may be the name and an id too, in a list that has only usernames.
    taken = {at for field, at in picked.items() if field != "name"}
    kept = {field: at for field, at in found.items() if at not in taken}
    if picked.get("name") is not None:
        kept = {field: at for field, at in kept.items() if field not in ("first", "last")}
    return {field: at for field, at in {**kept, **picked}.items() if at is not None}


def _recognised(cells: list[str]) -> dict[str, int]:
    plain = [re.sub(r"[\W_]", "", cell.lower()) for cell in cells]
    columns: dict[str, int] = {}
    for field, known in HEADINGS.items():
        places = [plain.index(each) for each in known.split() if each in plain]
        if free := [place for place in places if place not in columns.values()]:
            columns[field] = free[0]
    return columns


def _is_wordy(cells: list[str]) -> bool:
    return not any(map(_EMAIL.fullmatch, cells))


def _filled(cells: list[str]) -> int:
    return sum(map(bool, cells))
