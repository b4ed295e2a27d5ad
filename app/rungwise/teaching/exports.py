"""Files for other programs: the gradebook, and the links for a mail merge."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator

from rungwise.store.class_tables import Seat
from rungwise.teaching.grades import Grades
from rungwise.teaching.seats import has_id

Row = list[str]

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
# Excel would drop a leading zero, round a long number, or make a date of 3-12.
_MANGLED = re.compile(r"0\d+|\d{12,}|\d+[-/:.,eE][\d\-/:.,]+")


def figure(percent: float | None) -> str:
    return "" if percent is None else f"{round(percent, 1):g}"


def _text(cell: str) -> str:
    """No spreadsheet may take it for a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _for_excel(cell: str) -> str:
    return f"'{cell}" if _MANGLED.fullmatch(cell) else _text(cell)


def _csv(rows: Iterable[Row], separator: str = ",", encoding: str = "utf-8") -> bytes:
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue().encode(encoding)


def _figures(grades: Grades, seat: Seat) -> Row:
    return [figure(grade.percent) for grade in grades.of(seat)]


def _titles(grades: Grades) -> Row:
    return [each.title for each in grades.assignments]


def excel(seats: list[Seat], grades: Grades, separator: str = ",", point: str = ".") -> bytes:
    """With a byte-order mark, without which Excel misreads accents."""

    def rows() -> Iterator[Row]:
        headings = ["Name", "ID number", "LMS ID", "Username", "Email address", "Section"]
        yield [*headings, *map(_for_excel, _titles(grades))]
        for seat in seats:
            who = seat.name, seat.number, seat.lms_id, seat.username, seat.email, seat.section
            figures = [each.replace(".", point) for each in _figures(grades, seat)]
            yield [*map(_for_excel, who), *figures]

    return _csv(rows(), separator, "utf-8-sig")


def moodle(seats: list[Seat], grades: Grades) -> bytes:
    """Moodle gives up on a whole file for one row without an id, and reads “-” as no grade."""

    def rows() -> Iterator[Row]:
        yield ["Full name", "ID number", "Username", "Email address", *map(_text, _titles(grades))]
        for seat in list(filter(has_id, seats)) or seats:
            who = seat.name, seat.number or seat.lms_id, seat.username, seat.email
            yield [*map(_text, who), *[each or "-" for each in _figures(grades, seat)]]

    return _csv(rows())


def canvas(seats: list[Seat], grades: Grades) -> bytes:
    def rows() -> Iterator[Row]:
        titles = list(map(_text, _titles(grades)))
        yield ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *titles]
        yield ["Points Possible", "", "", "", "", *["100"] * len(titles)]
        for seat in seats:
            who = seat.name, seat.lms_id, seat.number, seat.username or seat.email, seat.section
            yield [*map(_text, who), *_figures(grades, seat)]

    return _csv(rows())


GRADEBOOKS: dict[str, Callable[[list[Seat], Grades], bytes]] = {
    "excel": excel,
    "excel-semicolons": lambda seats, grades: excel(seats, grades, ";", ","),
    "moodle": moodle,
    "canvas": canvas,
}


def claim_links(seats: list[Seat], site: str) -> bytes:
    def row(seat: Seat) -> Row:
        who = seat.name, seat.email, seat.username, seat.number or seat.lms_id
        return [*map(_for_excel, who), f"{site}/claim/{seat.claim}"]

    headings = ["Name", "Email address", "Username", "ID number", "Link"]
    return _csv([headings, *[row(seat) for seat in seats if seat.claim]], encoding="utf-8-sig")
