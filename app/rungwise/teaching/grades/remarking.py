"""Moving stored sheets to another version of their exercise, and back again."""

import json
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select, update

from rungwise.bank.exercise import STORY, Exercise
from rungwise.bank.revisions import from_source
from rungwise.bank.scaffolds import with_scaffold
from rungwise.engine.language.allowance import TooCostlyError, allowance
from rungwise.engine.language.values import FormulaError, Scope
from rungwise.learning.attempts.assigned import FRESH_TRIES, TAKE_BACK, Rules
from rungwise.learning.attempts.attempt import State
from rungwise.learning.attempts.library import ALLOWANCE
from rungwise.learning.attempts.named_mistakes import Slip
from rungwise.learning.memory import Moment
from rungwise.learning.practice import restored
from rungwise.parts.variant import Variant
from rungwise.store import rows, tables
from rungwise.store.class_tables import Closing
from rungwise.store.grade_tables import Corrected
from rungwise.store.tables import Attempt, Event, Evidence, Revision, table_of
from rungwise.teaching.assignments.deadlines import CLOSES
from rungwise.teaching.grades.grading import SHEETS
from rungwise.teaching.grades.replaying import Marking, Record, charged_in, replay

_ATTEMPT, _EVENT = table_of(Attempt), table_of(Event)
_RESCORE = update(_EVENT).where(_EVENT.c.attempt == bindparam("of"), _EVENT.c.seq == bindparam("n"))


class Order(NamedTuple):
    """What is to be done to a task's sheets."""

    task: int
    rules: Rules
    is_vouched_for: bool  # or else its formulas are capped
    revision: str = ""  # to mark them with
    undoing: int = 0  # or the correction from which to take them back


class Outcome(NamedTuple):
    """For one sheet. With no marking, it is to be left alone."""

    seen: tuple[str, int, str]  # its revision, version and state, from which this was worked out
    revision: str
    marking: Marking | None
    obstacle: str = ""


def sheets_of(connection: Connection, order: Order, people: list[int]) -> list[Attempt]:
    """Those of these people that the order bears on."""
    theirs = _ATTEMPT.c.person.in_(people)
    found = rows.matching(connection, Attempt, theirs, task=order.task)
    return [row for row in found if _goal(connection, order, row) != row.revision]


def _goal(connection: Connection, order: Order, row: Attempt) -> str:
    if not order.undoing:
        return order.revision
    return str(_before(connection, order, row).get("revision", row.revision))


def _before(connection: Connection, order: Order, row: Attempt) -> dict[str, Any]:
    kept = rows.find(connection, Corrected, correction=order.undoing, attempt=row.id)
    return json.loads(kept.before) if kept else {}


def outcomes(connection: Connection, order: Order, people: list[int]) -> dict[int, Outcome]:
    """By attempt. This is the slow part, and it only reads, so another process can do it."""
    sheets = sheets_of(connection, order, people)
    return {row.id: outcome_of(connection, order, row) for row in sheets}


def as_seen(row: Attempt) -> tuple[str, int, str]:
    return row.revision, row.version, row.state


def outcome_of(connection: Connection, order: Order, row: Attempt) -> Outcome:
    goal, before = _goal(connection, order, row), _before(connection, order, row)
    if before and before["left_as"] == [row.version, row.state]:
        return Outcome(as_seen(row), goal, _thawed(before))
    record = _record_of(connection, row, before)
    old, new = (_stored(connection, each) for each in (row.revision, goal))
    try:
        with allowance(None if order.is_vouched_for else ALLOWANCE * (2 + len(record.events))):
            if obstacle := _obstacle(old, new, row):
                return Outcome(as_seen(row), goal, None, obstacle)
            marking = replay(new, restored(new, row.given), order.rules, record)
    except (FormulaError, TooCostlyError):
        return Outcome(as_seen(row), goal, None, "it cannot be worked out on their numbers")
    return Outcome(as_seen(row), goal, marking)


def _stored(connection: Connection, revision: str) -> Exercise:
    return from_source(rows.get(connection, Revision, hash=revision).source)


def _record_of(connection: Connection, row: Attempt, before: dict[str, Any]) -> Record:
    state, closed_at = State.from_json(row.state), None
    charged, events = charged_in(state), rows.matching(connection, Event, attempt=row.id)
    if before and not _has_fresh_tries(events, since=before["left_as"][0]):
        # The tries that were given back are taken again.
        for name, tried in charged_in(State.from_json(before["state"])).items():
            charged[name] = tried + charged.get(name, [])
    if rows.find(connection, Closing, attempt=row.id, version=row.version):
        closes = select(CLOSES).select_from(SHEETS).where(_ATTEMPT.c.id == row.id)
        closed_at = connection.scalar(closes)
    return Record(state, events, charged, closed_at)


