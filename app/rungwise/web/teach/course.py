"""The shape of a course: its ladders, and what its assignments weigh in its total."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, Response
from sqlalchemy import Connection

from rungwise.learning.guidance.syllabus import Syllabus
from rungwise.store.class_tables import Course
from rungwise.teaching.assignments.planning import assignments_of
from rungwise.teaching.classes import ladders
from rungwise.teaching.grades import totals
from rungwise.teaching.grades.changes import Author
from rungwise.teaching.typed import TeachingError
from rungwise.web.site import Posted, Visit, Visitor, see
from rungwise.web.teach.access import Taught, Teaching, home_of
from rungwise.web.teach.refusal import NO_REFUSAL, Refusal

router = APIRouter(prefix="/teach/classes/{course}")


@router.get("/settings/ladders")
async def show_ladders(visit: Visitor, course: Taught) -> HTMLResponse:
    return _ladders_page(visit, course, NO_REFUSAL)


@router.post("/settings/ladders")
async def arrange(visit: Visitor, course: Taught, form: Posted) -> Response:
    chosen, before = Syllabus(), Syllabus.read(course.ladders)
    try:
        if form["do"] != "reset":
            chosen = ladders.from_form(form, before, visit.bank)
    except TeachingError as error:
        return _ladders_page(visit, course, Refusal.of(visit, form, error))
    await visit.database.write(ladders.save, course.id, chosen)
    return see(f"{home_of(course)}/settings/ladders#saved")


def _ladders_page(visit: Visit, course: Course, refusal: Refusal) -> HTMLResponse:
    syllabus = Syllabus.read(course.ladders)
    return refusal.page(
        visit,
        "teach/ladders.html",
        course=course,
        ladders=syllabus.arrange(visit.bank),
        form=_as_typed(ladders.as_form(syllabus, visit.bank), refusal),
    )


def _as_typed(saved: dict[str, str], refusal: Refusal) -> dict[str, str]:
    """A box that was unticked is missing from a refused form, and must stay unticked."""
    if not refusal.problem:
        return saved
    return {name: refusal.form.get(name, "" if was == "on" else was) for name, was in saved.items()}


@router.get("/gradebook/total")
async def show_weights(visit: Visitor, course: Taught) -> HTMLResponse:
    return await _total_page(visit, course, NO_REFUSAL)


@router.post("/gradebook/total")
async def weigh(visit: Visitor, me: Teaching, form: Posted) -> Response:
    course, author = me.course, Author(me.name, visit.now.at)
    try:
        await visit.database.write(totals.change, course.id, form, author)
    except TeachingError as error:
        return await _total_page(visit, course, Refusal.of(visit, form, error))
    return see(f"{home_of(course)}/gradebook")


async def _total_page(visit: Visit, course: Course, refusal: Refusal) -> HTMLResponse:
    def look(connection: Connection) -> HTMLResponse:
        listed = assignments_of(connection, course.id)
        form = _as_typed(totals.as_form(connection, course, listed), refusal)
        return refusal.page(visit, "teach/total.html", course=course, assignments=listed, form=form)

    return await visit.database.read(look)
