"""Knowing the numbers of an open assignment, so that no other page works them out."""

import hashlib
from contextlib import suppress
from itertools import combinations

from sqlalchemy import Connection, exists, select

from rungwise.engine.language.allowance import TooCostlyError
from rungwise.engine.language.arithmetic import rounded
from rungwise.engine.language.values import FormulaError, Value, is_number
from rungwise.learning.attempts.attempt import Attempt
from rungwise.learning.attempts.library import Library
from rungwise.learning.memory import Moment
from rungwise.store import rows, tables
from rungwise.store.rows import MissingError
from rungwise.store.tables import table_of
from rungwise.store.upkeep_tables import Shown
from rungwise.teaching.assignments.deadlines import CLOSES
from rungwise.teaching.assignments.sheets import sheet_for
from rungwise.teaching.grades.grading import SHEETS

MOST_COLUMNS = 5
PLACES = 2
NO_POINTS = ""  # noted for a sheet that has none, so that it is not opened again to look

_ATTEMPT, _SHOWN = table_of(tables.Attempt), table_of(Shown)
_IS_NOTED = exists().where(_SHOWN.c.task == _ATTEMPT.c.task, _SHOWN.c.person == _ATTEMPT.c.person)


def fingerprint(one: tuple[Value, ...], other: tuple[Value, ...]) -> str:
    """The same whatever the order of rows or columns, with rows repeated, or nudged by a hair."""
    points = {
        tuple(str(rounded(cell, PLACES)) for cell in row) for row in zip(one, other, strict=True)
    }
    orders = sorted(points), sorted(row[::-1] for row in points)
    return hashlib.sha256(repr(min(orders)).encode()).hexdigest()[:32]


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
            if rules and (rules.embargo or not rules.closed):
                return True
    return False


def never_noted(connection: Connection, now: Moment) -> list[tuple[int, int]]:
    """The task and person of each open sheet that has no fingerprint, as after an upgrade."""
    sheets = select(_ATTEMPT.c.task, _ATTEMPT.c.person).select_from(SHEETS)
    found = connection.execute(sheets.where(now.at <= CLOSES, ~_IS_NOTED))
    return [(task, person) for task, person in found]


def points_of(
    connection: Connection, library: Library, task: int, person: int, now: Moment
) -> set[str]:
    with suppress(MissingError, FormulaError, TooCostlyError):
        practice, seed, _ = sheet_for(connection, library, person, task, now)
        with library.capped(practice.name):
            return unnoted(connection, practice.open(seed), task, person)
    return set()
