"""An exercise's page, and what is posted from it."""

from typing import Annotated, NamedTuple

from fastapi import APIRouter, HTTPException, Query, Request
from fastapi.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from sqlalchemy import Connection

from rungwise.accounts.logins import SignedOutError
from rungwise.bank.exercise import LAST_VARIANT, Exercise
from rungwise.learning.attempt import Attempt, Submission
from rungwise.learning.practice import Earlier
from rungwise.learning.progress import rung_after
from rungwise.learning.view import View
from rungwise.store.migrations import StoreError
from rungwise.text.markdown import phrase
from rungwise.web.sheet_form import SheetForm, read_sheet_form
from rungwise.web.site import Visit, Visitor
from rungwise.web.templating import render

router = APIRouter()

EXPIRED = "Not saved, because your session had expired."
UNAVAILABLE = "Not saved, because the server could not store it just now."


class Opened(NamedTuple):
    attempt: Attempt
    recent: list[Earlier]
    owner: str


@router.post("/learn/{ladder}/{name}")
async def submit(request: Request) -> Response:
    """Every check comes this way, so it does without dependency injection."""
    visit = Visit(request)
    exercise, fields = _exercise(visit, **request.path_params), await visit.form()
    if "variant" in request.query_params:
        fields.setdefault("_variant", request.query_params["variant"])
    form = read_sheet_form(fields, visit.by_script)
    if not visit.is_genuine(fields):
        return await _not_saved(visit, exercise, form, 403, EXPIRED)
    try:
        attempt, seed = await visit.database.write(_apply, visit, exercise, form)
    except SignedOutError:
        return await _not_saved(visit.as_stranger(), exercise, form, 403, EXPIRED)
    except StoreError:
        return await _not_saved(visit, exercise, form, 503, UNAVAILABLE)
    return _reply(visit, View(attempt), form, seed)


@router.get("/learn/{ladder}/{name}")
async def show(
    visit: Visitor,
    ladder: str,
    name: str,
    variant: Annotated[int | None, Query(ge=0, le=LAST_VARIANT)] = None,
) -> HTMLResponse:
    seed = None if variant is None else str(variant)
    return _page(
        visit, await visit.database.read(_open, visit, _exercise(visit, ladder, name), seed)
    )


@router.get("/learn/{ladder}/{name}/preview/{part}")
async def preview(
    visit: Visitor, ladder: str, name: str, part: str, text: str = ""
) -> HTMLResponse:
    exercise = _exercise(visit, ladder, name)
    previews = [each.preview(text, exercise.theory) for each in exercise.parts if each.id == part]
    return HTMLResponse(phrase("".join(previews)))


def _exercise(visit: Visit, ladder: str, name: str) -> Exercise:
    if exercise := visit.bank.everything.get(f"{ladder}/{name}"):
        return exercise
    raise HTTPException(404)


def _open(
    connection: Connection, visit: Visit, exercise: Exercise, seed: str | None, revision: str = ""
) -> Opened:
    """The variant that was asked for, or else the one that they last worked on."""
    practice = visit.practice(connection, exercise)
    recent = practice.recent()
    attempt = practice.open(seed or (recent[0].seed if recent else "0"), revision)
    return Opened(attempt, recent, visit.owner(connection))


def _apply(
    connection: Connection, visit: Visit, exercise: Exercise, form: SheetForm
) -> tuple[Attempt, str]:
    """The attempt as it now stands, and the variant to show next."""
    practice = visit.practice(connection, exercise, writing=True)
    seed = form.seed or next((each.seed for each in practice.recent()), "0")
    attempt = practice.open(seed, form.revision)
    practice.submit(attempt, form.submission)
    return attempt, practice.start_fresh(form.submission.key) if form.wants_new_numbers else seed


def _reply(visit: Visit, view: View, form: SheetForm, seed: str) -> Response:
    address = f"/learn/{view.id}?variant={seed}"
    if not visit.by_script:
        return RedirectResponse(address + _anchor(view, form), 303)
    if form.wants_new_numbers:
        return Response(headers={"X-Next-Page": address})
    context = {"view": view, "form": form, "next_rung": rung_after(visit.bank, view.id)}
    # Compressing so small a reply would cost more time than it saves.
    headers = {"Content-Encoding": "identity"}
    return HTMLResponse(render("exercise/reply.html", **context), headers=headers)


def _anchor(view: View, form: SheetForm) -> str:
    """Without JavaScript the page reloads, and should open where the student was."""
    submission = form.submission
    if form.wants_new_numbers:
        return ""
    place = view.place_of(submission.uncover, list(submission.checks))
    return f"#{place}" if place else ""


async def _not_saved(
    visit: Visit, exercise: Exercise, form: SheetForm, status: int, reason: str
) -> Response:
    """A script keeps the text and tries again. A plain form gets its text back, unmarked."""
    if visit.by_script:
        return PlainTextResponse(reason, status)
    opened = await visit.database.read(_open, visit, exercise, form.seed, form.revision)
    opened.attempt.submit(Submission(drafts=form.typed))
    return _page(visit, opened, status, reason)


def _page(visit: Visit, opened: Opened, status: int = 200, problem: str = "") -> HTMLResponse:
    view = View(opened.attempt, saved=not problem)
    return visit.page(
        "exercise/page.html",
        status,
        view=view,
        problem=problem,
        ladder=visit.bank.ladders.get(view.id.partition("/")[0]),
        next_rung=rung_after(visit.bank, view.id),
        earlier=[each for each in opened.recent if each.seed != view.seed],
        owner=opened.owner,
    )
