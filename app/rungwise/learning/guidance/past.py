"""A student's attempts in practice: those to look back at, and those left half done."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, func, select

from rungwise.learning.attempts.attempt import SOLUTION, Standing, State
from rungwise.store import tables

PAGE = 15

_ATTEMPT = tables.table_of(tables.Attempt)
_THEIRS = _ATTEMPT.c.person == bindparam("person"), _ATTEMPT.c.task.is_(None)
_PAST = (
    select(*_ATTEMPT.c["exercise", "seed", "standing", "touched", "copy_of", "skips"])
    .where(*_THEIRS)
    .order_by(_ATTEMPT.c.touched.desc(), _ATTEMPT.c.id.desc())
    .limit(PAGE + 1)
)
_AT_ONE = _PAST.where(_ATTEMPT.c.exercise == bindparam("exercise"))
_ONE = _AT_ONE.where(_ATTEMPT.c.seed == bindparam("seed"))
_LAST = (
    select(_ATTEMPT.c.exercise, func.max(_ATTEMPT.c.touched).label("touched"))
    .where(*_THEIRS)
    .group_by(_ATTEMPT.c.exercise)
    .subquery()
)
_IF_UNSOLVED = case((_ATTEMPT.c.standing == Standing.STARTED, _ATTEMPT.c.state))
_LATEST = (
    select(_ATTEMPT.c.exercise, _ATTEMPT.c.seed, _IF_UNSOLVED)
    .join(
        _LAST, (_LAST.c.exercise == _ATTEMPT.c.exercise) & (_LAST.c.touched == _ATTEMPT.c.touched)
    )
    .where(*_THEIRS)
    .order_by(_ATTEMPT.c.touched, _ATTEMPT.c.id)
)


class Past(NamedTuple):
    exercise: str
    seed: str
    standing: str
    touched: datetime
    copy_of: str | None
    skips: str | None


class Latest(NamedTuple):
    """The sheet that they last worked on, of one exercise."""

    seed: str
    is_half_done: bool


def past_attempts(
    connection: Connection, person: int | None, page: int, exercise: str = ""
) -> list[Past]:
    """A page of attempts, the latest first, and one more if there is another page."""
    wanted = (_AT_ONE if exercise else _PAST).offset(page * PAGE)
    rows = connection.execute(wanted, {"person": person, "exercise": exercise})
    return [Past(*row) for row in rows]


def past_attempt(
    connection: Connection, person: int | None, exercise: str, seed: str
) -> Past | None:
    row = connection.execute(_ONE, {"person": person, "exercise": exercise, "seed": seed}).first()
    return Past(*row) if row else None


def latest_sheets(connection: Connection, person: int | None) -> dict[str, Latest]:
    """The latest sheet of each exercise, the most recent last."""
    return {
        exercise: Latest(seed, unsolved is not None and _is_under_way(State.from_json(unsolved)))
        for exercise, seed, unsolved in connection.execute(_LATEST, {"person": person})
    }


def _is_under_way(state: State) -> bool:
    """Whether a sheet is begun and not given up, which opening its solution does."""
    return any([*state.texts.values(), *state.help]) and SOLUTION not in state.help
