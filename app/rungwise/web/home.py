"""The ladders, their primers, and the health check."""

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse, PlainTextResponse

from rungwise.accounts.logins import site_secret
from rungwise.learning.advice import fresh_seed, next_step
from rungwise.resources import EXERCISES
from rungwise.web.site import Visitor

router = APIRouter()


@router.api_route("/", methods=["GET", "HEAD"])
async def home(visit: Visitor) -> HTMLResponse:
    progress = await visit.database.read(visit.progress)
    return visit.page(
        "home.html", progress=progress, advice=next_step(progress), fresh_seed=fresh_seed
    )


@router.get("/primer/{name}")
async def primer(visit: Visitor, name: str) -> HTMLResponse:
    ladder = visit.bank.ladders.get(name)
    if ladder is None or ladder.file.primer is None:
        raise HTTPException(404)
    written = ladder.file.primer
    values = written.solve()
    figure = written.plot and written.plot.draw(values, str)
    return visit.page("primer.html", ladder=ladder, primer=written, values=values, figure=figure)


@router.get("/glossary")
async def glossary(visit: Visitor) -> HTMLResponse:
    return visit.page("glossary.html", text=(EXERCISES / "glossary.md").read_text("utf-8"))


@router.api_route("/health", methods=["GET", "HEAD"])
async def health(visit: Visitor) -> PlainTextResponse:
    await visit.database.read(site_secret)
    return PlainTextResponse("ok")
