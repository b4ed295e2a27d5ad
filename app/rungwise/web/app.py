"""The application: its routes, its guards and its error pages."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from datetime import datetime

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from rungwise.accounts.logins import SignedOutError, site_secret
from rungwise.bank.joining import OwnBank
from rungwise.bank.loading import Bank
from rungwise.learning.library import Library
from rungwise.resources import STATIC
from rungwise.store.database import Database, utc_now
from rungwise.store.migrations import StoreError
from rungwise.web import account, data, home, lab, learn, progress, recall, signing_in
from rungwise.web.headers import SafeHeaders
from rungwise.web.reloading import following
from rungwise.web.site import COOKIE, Site
from rungwise.web.templating import render
from rungwise.web.workers import Workers

MAX_BODY = 500_000


def create_app(
    database: Database,
    bank: Bank,
    clock: Callable[[], datetime] = utc_now,
    own: OwnBank | None = None,
) -> FastAPI:
    workers = Workers()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with following(app, own) if own else nullcontext():
            yield
        workers.close()
        database.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None, max_body_size=MAX_BODY)
    library, secret = database.write_now(Library, bank), database.write_now(site_secret)
    app.state.site = Site(database, library, secret, clock, workers)
    for area in (learn, home, recall, progress, lab, data, signing_in, account):
        app.include_router(area.router)
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_exception_handler(HTTPException, _refused)
    app.add_exception_handler(RequestValidationError, _refused)
    app.add_exception_handler(StoreError, _refused)
    app.add_exception_handler(SignedOutError, _start_afresh)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=3)
    app.add_middleware(SafeHeaders)
    return app


async def _refused(request: Request, error: Exception) -> Response:
    status, message = _explain(error)
    if "hx-request" in request.headers:
        return PlainTextResponse(message, status)
    html = render("error.html", status=status, message=message, path=request.url.path)
    return HTMLResponse(html, status, getattr(error, "headers", None))


async def _start_afresh(request: Request, _error: Exception) -> Response:
    """The cookie's session is over. Without it, the same page opens as for a new guest."""
    response: Response = RedirectResponse(
        f"/{request.url.path.lstrip('/')}?{request.url.query}".rstrip("?"), 303
    )
    if request.method == "POST":
        response = await _refused(request, HTTPException(403, learn.EXPIRED))
    response.delete_cookie(COOKIE)
    return response


def _explain(error: Exception) -> tuple[int, str]:
    if isinstance(error, HTTPException):
        plain = error.detail == "Not Found"
        return error.status_code, "There is no page at this address." if plain else error.detail
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        return 400, f"The address has a bad “{first['loc'][-1]}”. {first['msg']}."
    logging.getLogger("rungwise").error("The database cannot be used: %s", error)
    return 503, "Your work cannot be reached just now. Please try again in a moment."
