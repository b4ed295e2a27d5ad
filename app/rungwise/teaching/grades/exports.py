"""Files for other programs: the gradebook, and the links for a mail merge."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from rungwise.store.class_tables import Seat
from rungwise.teaching.classes.guarding import as_text, for_excel
from rungwise.teaching.grades.grading import Grades
from rungwise.teaching.grades.totals import TOTAL, Total

Row = list[str]

_MOODLE_IDS = {
    "ID number": "number",
    "Username": "username",
    "Email address": "email",
    "LMS ID": "lms_id",
}
# Canvas drops a column with such words as one of its own totals, and reads (12) as an id.
_A_TOTAL = re.compile(r"(current|final|override) (?=score|grade|points|status)", re.IGNORECASE)
_AN_ID = re.compile(r"\((\d+)\)$")


class ForMoodle(NamedTuple):
    headings: list[str]  # of the ids
    seats: list[Seat]
    left_out: list[Seat]


def figure(percent: float | None) -> str:
    return "" if percent is None else f"{round(percent, 1):g}"


# A gradebook has the same few, thousands of times.
_known_figure = lru_cache(maxsize=4096)(figure)


def _csv(rows: Iterable[Row], separator: str = ",", encoding: str = "utf-8") -> bytes:
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue().encode(encoding)


class Book(NamedTuple):
    """The columns of a gradebook."""

    grades: Grades
    total: Total | None


def _figures(book: Book, seat: Seat) -> Row:
    grades = book.grades.of(seat)
    figures = [_known_figure(grade.percent) for grade in grades]
    return [*figures, figure(book.total.of(grades))] if book.total else figures


def _titles(book: Book) -> Row:
    return [each.title for each in book.grades.assignments] + [TOTAL] * bool(book.total)


def excel(seats: list[Seat], book: Book, separator: str = ",", point: str = ".") -> bytes:
    """With a byte-order mark, without which Excel misreads accents."""

    def rows() -> Iterator[Row]:
        headings = ["Name", "ID number", "LMS ID", "Username", "Email address", "Section"]
        yield [*headings, *map(for_excel, _titles(book))]
        for seat in seats:
            who = seat.name, seat.number, seat.lms_id, seat.username, seat.email, seat.section
            figures = [each.replace(".", point) for each in _figures(book, seat)]
            yield [*map(for_excel, who), *figures]

    return _csv(rows(), separator, "utf-8-sig")


def for_moodle(seats: list[Seat]) -> ForMoodle:
    """Moodle matches on one column. A blank there stops it, or gives the grade to the row above.

    So the rows are those with the commonest kind of id, and no column of ids has a blank.
    """
    commonest = max(
        _MOODLE_IDS.values(), key=lambda kind: sum(bool(getattr(s, kind)) for s in seats)
    )
    kept = [each for each in seats if getattr(each, commonest)]
    if not kept:
        return ForMoodle([], seats, [])
    headings = [k for k, kind in _MOODLE_IDS.items() if all(getattr(each, kind) for each in kept)]
    return ForMoodle(headings, kept, [each for each in seats if not getattr(each, commonest)])


def moodle(seats: list[Seat], book: Book) -> bytes:
    """Moodle reads “-” as no grade."""
    ids, kept, _ = for_moodle(seats)

    def rows() -> Iterator[Row]:
        yield _distinct(["Full name", *ids, *map(as_text, _titles(book))])
        for seat in kept:
            who = [seat.name, *[getattr(seat, _MOODLE_IDS[heading]) for heading in ids]]
            yield [*map(as_text, who), *[each or "-" for each in _figures(book, seat)]]

    return _csv(rows())


def canvas(seats: list[Seat], book: Book) -> bytes:
    """Without its % sign, 85 would be 85 points of an assignment that Canvas has out of 10."""

    def rows() -> Iterator[Row]:
        titles = [
            as_text(_AN_ID.sub(r"[\1]", _A_TOTAL.sub(r"\1-", each))) for each in _titles(book)
        ]
        yield _distinct(["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *titles])
        yield ["Points Possible", "", "", "", "", *["100"] * len(titles)]
        for seat in seats:
            who = seat.name, seat.lms_id, seat.number, seat.username or seat.email, seat.section
            yield [*map(as_text, who), *[each and f"{each}%" for each in _figures(book, seat)]]

    return _csv(rows())


def _distinct(headings: Row) -> Row:
    """Of two columns with one heading, an LMS would keep only one."""
    kept: dict[str, str] = {}
    for heading in headings:
        own = heading
        while own.casefold() in kept:
            own += "*"
        kept[own.casefold()] = own
    return list(kept.values())


GRADEBOOKS: dict[str, Callable[[list[Seat], Book], bytes]] = {
    "excel": excel,
    "excel-semicolons": lambda seats, book: excel(seats, book, ";", ","),
    "moodle": moodle,
    "canvas": canvas,
}


def claim_links(seats: list[Seat], site: str) -> bytes:
    def row(seat: Seat) -> Row:
        who = seat.name, seat.email, seat.username, seat.number or seat.lms_id
        return [*map(for_excel, who), f"{site}/claim/{seat.claim}"]

    headings = ["Name", "Email address", "Username", "ID number", "Link"]
    return _csv([headings, *[row(seat) for seat in seats if seat.claim]], encoding="utf-8-sig")
