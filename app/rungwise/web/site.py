"""What every handler needs: the store, the bank, and who is asking."""

import hmac
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any
from urllib.parse import parse_qsl

from fastapi import Depends, HTTPException, Request
from fastapi.responses import HTMLResponse

from rungwise.accounts.guests import form_token, is_token, new_token
from rungwise.bank.loading import Bank
from rungwise.learning.library import Library
from rungwise.store.database import Database
from rungwise.web.templating import render
from rungwise.web.workers import Workers

COOKIE = "rungwise"
COOKIE_LIFE = 400 * 24 * 3600  # the most that browsers allow; renewed with every page
MAX_FIELDS = 5000


@dataclass(frozen=True)
class Site:
    database: Database
    library: Library
    secret: bytes
    clock: Callable[[], datetime]
    workers: Workers


class Visit:
    """One request from one browser."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.site: Site = request.app.state.site
        self.database: Database = self.site.database
        cookie = request.cookies.get(COOKIE, "")
        self.token = cookie if is_token(cookie) else new_token()
        self.csrf = form_token(self.site.secret, self.token)
        self.by_script = "hx-request" in request.headers

    @property
    def bank(self) -> Bank:
        return self.site.library.bank

    async def form(self) -> dict[str, str]:
        """Of a name that is repeated, the last value counts, as for a ticked checkbox."""
        body = (await self.request.body()).decode(errors="replace")
        try:
            return dict(parse_qsl(body, keep_blank_values=True, max_num_fields=MAX_FIELDS))
        except ValueError:
            raise HTTPException(413, f"A form may have {MAX_FIELDS:,} fields at most.") from None

    def is_genuine(self, form: dict[str, str]) -> bool:
        """Whether the form came from one of our own pages, in this browser."""
        if self.request.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
            raise HTTPException(403, "This form was sent from another site, so it was ignored.")
        return hmac.compare_digest(form.get("_csrf", "").encode(), self.csrf.encode())

    def insist_genuine(self, form: dict[str, str]) -> None:
        if not self.is_genuine(form):
            raise HTTPException(
                403, "Not saved, because your session had expired. Reload the page."
            )

    def page(self, template: str, status: int = 200, **context: Any) -> HTMLResponse:
        html = render(template, csrf=self.csrf, path=self.request.url.path, **context)
        response = HTMLResponse(html, status)
        secure = self.request.url.scheme == "https"
        response.set_cookie(COOKIE, self.token, COOKIE_LIFE, httponly=True, secure=secure)
        return response


async def _visit(request: Request) -> Visit:
    return Visit(request)


Visitor = Annotated[Visit, Depends(_visit)]
