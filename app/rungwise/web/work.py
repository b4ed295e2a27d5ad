"""An assignment as its student meets it: the rules, the sheets, and the grade."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Depends, Request
from fastapi.responses import HTMLResponse, Response
from sqlalchemy import Connection

from rungwise.learning.attempts.assigned import Assigned
from rungwise.learning.attempts.attempt import Attempt
from rungwise.store import rows
from rungwise.store.backend import StoreError
from rungwise.store.class_tables import Written
from rungwise.store.rows import MissingError
from rungwise.teaching.assignments.sheets import AssignedSheet, sheet_for
from rungwise.teaching.grades import open_sheets, submitting
from rungwise.teaching.grades.set_work import set_work
from rungwise.web.closing import settle_own
from rungwise.web.sheet_form import SheetForm
from rungwise.web.sheet_handler import Opened, SheetHandler
from rungwise.web.site import LARGEST_ID, Number, SignedIn, Visit, Visitor

router = APIRouter()


class AssignedHandler(SheetHandler):
    template = "exercise/assigned.html"

    def __init__(self, visit: Visit, task: int) -> None:
        super().__init__(visit)
        self.task, self.address = task, f"/work/{task}"
        self.unnoted: set[str] = set()  # the points of the sheet that it has opened

    def sheet(self, connection: Connection, person: int | None) -> AssignedSheet:
        return sheet_for(connection, self.library, person, self.task, self.visit.now)

    def open(self, connection: Connection, seed: str | None, revision: str) -> Opened:
        person = self.visit.signed_in(connection).person
        practice, seed, assignment = self.sheet(connection, person)
        attempt = practice.open(seed)
        self.unnoted = open_sheets.unnoted(connection, attempt, self.task, person)
        work = set_work(connection, self.library, person, assignment, self.visit.now.at)
        context: dict[str, Any] = {"address": self.address, "work": work, "task": self.task}
        context["is_late"] = work.grade.deadline.is_past_due(self.visit.now.at)
        assert isinstance(attempt, Assigned)
        context["marked"] = (
            rows.matching(connection, Written, attempt=attempt.id) if attempt.is_over else []
        )
        return Opened(attempt, context | {"owner": self.visit.owner(connection)})

    def apply(self, connection: Connection, form: SheetForm) -> tuple[Attempt, str]:
        sheet = self.sheet(connection, self.visit.person(connection, lock=True))
        return submitting.submit(sheet, form.revision, form.submission), self.address

    def note_points(self, connection: Connection) -> None:
        person = self.visit.signed_in(connection).person
        open_sheets.note(connection, self.unnoted, self.task, person)


async def submit(request: Request) -> Response:
    """Takes an assigned sheet's post. `web/app.py` routes to it."""
    if request.path_params["task"] > LARGEST_ID:
        raise MissingError
    return await AssignedHandler(Visit(request), request.path_params["task"]).submit()


@router.get("/work/{task}", dependencies=[Depends(settle_own)])
async def show(visit: Visitor, task: Number) -> HTMLResponse:
    handler = AssignedHandler(visit, task)
    page = await handler.show()
    if handler.unnoted:
        with suppress(StoreError):  # a sheet can be read on a full disk
            await visit.database.write(handler.note_points)
    return page


@router.get("/work/{task}/preview/{part}")
async def preview(
    visit: Visitor, account: SignedIn, task: Number, part: str, text: str = ""
) -> HTMLResponse:
    handler = AssignedHandler(visit, task)
    sheet = await visit.database.read(handler.sheet, account.person)
    return handler.preview(sheet.practice.exercise, part, text)


@router.get("/assignments/{assignment}", dependencies=[Depends(settle_own)])
async def overview(visit: Visitor, account: SignedIn, assignment: Number) -> HTMLResponse:
    library, now = visit.site.library, visit.now.at
    work = await visit.database.read(set_work, library, account.person, assignment, now)
    return visit.page("classes/assignment.html", work=work)
