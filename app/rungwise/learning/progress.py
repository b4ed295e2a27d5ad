"""Where a student stands on each rung, and what to do next."""

from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, func, select

from rungwise.bank.exercise import Exercise
from rungwise.bank.loading import Bank
from rungwise.learning.attempt import Standing
from rungwise.store import tables

_ATTEMPT = tables.table_of(tables.Attempt)
_STANDINGS = (
    select(_ATTEMPT.c.exercise, _ATTEMPT.c.standing)
    .where(_ATTEMPT.c.person == bindparam("person"))
    .group_by(_ATTEMPT.c.exercise, _ATTEMPT.c.standing)
    .order_by(func.max(_ATTEMPT.c.touched))
)


@dataclass(frozen=True)
class Progress:
    standings: dict[str, Standing]  # the best at each exercise that they have begun
    next_step: Exercise | None

    def solved(self, exercises: list[Exercise]) -> int:
        return sum(self.standings.get(each.id) is Standing.SOLVED for each in exercises)


def progress_of(connection: Connection, bank: Bank, person: int | None) -> Progress:
    standings: dict[str, Standing] = {}
    latest = ""
    for latest, standing in connection.execute(_STANDINGS, {"person": person}):
        both = standings.get(latest, Standing.STARTED), Standing(standing)
        standings[latest] = max(both, key=list(Standing).index)
    return Progress(standings, _next_step(bank, standings, latest))


def _next_step(bank: Bank, standings: dict[str, Standing], latest: str) -> Exercise | None:
    """The first unsolved rung from where they last worked, going round to the start."""
    names = list(bank.exercises)
    start = names.index(latest) if latest in names else 0
    for name in names[start:] + names[:start]:
        if standings.get(name) is not Standing.SOLVED:
            return bank.exercises[name]
    return None


def rung_after(bank: Bank, name: str) -> Exercise | None:
    names = list(bank.exercises)
    later = names[names.index(name) + 1 :] if name in names else []
    return bank.exercises[later[0]] if later else None
