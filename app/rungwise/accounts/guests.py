"""A guest is known by a random cookie, and gets a row only when there is work to keep."""

import hashlib
import hmac
import re
import secrets
from datetime import datetime

from sqlalchemy import Connection, bindparam, insert, select

from rungwise.store.tables import Login, Person, Setting, table_of

_LOGIN, _PERSON, _SETTING = table_of(Login), table_of(Person), table_of(Setting)
_WHO = select(_LOGIN.c.person).where(_LOGIN.c.token_hash == bindparam("token_hash"))
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(text: str) -> bool:
    return bool(_TOKEN.fullmatch(text))


def form_token(secret: bytes, token: str) -> str:
    """What a form must carry to show that it came from one of our pages in this browser."""
    return hmac.digest(secret, token.encode(), "sha256").hex()


def site_secret(connection: Connection) -> bytes:
    """Made on first use, and kept with the data."""
    secret = connection.scalar(select(_SETTING.c.value).where(_SETTING.c.name == "secret"))
    if secret is None:
        secret = secrets.token_hex(32)
        connection.execute(insert(_SETTING), {"name": "secret", "value": secret})
    return bytes.fromhex(secret)


def person_with(connection: Connection, token: str) -> int | None:
    person: int | None = connection.scalar(_WHO, {"token_hash": _hashed(token)})
    return person


def enrol(connection: Connection, token: str, now: datetime) -> int:
    """The person with this token, who is made if they are new."""
    person = person_with(connection, token)
    if person is None:
        made = connection.execute(insert(_PERSON).returning(_PERSON.c.id), {"joined": now})
        person = int(made.scalar_one())
        connection.execute(insert(_LOGIN), {"token_hash": _hashed(token), "person": person})
    return person


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
