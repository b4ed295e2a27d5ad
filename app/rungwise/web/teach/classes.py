"""An instructor's classes: making one, its page, and its settings."""

from datetime import timedelta

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, Response
from sqlalchemy import Connection

from rungwise.accounts.people import Account
from rungwise.store import rows
from rungwise.store.class_tables import Course, Draft
from rungwise.teaching import deleting, typed
from rungwise.teaching.assignments.visible_work import scope_of
from rungwise.teaching.classes import courses, instructors
from rungwise.teaching.reports.briefing import briefing
from rungwise.teaching.typed import TeachingError
from rungwise.web.closing import settle_class
from rungwise.web.site import Count, Posted, Visit, Visitor, see
from rungwise.web.teach import TYPESETTING
from rungwise.web.teach.access import Instructor, Taught, home_of, id_in
from rungwise.web.teach.refusal import NO_REFUSAL, Refusal

router = APIRouter(prefix="/teach")

WEEK = "week"


@router.get("")
async def home(visit: Visitor, account: Instructor) -> HTMLResponse:
    return await _home(visit, account, NO_REFUSAL)


async def _home(visit: Visit, account: Account, refusal: Refusal) -> HTMLResponse:
    def look(connection: Connection) -> HTMLResponse:
        return refusal.page(
            visit,
            "teach/home.html",
            courses=courses.taught_by(connection, account.person),
            drafts=rows.matching(connection, Draft, author=account.person)[::-1],
            zones=typed.zones(visit.zone),
            zone=visit.zone,
        )

    visit.site.jobs.warm_up(TYPESETTING)
    return await visit.database.read(look)


@router.post("/classes")
async def start(visit: Visitor, account: Instructor, form: Posted) -> Response:
    described = form["title"], form["zone"]
    try:
        course = await visit.database.write(courses.start, account.person, *described)
    except TeachingError as error:
        return await _home(visit, account, Refusal.of(visit, form, error))
    return see(home_of(course))


@router.get("/classes/{course}")
async def show(
    visit: Visitor, course: Taught, about: str = "", exercise: str = "", page: Count = 0
) -> HTMLResponse:
    since = visit.now.at - timedelta(days=7) if about == WEEK else None
    assignment = id_in(about) if about not in ("", WEEK) else None

    def look(connection: Connection) -> HTMLResponse:
        scope = scope_of(connection, visit.site.library, course.id, assignment, since)
        found = briefing(connection, visit.site.library, scope, exercise, page, visit.now.at)
        context = {"course": course, "about": about, "page": page, "origin": visit.origin}
        return visit.page("teach/class.html", 200, found=found, bank=visit.bank, **context)

    await settle_class(visit.site, course.id)
    return await visit.database.read(look)


@router.get("/classes/{course}/settings")
async def settings(visit: Visitor, course: Taught) -> HTMLResponse:
    return await _settings(visit, course, NO_REFUSAL)


async def _settings(visit: Visit, course: Course, refusal: Refusal) -> HTMLResponse:
    teachers = await visit.database.read(courses.teachers_of, course.id)
    zones = typed.zones(course.zone)
    return refusal.page(visit, "teach/settings.html", course=course, teachers=teachers, zones=zones)


@router.post("/classes/{course}/settings")
async def describe(visit: Visitor, course: Taught, form: Posted) -> Response:
    try:
        await visit.database.write(courses.describe, course.id, form["title"], form["zone"])
    except TeachingError as error:
        return await _settings(visit, course, Refusal.of(visit, form, error))
    return see(f"{home_of(course)}/settings#saved")


@router.post("/classes/{course}/code")
async def change_code(visit: Visitor, course: Taught, form: Posted) -> Response:
    await visit.database.write(courses.set_joining, course.id, form["joining"] == "open")
    return see(f"{home_of(course)}/students")


@router.post("/classes/{course}/dismiss")
async def dismiss(visit: Visitor, account: Instructor, course: Taught, form: Posted) -> Response:
    person = id_in(form["person"])
    await visit.database.write(courses.dismiss, course, person)
    return see("/teach" if person == account.person else f"{home_of(course)}/settings")


@router.post("/classes/{course}/delete")
async def delete(visit: Visitor, course: Taught, form: Posted) -> Response:
    try:
        await visit.database.write(deleting.delete_course, course, form["title"])
    except TeachingError as error:
        return await _settings(visit, course, Refusal.of(visit, form, error))
    return see("/teach")


@router.post("/invitations")
async def invite(visit: Visitor, _account: Instructor, _form: Posted) -> HTMLResponse:
    return await _invitation(visit, None, "It makes them an instructor, with classes of their own.")


@router.post("/classes/{course}/invitations")
async def invite_to_class(visit: Visitor, course: Taught, _form: Posted) -> HTMLResponse:
    return await _invitation(visit, course.id, f"It makes them an instructor of {course.title}.")


async def _invitation(visit: Visit, course: int | None, does: str) -> HTMLResponse:
    token = await visit.database.write(instructors.invite, course, visit.now.at)
    return visit.page(
        "teach/link.html",
        heading="An invitation",
        link=f"{visit.origin}/invite/{token}",
        does=f"Send this to your colleague alone. {does}",
        days=instructors.INVITATION_LASTS.days,
    )
