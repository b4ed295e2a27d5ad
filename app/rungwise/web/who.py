"""Whose browser this is, for a script that has work to send and no form to send it with."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from rungwise.web.site import Visitor

router = APIRouter()


@router.get("/who")
async def who(visit: Visitor) -> HTMLResponse:
    return visit.page("who.html", owner=await visit.database.read(visit.owner))
