"""Knowing the numbers of an open assignment, so that no other page works them out."""

import hashlib
from contextlib import suppress
from itertools import combinations

from sqlalchemy import Connection

from rungwise.engine.values import Value, is_number
from rungwise.learning.attempt import Attempt
from rungwise.learning.library import Library
from rungwise.learning.memory import Moment
from rungwise.store import rows
from rungwise.store.rows import MissingError
from rungwise.store.upkeep_tables import Shown
from rungwise.teaching.sheets import sheet_for

MOST_COLUMNS = 5


def fingerprint(one: tuple[Value, ...], other: tuple[Value, ...]) -> str:
    """The same whatever the order of the rows, or of the two columns."""
    orders = (sorted(zip(a, b, strict=True)) for a, b in [(one, other), (other, one)])
    return hashlib.sha256(" ".join(f"{a},{b}" for a, b in min(orders)).encode()).hexdigest()[:32]


def unnoted(connection: Connection, attempt: Attempt, task: int, person: int) -> set[str]:
    """The fingerprints of a sheet's pairs of columns that are not yet stored."""
    values = attempt.variant.values
    names = dict.fromkeys(["x", "y", *attempt.exercise.data[:MOST_COLUMNS]])
    columns = [each for each in map(values.get, names) if type(each) is tuple]
    pairs = combinations([each for each in columns if all(map(is_number, each))], 2)
    points = {fingerprint(one, other) for one, other in pairs if len(one) == len(other)}
    if not points or not attempt.exercise.sheet.asked:
        return set()
    return points - {
        each.points for each in rows.matching(connection, Shown, task=task, person=person)
    }


def note(connection: Connection, points: set[str], task: int, person: int) -> None:
    for each in points:
        if not rows.find(connection, Shown, points=each, task=task, person=person):
            rows.add(connection, Shown, points=each, task=task, person=person)


def is_set(connection: Connection, library: Library, points: str, now: Moment) -> bool:
    """Whether anyone has these points on a sheet that has not closed."""
    for shown in rows.matching(connection, Shown, points=points):
        with suppress(MissingError):  # they have left the class, or the task has been dropped
            rules = sheet_for(connection, library, shown.person, shown.task, now).practice.rules
            if rules and not rules.closed:
                return True
    return False
