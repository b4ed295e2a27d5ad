"""Recall cards: those that are due, one at a time, or a whole ladder's as a checklist."""

import asyncio
from typing import Any

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse, Response
from sqlalchemy import Connection

from rungwise.accounts.rates import REVIEWS
from rungwise.engine.verdicts import Verdict
from rungwise.learning import recall
from rungwise.learning.deck import Deck
from rungwise.learning.recall import Outcome
from rungwise.web.site import Visit, Visitor, download, see
from rungwise.web.templating import render

router = APIRouter(prefix="/recall")

_GRADES = {Verdict.RIGHT: Outcome.KNEW, Verdict.WRONG: Outcome.MISSED}


@router.get("")
async def due_cards(visit: Visitor) -> HTMLResponse:
    return visit.page("recall/due.html", deck=await _deck(visit), marked=None)


@router.get("/rungwise.apkg")
async def for_anki(visit: Visitor) -> Response:
    from rungwise.bank.anki import anki_deck  # slow to load, and seldom wanted

    return download(await asyncio.to_thread(anki_deck, visit.bank), "application/octet-stream")


@router.get("/{name}")
async def checklist(visit: Visitor, name: str) -> HTMLResponse:
    if name not in visit.bank.ladders:
        raise HTTPException(404)
    deck, owner = await _deck(visit), await visit.database.read(visit.owner)
    return visit.page(
        "recall/checklist.html", deck=deck, ladder=visit.bank.ladders[name], owner=owner
    )


@router.post("/{ladder}/{name}")
async def answer(visit: Visitor, ladder: str, name: str) -> Response:
    card, form = f"{ladder}/{name}", await visit.genuine_form()
    wanted, seen = form.get("outcome", ""), form.get("seen", "")
    known = wanted in [*Outcome, "undo", "calculated"] and seen.isascii() and seen.isdigit()
    if card not in visit.bank.cards or not known or len(seen) > 9:
        raise HTTPException(404, "There is no such card or answer.")
    deck, marked = await visit.database.write_own(
        _apply, visit, card, wanted, int(seen), form.get("typed", "")
    )
    if marked:
        return visit.page("recall/due.html", deck=deck, marked=marked)
    if visit.by_script:
        context = {"deck": deck, "ladder": visit.bank.ladders[ladder], "card": deck.shown(card)}
        return HTMLResponse(render("recall/reply.html", csrf=visit.csrf, **context))
    listed = form.get("view") == "checklist"
    return see(f"/recall/{ladder}#card-{ladder}-{name}" if listed else "/recall")


def _apply(
    connection: Connection, visit: Visit, card: str, wanted: str, seen: int, typed: str
) -> tuple[Deck, dict[str, Any] | None]:
    """The deck as it now stands, and for a calculation, how it was marked."""
    person, marked = visit.enrol(connection), None
    REVIEWS.spend(connection, person, visit.now.at)
    before = visit.progress(connection).deck
    shown = before.shown(card)
    if wanted == "undo":
        recall.undo(connection, person, card, seen)
    elif wanted != "calculated":
        recall.review(connection, person, card, Outcome(wanted), seen, visit.now)
    elif shown.calculates and shown.review == seen and not shown.answer:
        mark, answer = before.mark(card, typed)
        if grade := _GRADES.get(mark.verdict):
            recall.review(connection, person, card, grade, seen, visit.now)
        marked = {"card": shown, "mark": mark, "typed": typed, "answer": answer if grade else ""}
    return visit.progress(connection).deck, marked


async def _deck(visit: Visit) -> Deck:
    return (await visit.database.read(visit.progress)).deck
