"""How a page's script knows that this server, and not a Wi-Fi portal or a proxy, has answered."""

import re
import secrets

from starlette.datastructures import Headers
from starlette.types import Message, Scope

_REQUEST_ID = re.compile(r"\w{1,64}", re.ASCII)


def receipt(scope: Scope, response: Message) -> list[tuple[bytes, bytes]]:
    request_id = Headers(scope=scope).get("x-request", "")
    if _REQUEST_ID.fullmatch(request_id):
        return [(b"x-receipt", request_id.encode())]
    # A download leaves the page as it was. Only a cookie can tell its form to stop waiting.
    if any(name == b"content-disposition" for name, _ in response["headers"]):
        cookie = f"downloaded={secrets.token_hex(4)}; Max-Age=60; Path=/; SameSite=Lax"
        return [(b"set-cookie", cookie.encode())]
    return []
