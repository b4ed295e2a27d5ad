"""Giving a guest's work to the account that they have signed in to."""

from typing import Any

from sqlalchemy import Connection, Row, delete, select, update

from rungwise.accounts.people import erase
from rungwise.bank.exercise import LAST_VARIANT
from rungwise.learning import mastery, recall
from rungwise.learning.attempt import State
from rungwise.learning.belongings import HISTORY
from rungwise.store.tables import Attempt, Evidence, Person, Review, table_of

_ATTEMPT, _EVIDENCE = table_of(Attempt), table_of(Evidence)
_PERSON, _REVIEW = table_of(Person), table_of(Review)


def merge(connection: Connection, guest: int, account: int) -> None:
    _keep_both_attempts(connection, guest, account)
    _keep_ladders(connection, guest, account)
    cards = set(connection.scalars(select(_REVIEW.c.card).where(_REVIEW.c.person == guest)))
    for table in HISTORY:
        connection.execute(update(table).where(table.c.person == guest).values(person=account))
    erase(connection, guest)
    mastery.recount(connection, account)
    for card in cards:
        recall.replay(connection, account, card)


def _keep_ladders(connection: Connection, guest: int, account: int) -> None:
    """The guest's choice of ladders stands unless the account has made its own."""
    chosen = connection.scalar(select(_PERSON.c.ladders).where(_PERSON.c.id == guest))
    undecided = _PERSON.c.id == account, _PERSON.c.ladders.is_(None)
    connection.execute(update(_PERSON).where(*undecided).values(ladders=chosen))


def _keep_both_attempts(connection: Connection, guest: int, account: int) -> None:
    """Where both worked one variant, the guest's takes a spare number."""

    def attempts(person: int) -> dict[tuple[str, str], Row[Any]]:
        rows = connection.execute(select(_ATTEMPT).where(_ATTEMPT.c.person == person))
        return {(row.exercise, row.seed): row for row in rows}

    guests, owns = attempts(guest), attempts(account)
    taken = guests.keys() | owns.keys()
    for exercise, seed in guests.keys() & owns.keys():
        spare = next(str(n) for n in range(LAST_VARIANT, 0, -1) if (exercise, str(n)) not in taken)
        taken.add((exercise, spare))
        theirs, own = guests[exercise, seed], owns[exercise, seed]
        _change(connection, theirs, seed=spare, state=_knowing(theirs, own))
        _change(connection, own, state=_knowing(own, theirs))
        _keep_first_showings(connection, [theirs.id, own.id])


def _change(connection: Connection, attempt: Row[Any], **values: str) -> None:
    connection.execute(update(_ATTEMPT).where(_ATTEMPT.c.id == attempt.id).values(values))


def _knowing(attempt: Row[Any], twin: Row[Any]) -> str:
    """Its state with the twin's slips and help, so that signing in is not a second first try."""
    state, other = State.from_json(attempt.state), State.from_json(twin.state)
    state.shown = other.shown | state.shown
    if attempt.revision == twin.revision:  # or else they may not have the same cells
        state.wrong = other.wrong | state.wrong
        for cover, level in other.help.items():
            state.help[cover] = max(level, state.help.get(cover, 0))
    return state.to_json()


def _keep_first_showings(connection: Connection, twins: list[int]) -> None:
    """A variant counts once for each skill."""
    rows = connection.execute(
        select(_EVIDENCE.c.skill, _EVIDENCE.c.id)
        .where(_EVIDENCE.c.attempt.in_(twins))
        .order_by(_EVIDENCE.c.at.desc(), _EVIDENCE.c.id.desc())
    )
    first = {row.skill: row.id for row in rows}
    later = _EVIDENCE.c.attempt.in_(twins), _EVIDENCE.c.id.not_in(first.values())
    connection.execute(delete(_EVIDENCE).where(*later))
