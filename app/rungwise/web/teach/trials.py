"""An instructor tries an assignment as a student."""

from fastapi import APIRouter
from fastapi.responses import Response

from rungwise.teaching.assignments import trials
from rungwise.web.site import Posted, SignedIn, Visitor, see
from rungwise.web.teach.access import Set, Taught, home_of

router = APIRouter(prefix="/teach/classes/{course}/assignments/{assignment}")


@router.post("/trial")
async def try_it(
    visit: Visitor, account: SignedIn, course: Taught, assignment: Set, form: Posted
) -> Response:
    if form["do"] == "end":
        await visit.database.write(trials.end, assignment, account.person)
        return see(f"{home_of(course)}/assignments/{assignment.id}")
    await visit.database.write(trials.begin, assignment, account.person, visit.now.at)
    return see(f"/assignments/{assignment.id}")
