"""A student's working, as they typed it, for their instructor to read."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, select

from rungwise.learning.attempts.assigned import HAND_IN, TAKE_BACK, WENT_PAST, Assigned, Rules
from rungwise.learning.attempts.attempt import HINT, State
from rungwise.learning.attempts.library import Library
from rungwise.learning.practice import restored
from rungwise.store import rows
from rungwise.store.rows import MissingError
from rungwise.store.tables import Attempt, Event, table_of
from rungwise.teaching.assignments.visible_work import Scope
from rungwise.text.prose import as_markdown

PAGE = 30
MOST_ROWS = 1000

_ATTEMPT, _EVENT = table_of(Attempt), table_of(Event)
_DOINGS = {HAND_IN: "Handed in", TAKE_BACK: "Reopened", WENT_PAST: "Went on past"}


class PractisedSheet(NamedTuple):
    id: int
    exercise: str
    standing: str
    touched: datetime


class HistoryRow(NamedTuple):
    at: datetime
    what: str
    text: str  # Markdown
    verdict: str


def practice_of(
    connection: Connection, scope: Scope, person: int | None, page: int
) -> list[PractisedSheet]:
    """A page of a student's practice, the latest first, and one more if another page follows."""
    theirs = select(*_ATTEMPT.c[PractisedSheet._fields]).where(
        _ATTEMPT.c.person == person,
        _ATTEMPT.c.task.is_(None),
        scope.covers(_ATTEMPT, _ATTEMPT.c.touched),
    )
    latest = theirs.order_by(_ATTEMPT.c.touched.desc()).offset(page * PAGE).limit(PAGE + 1)
    return [PractisedSheet(*row) for row in connection.execute(latest)]


def visible(connection: Connection, scope: Scope, person: int | None, attempt: int) -> Attempt:
    covered = scope.covers(_ATTEMPT, _ATTEMPT.c.touched)
    if found := rows.matching(connection, Attempt, covered, id=attempt, person=person):
        return found[0]
    raise MissingError


def as_it_stands(connection: Connection, library: Library, row: Attempt) -> Assigned:
    """An attempt as if it had just closed: all of it marked, and none of it to be changed."""
    exercise = library.stored(connection, row.revision)
    variant, state = restored(exercise, row.given), State.from_json(row.state)
    return Assigned(exercise, row.seed, variant, state, id=row.id, rules=Rules(closed=True))


def wording(attempt: Assigned, field: str, text: str) -> str:
    """An entry in Markdown: an option in its own words, and anything else as it was typed."""
    owner = attempt.exercise.fields(attempt.variant).get(field)
    options = owner.part.options_at(field, attempt.variant) if owner else {}
    return options.get(text) or as_markdown(text)


def history(connection: Connection, attempt: Assigned) -> list[HistoryRow]:
    fields = attempt.exercise.fields(attempt.variant)

    def row_for(event: Event) -> HistoryRow:
        name = event.field.removeprefix(HINT)
        label = str(fields[name].label) if name in fields else name.replace(":", " for ")
        if event.kind == "entry":
            return HistoryRow(event.at, label, wording(attempt, name, event.text), event.verdict)
        doing = _DOINGS.get(event.kind) or ("Hint for" if name != event.field else "Asked for the")
        return HistoryRow(event.at, f"{doing} {label}", "", "")

    made = select(_EVENT).where(_EVENT.c.attempt == attempt.id, _EVENT.c.kind != "draft")
    latest = made.order_by(_EVENT.c.seq.desc()).limit(MOST_ROWS)
    return [row_for(event) for event in reversed(rows.fetch(connection, Event, latest))]
