"""Reading a request's body in a middleware, and leaving it for the handler too."""

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import Message, Receive, Scope

MAX_BODY = 500_000


def length_of(scope: Scope) -> int | None:
    """The body's length, or None unless it is known to be small enough to hold in memory."""
    headers = Headers(scope=scope)
    length = headers.get("content-length", "" if "transfer-encoding" in headers else "0")
    return (
        int(length) if length.isdecimal() and len(length) < 9 and int(length) <= MAX_BODY else None
    )


async def read_ahead(receive: Receive) -> tuple[bytes, Receive]:
    body = await Request({"type": "http"}, receive).body()
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return body, again
