"""Giving a guest's work to the account that they have signed in to. No standing falls by it."""

from datetime import date
from typing import Any

from sqlalchemy import Connection, Row, delete, func, select, update

from rungwise.accounts import quota
from rungwise.accounts.people import erase
from rungwise.bank.exercise import LAST_VARIANT
from rungwise.learning.attempts.attempt import Standing, State
from rungwise.learning.attempts.library import Library
from rungwise.learning.mastery import standings
from rungwise.learning.mastery.evidence import Showing
from rungwise.learning.mastery.standings import IN_A_ROW, Shown
from rungwise.learning.personal_data import HISTORY
from rungwise.learning.recall import reviews
from rungwise.store.tables import Attempt, Evidence, Person, Review, Slip, table_of

_ATTEMPT, _EVIDENCE, _SLIP = table_of(Attempt), table_of(Evidence), table_of(Slip)
_PERSON, _REVIEW = table_of(Person), table_of(Review)


def merge(connection: Connection, library: Library, guest: int, account: int) -> None:
    twins = _keep_both_attempts(connection, library, guest, account)
    _keep_best_histories(connection, guest, account, twins)
    _keep_choices(connection, guest, account)
    cards = set(connection.scalars(select(_REVIEW.c.card).where(_REVIEW.c.person == guest)))
    for table in HISTORY:
        connection.execute(update(table).where(table.c.person == guest).values(person=account))
    quota.pass_on(connection, guest, account)
    erase(connection, guest)
    standings.recount(connection, account)
    for card in cards:
        reviews.replay(connection, account, card)


def _keep_choices(connection: Connection, guest: int, account: int) -> None:
    """The guest's ladders and revision set stand unless the account has its own."""
    for column in _PERSON.c["ladders", "revision_set"]:
        theirs = connection.scalar(select(column).where(_PERSON.c.id == guest))
        filled = {column: func.coalesce(column, theirs)}
        connection.execute(update(_PERSON).where(_PERSON.c.id == account).values(filled))


def _keep_both_attempts(
    connection: Connection, library: Library, guest: int, account: int
) -> dict[int, int]:
    """Where both worked one variant, the fuller sheet keeps it and the other becomes a copy.

    Gives the id of the fuller for each copy's.
    """

    def attempts(person: int) -> dict[tuple[str, str], Row[Any]]:
        rows = connection.execute(select(_ATTEMPT).where(_ATTEMPT.c.person == person))
        return {(row.exercise, row.seed): row for row in rows}

    guests, owns, twins = attempts(guest), attempts(account), {}
    taken = guests.keys() | owns.keys()
    for exercise, seed in guests.keys() & owns.keys():
        spare = next(str(n) for n in range(LAST_VARIANT, 0, -1) if (exercise, str(n)) not in taken)
        taken.add((exercise, spare))
        copy, fuller = sorted([guests[exercise, seed], owns[exercise, seed]], key=_fullness)
        earlier, later = sorted([copy.touched, fuller.touched])
        # Its numbers can count only once, so nothing more is learned from the copy.
        state = _knowing(copy, fuller)
        state.shown = dict.fromkeys(library.stored(connection, copy.revision).skills, Showing.SLIP)
        _change(connection, copy, state, seed=spare, copy_of=seed, touched=earlier)
        _change(connection, fuller, _knowing(fuller, copy), touched=later)
        _count_slips_once(connection, copy.id, fuller.id)
        twins[copy.id] = fuller.id
    return twins


def _fullness(attempt: Row[Any]) -> tuple[bool, int, float]:
    """A line of a blank page counts as much as a box."""
    texts = State.from_json(attempt.state).texts.values()
    filled = sum(bool(line) for text in texts for line in text.splitlines())
    return attempt.standing != Standing.STARTED, filled, attempt.score


def _change(connection: Connection, attempt: Row[Any], state: State, **values: Any) -> None:
    values["state"] = state.to_json()
    connection.execute(update(_ATTEMPT).where(_ATTEMPT.c.id == attempt.id).values(values))


def _knowing(attempt: Row[Any], twin: Row[Any]) -> State:
    """The attempt's state with its twin's slips and help, so signing in is no fresh try."""
    state, other = State.from_json(attempt.state), State.from_json(twin.state)
    for skill, showing in other.shown.items():
        if state.shown.get(skill) in (None, Showing.AIDED):
            state.shown[skill] = showing
    state.slips = list(dict.fromkeys(state.slips + other.slips))
    if attempt.revision == twin.revision:  # or else they may not have the same cells
        state.wrong = other.wrong | state.wrong
        for help_id, level in other.help.items():
            state.help[help_id] = max(level, state.help.get(help_id, 0))
    return state


def _count_slips_once(connection: Connection, copy: int, fuller: int) -> None:
    made = select(_SLIP.c.mistake).where(_SLIP.c.attempt == fuller).correlate(None)
    connection.execute(delete(_SLIP).where(_SLIP.c.attempt == copy, _SLIP.c.mistake.in_(made)))


def _keep_best_histories(
    connection: Connection, guest: int, account: int, twins: dict[int, int]
) -> None:
    """Each skill goes by both histories, in order of time, unless one alone stands higher."""
    for history in standings.histories_of(connection, guest, account).values():
        alone = [[each for each in history if each.person == who] for who in (account, guest)]
        best = max([_each_variant_once(history, twins), *alone], key=_height)
        if others := {each.id for each in history} - {each.id for each in best}:
            aside = update(_EVIDENCE).where(_EVIDENCE.c.id.in_(others))
            connection.execute(aside.values(set_aside=True))


def _each_variant_once(history: list[Shown], twins: dict[int, int]) -> list[Shown]:
    """The history, keeping of two sheets on the same numbers whichever showed something first."""
    first: dict[int, int] = {}
    for each in history:
        first.setdefault(twins.get(each.attempt, each.attempt), each.attempt)
    counting = set(first.values())
    return [each for each in history if each.attempt in counting]


def _height(history: list[Shown]) -> tuple[int, date]:
    """How near a skill is to mastery, and then how long it will keep."""
    mastery = standings.mastery_from(history)
    keeps_until = mastery.memory.due if mastery.is_mastered else None
    return min(mastery.run, IN_A_ROW), keeps_until or date.min
