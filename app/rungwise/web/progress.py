"""A student's progress, their choice of ladders, and a set to revise."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse, Response
from sqlalchemy import Connection

from rungwise.learning import habits
from rungwise.learning.advice import fresh_seed, next_step, revision_set
from rungwise.learning.progress import PAGE, choose_ladders, past_attempts
from rungwise.web.site import Count, Visitor, see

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
    ladders = [name for name in visit.bank.ladders if form.get(f"ladder-{name}")]
    await visit.database.write(
        lambda connection: choose_ladders(connection, visit.enrol(connection), ladders)
    )
    return see("/progress")


@router.get("/revise")
async def revise(visit: Visitor, do: Annotated[list[str], Query(max_length=30)] = []) -> Response:  # noqa: B006
    """The set is in the address, so it stays the same while it is worked through."""
    if not do:
        chosen = revision_set(await visit.database.read(visit.progress))
        if chosen:
            query = "&".join(f"do={each.id}:{fresh_seed()}" for each in chosen)
            return see(f"/revise?{query}")
    pairs = [
        (visit.bank.exercises.get(name), seed)
        for name, _, seed in (each.partition(":") for each in do)
    ]
    tasks = [(exercise, seed) for exercise, seed in pairs if exercise and seed.isdecimal()]

    def look(connection: Connection) -> list[str]:
        return [visit.practice(connection, exercise).standing(seed) for exercise, seed in tasks]

    return visit.page(
        "revise.html", tasks=list(zip(tasks, await visit.database.read(look), strict=True))
    )