def _has_fresh_tries(events: list[Event], since: int) -> bool:
    return any(e.seq > since and (e.kind, e.text) == (TAKE_BACK, FRESH_TRIES) for e in events)


def _obstacle(old: Exercise, new: Exercise, row: Attempt) -> str:
    """Why their entries would not mean the same in the new version."""
    variant, scaffold = restored(old, row.given), State.from_json(row.state).scaffold
    if _shapes(variant.given) != _shapes(new.original) or len(old.stories) > len(new.stories):
        return "its givens have changed"
    menus = {name: set(ids) for part in new.parts for name, ids in part.menus.items()}
    if menus != {name: set(ids) for name, ids in variant.order.items()}:
        return "its options have changed"
    boxes = _boxes(with_scaffold(old, scaffold), variant)
    if boxes != _boxes(with_scaffold(new, scaffold), restored(new, row.given)):
        return "its fields have changed"
    return ""


def _shapes(given: Scope) -> dict[str, bool]:
    return {name: type(value) is tuple for name, value in given.items() if name != STORY}


def _boxes(exercise: Exercise, variant: Variant) -> dict[str, tuple[str, type]]:
    owners = exercise.fields(variant)
    return {name: (part.id, type(part)) for name, (part, _) in owners.items()}


def keep_the_old(connection: Connection, correction: int, row: Attempt, new: Marking) -> None:
    """So that undoing gives back exactly this, unless the student has gone on working."""
    key = {"attempt": row.id}
    before = row.model_dump(include={"revision", "state", "standing", "tries", "score"}) | {
        "left_as": [row.version, new.state.to_json()],
        "scores": list(_scores_of(connection, row).items()),
        "showings": [
            (e.skill, e.showing, e.at) for e in rows.matching(connection, Evidence, **key)
        ],
        "slips": [
            ([getattr(each, name) for name in Slip._fields], each.at)
            for each in rows.matching(connection, tables.Slip, **key)
        ],
    }
    kept = {"before": json.dumps(before, default=str), "put_back": new.put_back}
    rows.add(connection, Corrected, correction=correction, **key, **kept)


def _thawed(before: dict[str, Any]) -> Marking:
    moment = datetime.fromisoformat
    return Marking(
        State.from_json(before["state"]),
        before["standing"],
        before["tries"],
        before["score"],
        dict(before["scores"]),
        [(skill, showing, moment(at)) for skill, showing, at in before["showings"]],
        [(Slip(*slip), moment(at)) for slip, at in before["slips"]],
    )


def _scores_of(connection: Connection, row: Attempt) -> dict[int, float | None]:
    scored = select(*_EVENT.c["seq", "score"]).where(_EVENT.c.attempt == row.id)
    return {each.seq: each.score for each in connection.execute(scored)}


def store(connection: Connection, row: Attempt, revision: str, new: Marking, zone: str) -> bool:
    """Says whether its evidence has changed. Its times stay, so late work stays late."""
    state = new.state
    overview = {"first_error": state.first_error or None, "standing": new.standing}
    marked = {"state": state.to_json(), "tries": new.tries}
    key = {"id": row.id}
    rows.change(connection, Attempt, key, revision=revision, score=new.score, **marked, **overview)
    if moved := new.scores.items() - _scores_of(connection, row).items():
        connection.execute(_RESCORE, [{"of": row.id, "n": n, "score": s} for n, s in moved])
    whose = {"attempt": row.id, "person": row.person}
    rows.remove(connection, tables.Slip, attempt=row.id)
    for slip, at in new.slips:
        made = whose | {"exercise": row.exercise, "task": row.task, "at": at}
        rows.add(connection, tables.Slip, **made, **slip._asdict())
    return _store_evidence(connection, row, new, zone)


def _store_evidence(connection: Connection, row: Attempt, new: Marking, zone: str) -> bool:
    """What still holds keeps its row, which has the student's own day."""
    wanted = {(skill, showing): at for skill, showing, at in new.showings}
    held = {(e.skill, e.showing): e for e in rows.matching(connection, Evidence, attempt=row.id)}
    for gone in held.keys() - wanted.keys():
        rows.remove(connection, Evidence, id=held[gone].id)
    for (skill, showing), at in wanted.items():
        if (skill, showing) not in held:
            when = {"at": at, "day": Moment.where(at, zone).day}
            whose = {"attempt": row.id, "person": row.person}
            rows.add(connection, Evidence, skill=skill, showing=showing, **whose, **when)
    return held.keys() != wanted.keys()
