"""All that the site keeps about one person, as a file to take away."""

from datetime import datetime

from sqlalchemy import Connection

from rungwise.learning.personal_data import archive
from rungwise.teaching.class_data import teaching_rows


def packed(connection: Connection, person: int | None, now: datetime) -> bytes:
    return archive(connection, person, teaching_rows(connection, person, now))
