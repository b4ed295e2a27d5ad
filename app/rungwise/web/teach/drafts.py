"""Writing an exercise in the browser, trying it, and publishing it."""

from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse, JSONResponse, Response
from markupsafe import Markup
from sqlalchemy import Connection

from rungwise.bank.exercise import LAST_VARIANT
from rungwise.store import rows
from rungwise.store.class_tables import Draft, Edit, Publication
from rungwise.teaching import typed
from rungwise.teaching.authoring import drafts, publishing, vetting
from rungwise.teaching.authoring.vetting import Problem, Setting, Sound
from rungwise.teaching.classes import courses
from rungwise.teaching.typed import TeachingError
from rungwise.web.site import Number, Posted, Visit, Visitor, download, see
from rungwise.web.teach import TYPESETTING
from rungwise.web.teach.access import Authored, Instructor, id_in
from rungwise.web.teach.refusal import NO_REFUSAL, Refusal
from rungwise.web.templating import render

router = APIRouter(prefix="/teach", max_body_size=12 * drafts.LONGEST)

Variant = Annotated[int, Query(ge=0, le=LAST_VARIANT)]


@router.get("/exercises")
async def catalogue(visit: Visitor, account: Instructor) -> HTMLResponse:
    visit.site.jobs.warm_up(TYPESETTING)
    shared = await visit.database.read(publishing.shared_with, account.person)
    return visit.page("teach/exercises.html", bank=visit.bank, shared=shared)


@router.post("/drafts")
async def start(visit: Visitor, account: Instructor, form: Posted) -> Response:
    def copy(connection: Connection) -> int:
        if form["draft"]:
            own = rows.get(connection, Draft, id=id_in(form["draft"]), author=account.person)
            text = drafts.latest(connection, own.id).text
        else:
            text = publishing.text_of(connection, visit.site.library, account.person, form["copy"])
        return drafts.start(connection, account, text, visit.bank, visit.now.at)

    return see(f"/teach/drafts/{await visit.database.write(copy)}")


@router.get("/drafts/{draft}")
async def editor(visit: Visitor, draft: Authored, variant: Variant = 0) -> HTMLResponse:
    return await _editor(visit, draft, variant, NO_REFUSAL)


@router.get("/drafts/{draft}/preview")
async def preview(visit: Visitor, draft: Authored, variant: Variant = 0) -> Response:
    edit = await visit.database.read(drafts.latest, draft.id)
    shown = await _preview(visit, edit, variant)
    return JSONResponse(shown | {"listed": render("teach/problems.html", **shown)})


@router.post("/drafts/{draft}")
async def save(visit: Visitor, account: Instructor, draft: Authored, form: Posted) -> Response:
    """Every button of the editor saves first, so that none of them can lose what was typed."""
    seen, variant = id_in(form["seen"]), min(id_in(form["variant"] or "0"), LAST_VARIANT)
    try:
        edit = await visit.database.write(drafts.save, draft, form["text"], seen, visit.now.at)
    except TeachingError as error:
        return await _editor(visit, draft, variant, Refusal.of(visit, form, error))
    if visit.by_script:
        return JSONResponse({"seq": edit.seq})
    if form["do"] not in ("try", "publish"):
        return see(_as_chosen(draft, variant, form))
    tries = vetting.AS_IT_IS_TYPED if form["do"] == "try" else vetting.BEFORE_PUBLISHING
    sound, problems = await visit.site.jobs.run(
        "teaching.authoring.vetting:vet", edit.text, _setting(visit), tries
    )
    try:
        if sound is None:
            raise TeachingError("Mend the faults below first.")
        if form["do"] == "try":
            name = await visit.database.write(publishing.open_trial, edit, sound)
            return see(f"/learn/{name}?variant={variant}")
        await visit.database.write(_publish, account.person, edit, sound, form)
    except TeachingError as error:
        return await _editor(visit, draft, variant, Refusal.of(visit, form, error), problems)
    return see(f"{_as_chosen(draft, variant, form)}#published")


def _as_chosen(draft: Draft, variant: int, form: dict[str, str]) -> str:
    """The editor's address, with the choices that are not part of the text."""
    chosen = {"variant": variant, "course": form["course"][:10], "practice": form["practice"][:2]}
    return f"/teach/drafts/{draft.id}?{urlencode(chosen)}"


def _publish(
    connection: Connection, author: int, edit: Edit, sound: Sound, form: dict[str, str]
) -> None:
    course = courses.taught(connection, author, id_in(form["course"]))
    publishing.publish(connection, edit, sound, course.id, practice=bool(form["practice"]))


@router.post("/drafts/{draft}/withdraw")
async def withdraw(visit: Visitor, draft: Authored, form: Posted) -> Response:
    course = await visit.database.read(courses.taught, draft.author, id_in(form["course"]))
    await visit.database.write(publishing.withdraw, draft, course.id)
    return see(f"/teach/drafts/{draft.id}")


@router.post("/drafts/{draft}/restore")
async def restore(visit: Visitor, draft: Authored, form: Posted) -> Response:
    def bring_back(connection: Connection) -> None:
        old = rows.get(connection, Edit, draft=draft.id, seq=id_in(form["seq"]))
        drafts.save(connection, draft, old.text, 0, visit.now.at)

    await visit.database.write(bring_back)
    return see(f"/teach/drafts/{draft.id}")


@router.post("/drafts/{draft}/delete")
async def delete(visit: Visitor, draft: Authored, _form: Posted) -> Response:
    await visit.database.write(drafts.delete, draft)
    return see("/teach")


@router.get("/drafts/{draft}/{seq}.yaml")
async def as_file(visit: Visitor, draft: Authored, seq: Number) -> Response:
    """Edit 0 is the latest."""
    edit = await visit.database.read(
        lambda found: (
            rows.get(found, Edit, draft=draft.id, seq=seq)
            if seq
            else drafts.latest(found, draft.id)
        )
    )
    return download(edit.text, "application/yaml", f"{draft.title.lower()}.yaml")


def _setting(visit: Visit) -> Setting:
    return Setting(visit.site.library.worksheets, visit.bank.prefixes)


async def _preview(visit: Visit, edit: Edit, variant: int) -> dict[str, Any]:
    job = f"{TYPESETTING}:preview", edit.text, _setting(visit), variant
    html, problems = await visit.site.jobs.run(*job)
    return {"html": Markup(html), "problems": problems}


async def _editor(
    visit: Visit, draft: Draft, variant: int, refusal: Refusal, found: list[Problem] | None = None
) -> HTMLResponse:
    def look(connection: Connection) -> dict[str, Any]:
        return {
            "edit": drafts.latest(connection, draft.id),
            "edits": drafts.edits_of(connection, draft.id),
            "courses": courses.taught_by(connection, draft.author),
            "published": rows.matching(connection, Publication, exercise=draft.exercise),
            "owner": visit.owner(connection),
        }

    context = await visit.database.read(look)
    context |= await _preview(visit, context["edit"], variant)
    context |= {
        "problems": found or context["problems"],
        "zone": visit.zone if visit.zone in typed.zones(visit.zone) else "UTC",
        "chosen": refusal.form or dict(visit.request.query_params),
    }
    return refusal.page(visit, "teach/editor.html", draft=draft, variant=variant, **context)
