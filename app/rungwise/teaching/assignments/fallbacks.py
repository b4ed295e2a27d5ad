"""Which exercises cannot be set with as little help as an assignment asks for."""

from collections.abc import Iterable

from sqlalchemy import Connection

from rungwise.bank.exercise import Exercise
from rungwise.bank.scaffolds import Scaffold, scaffolds_of
from rungwise.learning.attempts.library import Library
from rungwise.teaching.assignments.catalogue import Given, exercise_of


def least_help(connection: Connection, library: Library, listed: Iterable[Given]) -> dict[str, str]:
    """The barest scaffold that each exercise allows, by its id."""
    found: dict[str, str] = {}
    for each in listed:
        with library.capped(each.exercise):
            found[each.exercise] = _barest(exercise_of(connection, library, each))
    return found


def _barest(exercise: Exercise) -> Scaffold:
    """One that its author wrote as a blank page is that under any scaffold."""
    allowed = list(scaffolds_of(exercise))
    return Scaffold.PAGE if exercise.pages and not allowed[1:] else allowed[-1]
