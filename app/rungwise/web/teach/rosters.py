"""Bringing a roster: a look at what it would change, the change, and the links that follow."""

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse, Response
from pydantic import TypeAdapter, ValidationError

from rungwise.teaching import exports, roster, seats
from rungwise.teaching.roster_file import MAX_BYTES, Entry
from rungwise.teaching.typed import MOST_SEATS, TeachingError
from rungwise.web.refusals import DAMAGED, SEND_AGAIN
from rungwise.web.site import FORM_OVERHEAD, Posted, Visitor, download, see
from rungwise.web.teach.access import Taught, home_of

router = APIRouter(prefix="/teach/classes/{course}")

# The entries go to the preview and come back with its form, so nothing is kept until then.
_ENTRIES = TypeAdapter(list[Entry])


@router.post("/roster", max_body_size=MAX_BYTES + FORM_OVERHEAD)
async def preview(visit: Visitor, course: Taught) -> HTMLResponse:
    upload = await visit.upload(MAX_BYTES)
    if not upload.is_genuine:
        raise HTTPException(403, SEND_AGAIN)
    if not upload.content.strip():
        raise TeachingError("There was no roster. Choose a file, or paste a list.")
    entries = await visit.site.jobs.run("teaching.roster_file:read_roster", upload.content)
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


@router.get("/claim-links.csv")
async def claim_links(visit: Visitor, course: Taught) -> Response:
    everyone = await visit.database.read(seats.seats_of, course.id)
    links = exports.claim_links(everyone, visit.origin)
    return download(links, "text/csv", f"{course.title} claim links.csv")
