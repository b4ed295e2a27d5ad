"""Each way in which a request can fail, as a page that says why."""

import logging
from urllib.parse import quote

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, PlainTextResponse, Response
from starlette.exceptions import HTTPException

from rungwise.accounts.logins import SignedOutError
from rungwise.accounts.rates import TooOftenError
from rungwise.datasets.errors import DataError
from rungwise.engine.language.allowance import TooCostlyError
from rungwise.engine.language.values import FormulaError
from rungwise.store.backend import StoreError
from rungwise.store.rows import MissingError
from rungwise.teaching.typed import TeachingError
from rungwise.web import cookies
from rungwise.web.cookies import Notice
from rungwise.web.site import SignInError, see
from rungwise.web.templating import render

EXPIRED = "Not saved, because your session had expired."
SIGNED_OUT = "Not saved, because you were signed out. Sign in, and then send it again."
SEND_AGAIN = "Your session had expired. Please send it again."
DAMAGED = "The form was damaged on its way here."
NO_PAGE = "There is no page at this address."
_IN_THEIR_OWN_WORDS = {TeachingError: 400, DataError: 400, TooOftenError: 429}
_PLAIN: dict[type[Exception], tuple[int, str]] = {
    MissingError: (404, "There is no page of yours at this address."),
    SignInError: (403, "Please sign in first."),
    TooCostlyError: (422, "This exercise takes too much work on these numbers. Tell its author."),
    FormulaError: (422, "This exercise does not work on these numbers. Tell its author."),
    StoreError: (
        503,
        "The server cannot reach its data just now, so nothing was saved. Try again.",
    ),
    OSError: (503, "The server's disk cannot be used just now, so nothing was saved. Try again."),
}


def explain_refusals(app: FastAPI) -> None:
    for kind in (HTTPException, RequestValidationError, *_IN_THEIR_OWN_WORDS, *_PLAIN):
        app.add_exception_handler(kind, _refused)
    app.add_exception_handler(SignedOutError, _start_afresh)


def log_fault(error: Exception) -> None:
    logging.getLogger("rungwise").error("%s: %s", type(error).__name__, error)


async def _refused(request: Request, error: Exception) -> Response:
    if isinstance(error, SignInError) and request.method == "GET":
        return see(f"/sign-in?next={quote(request.url.path)}")
    status, message = _explain(error)
    if isinstance(error, StoreError | FormulaError | OSError):
        log_fault(error)
    if "hx-request" in request.headers:
        return PlainTextResponse(message, status)
    html = render("error.html", status=status, message=message, path=request.url.path)
    return HTMLResponse(html, status, getattr(error, "headers", None))


async def _start_afresh(request: Request, _error: Exception) -> Response:
    """The cookie's session is over. Without it, the same page opens for a guest, and says so."""
    response = see(f"/{request.url.path.lstrip('/')}?{request.url.query}".rstrip("?"))
    if request.method == "POST":
        response = await _refused(request, HTTPException(403, SIGNED_OUT))
    cookies.take_token(response)
    cookies.leave_notice(request, response, Notice.SIGNED_OUT)
    return response


def _explain(error: Exception) -> tuple[int, str]:
    if isinstance(error, HTTPException):
        return error.status_code, NO_PAGE if error.detail == "Not Found" else error.detail
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        return 400, f"The address has a bad “{first['loc'][-1]}”. {first['msg']}."
    said = _PLAIN | {kind: (status, str(error)) for kind, status in _IN_THEIR_OWN_WORDS.items()}
    return next(each for kind, each in said.items() if isinstance(error, kind))
