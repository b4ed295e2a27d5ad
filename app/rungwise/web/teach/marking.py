"""Marking by hand, and the gradebook."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, Response
from sqlalchemy import Connection

from rungwise.store import rows
from rungwise.store.class_tables import Assignment, Course, Seat
from rungwise.store.rows import MissingError
from rungwise.teaching import grades, seats, sheets, working, written
from rungwise.teaching.exports import GRADEBOOKS
from rungwise.teaching.grades import Grades
from rungwise.teaching.scope import scope_of
from rungwise.web.site import Number, Posted, Visitor, download, see
from rungwise.web.teach.access import Instructor, Seated, Taught, home_of, id_in

router = APIRouter(prefix="/teach/classes/{course}")


@router.get("/marking")
async def queue(visit: Visitor, course: Taught) -> HTMLResponse:
    library, now = visit.site.library, visit.now.at
    waiting = await visit.database.read(written.queue, library, course.id, now)
    count = await visit.database.read(written.count_waiting, course.id, now)
    return visit.page("teach/marking.html", course=course, waiting=waiting, count=count)


@router.post("/students/{seat}/attempts/{attempt}/mark")
async def mark(
    visit: Visitor, course: Taught, seat: Seated, attempt: Number, form: Posted
) -> Response:
    def give(connection: Connection) -> None:
        scope = scope_of(connection, visit.site.library, course.id)
        working.visible(connection, scope, seat.person, attempt)
        written.mark(
            connection, attempt, *[form[n] for n in ("part", "seen", "percent", "comment")]
        )

    await visit.database.write(give)
    if visit.by_script:
        return Response()
    return see(f"{home_of(course)}/marking" if form["queue"] else _back(course, seat, attempt))


@router.post("/students/{seat}/override")
async def override(
    visit: Visitor, account: Instructor, course: Taught, seat: Seated, form: Posted
) -> Response:
    grade = id_in(form["task"]), form["percent"], form["reason"]
    await visit.database.write(grades.override, seat, *grade, account.name, visit.now.at)
    return see(_back(course, seat, id_in(form["attempt"] or "0")))


@router.post("/students/{seat}/reopen")
async def reopen(visit: Visitor, course: Taught, seat: Seated, form: Posted) -> Response:
    site, task = visit.site, id_in(form["task"])

    def give_back(connection: Connection) -> None:
        sheet = sheets.sheet_for(connection, site.library, seat.person, task, visit.now)
        rows.get(connection, Assignment, id=sheet.assignment, course=course.id)
        sheets.reopen(sheet)

    await visit.database.write(give_back)
    return see(_back(course, seat, 0))


def _back(course: Course, seat: Seat, attempt: int) -> str:
    return f"{home_of(course)}/students/{seat.id}" + (f"/attempts/{attempt}" if attempt else "")


@router.get("/gradebook")
async def gradebook(visit: Visitor, course: Taught) -> HTMLResponse:
    def look(connection: Connection) -> HTMLResponse:
        everyone = seats.seats_of(connection, course.id)
        return visit.page(
            "teach/gradebook.html",
            course=course,
            seats=everyone,
            grades=Grades(connection, course.id, everyone, visit.now.at),
            without_id=sum(not seats.has_id(each) for each in everyone),
            to_mark=written.count_waiting(connection, course.id, visit.now.at),
        )

    return await visit.database.read(look)


@router.get("/gradebook/{kind}.csv")
async def export(visit: Visitor, course: Taught, kind: str) -> Response:
    if kind not in GRADEBOOKS:
        raise MissingError

    def write_out(connection: Connection) -> bytes:
        everyone = seats.seats_of(connection, course.id)
        return GRADEBOOKS[kind](everyone, Grades(connection, course.id, everyone, visit.now.at))

    return download(await visit.database.read(write_out), "text/csv", f"{course.title} {kind}.csv")
