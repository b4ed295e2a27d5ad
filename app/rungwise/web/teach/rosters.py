"""Bringing a roster: a look at what it would change, the change, and the links that follow."""

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse, Response
from sqlalchemy import Connection

from rungwise.datasets.errors import DataError
from rungwise.datasets.reading.layout import SEPARATOR_NAMES
from rungwise.store.class_tables import Course
from rungwise.teaching.classes import matching, roster, seats
from rungwise.teaching.classes.roster_file import MAX_BYTES, Roster
from rungwise.teaching.grades import exports
from rungwise.teaching.typed import TeachingError
from rungwise.web.refusals import SEND_AGAIN
from rungwise.web.site import FORM_OVERHEAD, Count, Posted, Visit, Visitor, download, see
from rungwise.web.teach import roster_form
from rungwise.web.teach.access import Taught, home_of, id_in
from rungwise.web.teach.refusal import NO_REFUSAL, Refusal
from rungwise.web.teach.roster_form import RosterForm
from rungwise.web.teach.students import list_page

router = APIRouter(prefix="/teach/classes/{course}")

STUDENT = "student:"  # in front of their seat's id, in the form


@router.post("/roster", max_body_size=MAX_BYTES + FORM_OVERHEAD)
async def preview(visit: Visitor, course: Taught) -> HTMLResponse:
    upload = await visit.upload(MAX_BYTES)
    if not upload.is_genuine:
        raise HTTPException(403, SEND_AGAIN)
    brought = RosterForm.brought(upload.content, "" if upload.name else upload.pasted)
    try:
        return await _preview(visit, course, brought, await _read(visit, brought))
    except (TeachingError, DataError) as error:
        return await list_page(visit, course, Refusal.of(visit, {"pasted": upload.pasted}, error))


@router.post("/roster/confirm", max_body_size=roster_form.LARGEST + 10 * FORM_OVERHEAD)
async def confirm(visit: Visitor, course: Taught, form: Posted) -> Response:
    """Only students who were shown are imported. A correction leads to another preview."""
    brought = RosterForm.posted(form)
    try:
        read = await _read(visit, brought)
    except (TeachingError, DataError) as error:
        refusal = Refusal.of(visit, {"pasted": brought.pasted}, error)
        return await list_page(visit, course, refusal)
    if form["do"] or form["keep"] or form["drop"] or read.problem:
        return await _preview(visit, course, brought, read)
    if form["seen"] != roster_form.fingerprint(read.entries):
        return await _preview(visit, course, brought, read, is_changed=True)
    await visit.database.write(roster.apply, course.id, read.entries)
    return see(f"{home_of(course)}/students#imported")


async def _read(visit: Visit, brought: RosterForm) -> Roster:
    if not brought.content.strip():
        raise TeachingError("There was no roster. Choose a file, or paste a list.")
    job = "teaching.classes.roster_file:read_roster"
    read: Roster = await visit.site.jobs.run(job, brought.content, brought.corrections)
    return read


async def _preview(
    visit: Visit, course: Course, brought: RosterForm, read: Roster, is_changed: bool = False
) -> HTMLResponse:
    problem, matches = read.problem, []
    try:
        if not problem:
            matches = await visit.database.read(roster.match, course.id, read.entries)
    except TeachingError as error:
        problem = str(error)
    return visit.page(
        "teach/roster.html",
        400 if problem else 200,
        course=course,
        form=brought,
        roster=read,
        problem=problem,
        matches=matches,
        seen=roster_form.fingerprint(read.entries),
        is_changed=is_changed,
        separators=SEPARATOR_NAMES,
    )


@router.get("/matches")
async def propose(visit: Visitor, course: Taught, page: Count = 0) -> HTMLResponse:
    return await _matches(visit, course, NO_REFUSAL, page)


@router.post("/matches")
async def match(visit: Visitor, course: Taught, form: Posted, page: Count = 0) -> Response:
    pairs = [
        (id_in(name.removeprefix(STUDENT)), id_in(place))
        for name, place in form.items()
        if name.startswith(STUDENT) and place
    ]
    try:
        await visit.database.write(matching.confirm, course.id, pairs)
    except TeachingError as error:
        return await _matches(visit, course, Refusal.of(visit, form, error), page)
    return see(f"{home_of(course)}/matches")


async def _matches(visit: Visit, course: Course, refusal: Refusal, page: int) -> HTMLResponse:
    def look(connection: Connection) -> HTMLResponse:
        found = matching.unmatched(connection, course.id)
        return refusal.page(visit, "teach/matches.html", course=course, found=found, page=page)

    return await visit.database.read(look)


@router.get("/claim-links.csv")
async def claim_links(visit: Visitor, course: Taught) -> Response:
    everyone = await visit.database.read(seats.seats_of, course.id)
    links = exports.claim_links(everyone, visit.origin)
    return download(links, "text/csv", f"{course.title} claim links.csv")
