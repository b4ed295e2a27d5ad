"""A student's progress, their choice of ladders, testing out, and a set to revise."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse, Response
from sqlalchemy import Connection

from rungwise.learning.attempts.attempt import Standing
from rungwise.learning.guidance import revising, testing_out
from rungwise.learning.guidance.advice import next_step
from rungwise.learning.guidance.past import PAGE, past_attempts
from rungwise.learning.guidance.progress import choose_ladders
from rungwise.learning.guidance.revising import Problem
from rungwise.learning.guidance.syllabus import ladders_for
from rungwise.learning.mastery import habits
from rungwise.web.home import ladder_named
from rungwise.web.site import Count, Posted, Visit, Visitor, see

router = APIRouter()


@router.get("/progress")
async def show(visit: Visitor, page: Count = 0) -> HTMLResponse:
    def look(connection: Connection) -> dict[str, Any]:
        person, progress = visit.person(connection), visit.progress(connection)
        commonest = progress.habits[: habits.MOST_SHOWN]
        return {
            "progress": progress,
            "advice": next_step(progress),
            "habits": [(each, habits.has_stopped(connection, person, each)) for each in commonest],
            "past": past_attempts(connection, person, page),
        }

    context = await visit.database.read(look)
    return visit.page("progress.html", page=page, per_page=PAGE, **context)


@router.post("/progress")
async def choose(visit: Visitor) -> Response:
    form = await visit.genuine_form()
    ticked = [name for name in visit.bank.ladders if form.get(f"ladder-{name}")]

    def keep(connection: Connection) -> None:
        person = visit.enrol(connection)
        # They were not asked about those that their class hides, which it may show next week.
        shown = ladders_for(connection, visit.bank, person)
        unasked = [name for name in visit.bank.ladders if name not in shown and name not in ticked]
        choose_ladders(connection, person, ticked and ticked + unasked)

    await visit.database.write(keep)
    return see("/progress")


@router.post("/test-out/{ladder}")
async def test_out(visit: Visitor, ladder: str, form: Posted) -> Response:
    chosen = ladder_named(visit, ladder)

    def begin(connection: Connection) -> str:
        progress = visit.progress(connection)
        offer = progress.test_for(progress.ladders.get(ladder, chosen))
        if offer is None:  # since the page was shown
            return "/"
        practice = visit.practice(connection, offer.sheet, writing=True)
        return f"/learn/{offer.sheet.id}?variant={testing_out.begin(practice, offer, form['_key'])}"

    return see(await visit.database.write_own(begin))


@router.get("/revise")
async def revise(visit: Visitor, do: Annotated[list[str], Query(max_length=30)] = []) -> Response:  # noqa: B006
    """The revision set that the address names, or else their own until they have finished it."""
    problems = revising.problems_named(visit.bank, do)
    if not do and (own := await visit.database.read(_unfinished, visit) or await _new_set(visit)):
        return see(address_of_set(own))
    standings = await visit.database.read(_standings, visit, problems)
    return visit.page("revise.html", tasks=list(zip(problems, standings, strict=True)))


@router.post("/revise")
async def another_set(visit: Visitor) -> Response:
    await visit.genuine_form()
    return see(address_of_set(await _new_set(visit)))


def address_of_set(problems: list[Problem]) -> str:
    return ("/revise?" + "&".join(f"do={each}" for each in problems)).rstrip("?")


async def _new_set(visit: Visit) -> list[Problem]:
    def keep(connection: Connection, problems: list[Problem]) -> None:
        revising.keep(connection, visit.person(connection, lock=True), problems)

    if problems := revising.new_set(await visit.database.read(visit.progress)):
        await visit.database.write_own(keep, problems)
    return problems


def _unfinished(connection: Connection, visit: Visit) -> list[Problem]:
    kept = revising.kept_set(connection, visit.bank, visit.person(connection))
    return kept if {"", Standing.STARTED} & set(_standings(connection, visit, kept)) else []


def _standings(connection: Connection, visit: Visit, problems: list[Problem]) -> list[str]:
    return [visit.practice(connection, exercise).standing(seed) for exercise, seed in problems]
