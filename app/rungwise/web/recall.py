"""The self-test checklist."""

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from sqlalchemy import Connection

from rungwise.accounts.guests import enrol, person_with
from rungwise.learning.recall import Outcome, checklist, outcomes_of, review
from rungwise.web.site import Visitor
from rungwise.web.templating import render

router = APIRouter()


@router.get("/recall")
async def show(visit: Visitor) -> HTMLResponse:
    def look(connection: Connection) -> dict[str, str]:
        return outcomes_of(connection, person_with(connection, visit.token))

    outcomes = await visit.database.read(look)
    ladders = [ladder for ladder in visit.bank.ladders.values() if ladder.cards]
    lists = [(ladder.file, checklist(ladder, outcomes)) for ladder in ladders]
    return visit.page("recall/page.html", lists=lists)


@router.post("/recall/{ladder}/{name}")
async def answer(visit: Visitor, ladder: str, name: str) -> Response:
    card, form = f"{ladder}/{name}", await visit.form()
    if card not in visit.bank.cards or form.get("outcome") not in list(Outcome):
        raise HTTPException(404, "There is no such card or answer.")
    visit.insist_genuine(form)

    def keep(connection: Connection) -> dict[str, str]:
        now = visit.site.clock()
        person = enrol(connection, visit.token, now)
        return review(connection, person, card, Outcome(form["outcome"]), now)

    outcomes = await visit.database.write(keep)
    if not visit.by_script:
        return RedirectResponse(f"/recall#card-{ladder}-{name}", 303)
    home = visit.bank.ladders[ladder]
    context = {"ladder": home.file, "cards": checklist(home, outcomes), "changed": card}
    return HTMLResponse(render("recall/reply.html", csrf=visit.csrf, **context))
