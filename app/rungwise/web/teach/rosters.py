"""Bringing a roster: a look at what it would change, the change, and the links that follow."""

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse, Response
from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection

from rungwise.datasets.errors import DataError
from rungwise.store.class_tables import Course
from rungwise.teaching import exports, matching, roster, seats
from rungwise.teaching.roster_file import MAX_BYTES, Entry
from rungwise.teaching.typed import MOST_SEATS, TeachingError
from rungwise.web.refusals import DAMAGED, SEND_AGAIN
from rungwise.web.site import FORM_OVERHEAD, Count, Posted, Visit, Visitor, download, see
from rungwise.web.teach.access import Taught, home_of, id_in
from rungwise.web.teach.refusal import NO_REFUSAL, Refusal
from rungwise.web.teach.students import list_page

router = APIRouter(prefix="/teach/classes/{course}")

# The entries go to the preview and come back with its form, so nothing is kept until then.
_ENTRIES = TypeAdapter(list[Entry])
STUDENT = "student:"  # in front of their seat's id, in the form


@router.post("/roster", max_body_size=MAX_BYTES + FORM_OVERHEAD)
async def preview(visit: Visitor, course: Taught) -> HTMLResponse:
    upload = await visit.upload(MAX_BYTES)
    if not upload.is_genuine:
        raise HTTPException(403, SEND_AGAIN)
    try:
        return await _preview(visit, course, upload.content)
    except (TeachingError, DataError) as error:
        return await list_page(visit, course, Refusal.of(visit, {"pasted": upload.pasted}, error))


async def _preview(visit: Visit, course: Course, content: bytes) -> HTMLResponse:
    if not content.strip():
        raise TeachingError("There was no roster. Choose a file, or paste a list.")
    entries = await visit.site.jobs.run("teaching.roster_file:read_roster", content)
    matches = await visit.database.read(roster.match, course.id, entries)
    carried = _ENTRIES.dump_json(entries).decode()
    return visit.page("teach/roster.html", course=course, matches=matches, carried=carried)


@router.post("/roster/confirm", max_body_size=MAX_BYTES)
async def confirm(visit: Visitor, course: Taught, form: Posted) -> Response:
    try:
        entries = _ENTRIES.validate_json(form["entries"])[:MOST_SEATS]
    except ValidationError:
        raise HTTPException(400, DAMAGED) from None
    await visit.database.write(roster.apply, course.id, entries)
    return see(f"{home_of(course)}/students#imported")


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
