"""Marking by hand, and the gradebook."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, Response
from markupsafe import Markup
from sqlalchemy import Connection

from rungwise.store import rows
from rungwise.store.class_tables import Assignment, Course, Seat, Task
from rungwise.store.rows import MissingError
from rungwise.teaching.assignments import planning, sheets, student_working
from rungwise.teaching.assignments.visible_work import scope_of
from rungwise.teaching.grades import grading, written
from rungwise.teaching.grades.exports import GRADEBOOKS
from rungwise.teaching.typed import TeachingError
from rungwise.web.site import Number, Posted, Visitor, download, see
from rungwise.web.teach import gradebook
from rungwise.web.teach.access import Instructor, Seated, Taught, home_of, id_in
from rungwise.web.teach.refusal import Refusal
from rungwise.web.teach.students import student_page, working_page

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
        student_working.visible(connection, scope, seat.person, attempt)
        written.mark(
            connection, attempt, *[form[n] for n in ("part", "seen", "percent", "comment")]
        )

    try:
        await visit.database.write(give)
    except TeachingError as error:
        return await working_page(visit, course, seat, attempt, Refusal.of(visit, form, error))
    if visit.by_script:
        return Response()
    return see(f"{home_of(course)}/marking" if form["queue"] else _back(course, seat, attempt))


@router.post("/students/{seat}/override")
async def override(
    visit: Visitor, account: Instructor, course: Taught, seat: Seated, form: Posted
) -> Response:
    grade = id_in(form["task"]), form["percent"], form["reason"]
    attempt = id_in(form["attempt"] or "0")
    try:
        await visit.database.write(grading.override, seat, *grade, account.name, visit.now.at)
    except TeachingError as error:
        refusal = Refusal.of(visit, form, error)
        if attempt:
            return await working_page(visit, course, seat, attempt, refusal)
        return await student_page(visit, course, seat, refusal)
    return see(_back(course, seat, attempt))


@router.post("/students/{seat}/reopen")
async def reopen(visit: Visitor, course: Taught, seat: Seated, form: Posted) -> Response:
    site, task = visit.site, id_in(form["task"])

    def give_back(connection: Connection) -> None:
        assignment = rows.get(connection, Task, id=task).assignment
        rows.get(connection, Assignment, id=assignment, course=course.id)
        if form["until"].strip():
            planning.extend(connection, course, seat, assignment, form["until"])
        sheets.reopen(sheets.sheet_for(connection, site.library, seat.person, task, visit.now))

    try:
        await visit.database.write(give_back)
    except TeachingError as error:
        return await student_page(visit, course, seat, Refusal.of(visit, form, error))
    return see(_back(course, seat, 0))


def _back(course: Course, seat: Seat, attempt: int) -> str:
    return f"{home_of(course)}/students/{seat.id}" + (f"/attempts/{attempt}" if attempt else "")


@router.get("/gradebook")
async def show_grades(visit: Visitor, course: Taught) -> HTMLResponse:
    html = await visit.site.jobs.read(visit.database, gradebook.as_html, course.id, visit.now.at)
    return visit.page("teach/gradebook.html", course=course, grades=Markup(html))


@router.get("/gradebook/{kind}.csv")
async def export(visit: Visitor, course: Taught, kind: str) -> Response:
    if kind not in GRADEBOOKS:
        raise MissingError
    job = gradebook.as_file, course.id, kind, visit.now.at
    content = await visit.site.jobs.read(visit.database, *job)
    return download(content, "text/csv", f"{course.title} {kind}.csv")
