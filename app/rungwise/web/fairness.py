"""A fair share for each visitor: a few requests at a time, and none for a client that has gone."""

import asyncio
import re
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from starlette.requests import ClientDisconnect
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rungwise.web.bodies import length_of, read_ahead
from rungwise.web.cookies import COOKIE
from rungwise.words import say

AT_ONCE = 2  # pages, and again forms, so that a slow fit in one tab holds up no check in another
MOST_WAITING = 50
MOST_WAITING_AT_AN_ADDRESS = 2000  # with no cookie yet, as a whole hall is when it arrives
TOO_MANY = say("Not saved. There are too many requests from you at once.")
_TOKEN = re.compile(rb"(?:^|;) *%s=([^;]+)" % COOKIE.encode())


@dataclass(slots=True)
class _Lane:
    running: int = 0
    waiting: deque[asyncio.Future[None]] = field(default_factory=deque)


class FairShares:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._lanes: dict[tuple[bytes | str, str], _Lane] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"].startswith(("/static/", "/health")):
            return await self.app(scope, receive, send)
        token = _token_in(scope)
        key = token or (scope["client"] or [""])[0], scope["method"]
        lane = self._lanes.setdefault(key, _Lane())
        if len(lane.waiting) >= (MOST_WAITING if token else MOST_WAITING_AT_AN_ADDRESS):
            return await PlainTextResponse(str(TOO_MANY), 429)(scope, receive, send)
        turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        lane.waiting.append(turn)
        self._move_up(lane)
        has_left = False

        async def send_and_leave(message: Message) -> None:
            leave()  # the work is done, however slowly the client takes it in
            await send(message)

        def leave() -> None:
            nonlocal has_left
            if not has_left:
                has_left = True
                self._leave(key, lane, turn)

        try:
            with suppress(ClientDisconnect):
                if not turn.done():
                    receive = await _wait_for(turn, scope, receive)
                await self.app(scope, receive, send_and_leave)
        finally:
            leave()

    def _move_up(self, lane: _Lane) -> None:
        while lane.waiting and lane.running < AT_ONCE:
            lane.running += 1
            lane.waiting.popleft().set_result(None)

    def _leave(self, key: tuple[bytes | str, str], lane: _Lane, turn: asyncio.Future[None]) -> None:
        if turn.done():
            lane.running -= 1
        else:
            lane.waiting.remove(turn)
        self._move_up(lane)
        if not lane.running:
            del self._lanes[key]


def _token_in(scope: Scope) -> bytes:
    for name, value in scope["headers"]:
        if name == b"cookie" and (found := _TOKEN.search(value)):
            return found[1]
    return b""


async def _wait_for(turn: asyncio.Future[None], scope: Scope, receive: Receive) -> Receive:
    """Waits for the turn, unless the client leaves, which shows only once the body is read."""
    if length_of(scope) is None:
        await asyncio.wait([turn])
        return receive
    _, again = await read_ahead(receive)
    going: asyncio.Future[Any] = asyncio.ensure_future(receive())
    try:
        await asyncio.wait([turn, going], return_when=asyncio.FIRST_COMPLETED)
        if going.done():
            raise ClientDisconnect
    finally:
        going.cancel()
    return again
