"""The check that a load balancer or a monitor makes."""

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse

from rungwise.accounts.logins import site_secret
from rungwise.web.site import Visitor

router = APIRouter()


@router.api_route("/health", methods=["GET", "HEAD"])
async def health(visit: Visitor) -> PlainTextResponse:
    await visit.database.read(site_secret)
    if visit.database.is_damaged:
        return PlainTextResponse("the database is damaged; restore a backup", 503)
    return PlainTextResponse("ok")
