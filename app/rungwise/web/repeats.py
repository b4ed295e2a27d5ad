"""Makes every plain form safe to send twice: the second gets the first one's reply.

A browser shows only the reply to its latest click, so that must carry the cookies too.
"""

import asyncio
import json
import re
from contextlib import suppress

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rungwise.accounts import postings
from rungwise.accounts.postings import Sent
from rungwise.store.backend import StoreError
from rungwise.web.bodies import length_of, read_ahead
from rungwise.web.cookies import COOKIE
from rungwise.web.site import Site

LOOK_AGAIN = 0.05  # seconds
# A sheet's forms have keys of their own, and come too often to spend two more writes on.
_OWN_KEYS = ("/learn/", "/work/")
# A signature of 64 digits, with an ending that is its page's own.
_PAGE = re.compile(rb"(?:^|&)_csrf=(\w{65,})")


class Repeats:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not _is_a_plain_form(scope):
            return await self.app(scope, receive, send)
        body, receive = await read_ahead(receive)
        request = Request(scope)
        page, token = _PAGE.search(body), request.cookies.get(COOKIE)
        if not page or not token:
            return await self.app(scope, receive, send)
        site: Site = request.app.state.site
        sent = Sent(page[1], b" ".join([scope["raw_path"], scope["query_string"], body]))
        try:
            reply = await _earlier_reply(site, sent)
        except StoreError:
            return await self.app(scope, receive, send)  # which can say that nothing was saved
        if reply is None:
            return await self._carry_out(site, sent, token, scope, receive, send)
        return await (_repeated(reply, token) or self.app)(scope, receive, send)

    async def _carry_out(
        self, site: Site, sent: Sent, token: str, scope: Scope, receive: Receive, send: Send
    ) -> None:
        is_settled = False

        async def settle(reply: bytes | None) -> None:
            nonlocal is_settled
            if not is_settled:
                is_settled = True
                with suppress(StoreError):
                    await site.database.write(postings.settle, sent, reply, site.clock())

        async def note_and_send(message: Message) -> None:
            await settle(_packed(message, token) if message.get("status") == 303 else None)
            await send(message)

        try:
            await self.app(scope, receive, note_and_send)
        except Exception:
            await settle(None)
            raise


def _is_a_plain_form(scope: Scope) -> bool:
    if scope.get("method") != "POST" or scope["path"].startswith(_OWN_KEYS):
        return False
    return length_of(scope) is not None and "hx-request" not in Request(scope).headers


async def _earlier_reply(site: Site, sent: Sent) -> bytes | None:
    """The first sending's reply, from any worker, or None once it is this request's turn."""
    while not await site.database.write(postings.claim, sent, site.clock()):
        while posting := await site.database.read(postings.earlier, sent, site.clock()):
            if posting.reply is not None:
                return sent.sealed(posting.reply)
            await asyncio.sleep(LOOK_AGAIN)
    return None


def _packed(start: Message, token: str) -> bytes:
    headers = [[part.decode("latin-1") for part in header] for header in start["headers"]]
    return json.dumps([token, headers]).encode()


def _repeated(reply: bytes, token: str) -> Response | None:
    """The stored reply, but only for the browser that sent the first, by old cookie or new."""
    sender, headers = json.loads(reply)
    if token != sender and not any(v.startswith(f"{COOKIE}={token};") for _, v in headers):
        return None
    response = Response(status_code=303)
    response.raw_headers = [(name.encode("latin-1"), v.encode("latin-1")) for name, v in headers]
    return response
