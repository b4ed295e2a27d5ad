"""A skill is mastered by three unaided first-try successes in a row, and held by keeping it up."""

from collections.abc import Container, Iterable
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from rungwise.learning.mastery.evidence import Showing
from rungwise.learning.memory import Memory, Moment
from rungwise.store import tables
from rungwise.store.prepared import Prepared

IN_A_ROW = 3
WEAK_AFTER = 2  # slips in a row

_SKILL, _EVIDENCE = tables.table_of(tables.Skill), tables.table_of(tables.Evidence)
_THEIRS = _SKILL.c.person == bindparam("person")
_ALL = select(*_SKILL.c["skill", "run", "slips", "state", "last", "due"]).where(_THEIRS)
_SOME = _ALL.where(_SKILL.c.skill.in_(bindparam("skills", expanding=True)))
_CHANGE = Prepared(
    update(_SKILL).where(_SKILL.c.person == bindparam("of"), _SKILL.c.skill == bindparam("at"))
)
_ADD, _NOTE = Prepared(insert(_SKILL)), Prepared(insert(_EVIDENCE))


class Mastery(NamedTuple):
    """A person's hold on one skill."""

    run: int = 0  # successes in a row
    slips: int = 0  # variants in a row that were not a success
    memory: Memory = Memory()

    @property
    def is_mastered(self) -> bool:
        return self.run >= IN_A_ROW

    @property
    def is_weak(self) -> bool:
        return self.slips >= WEAK_AFTER

    def is_fading(self, today: date) -> bool:
        return self.is_mastered and self.memory.due is not None and self.memory.due <= today

    def after(self, showing: Showing, day: date) -> "Mastery":
        if showing is Showing.SUCCESS:
            held = self.run + 1 >= IN_A_ROW
            return Mastery(self.run + 1, 0, self.memory.after(True, day) if held else self.memory)
        if self.is_mastered and showing is Showing.AIDED:
            return self  # reading a solution is no sign of having forgotten
        memory = self.memory.after(False, day) if self.is_mastered else self.memory
        is_counted = showing is Showing.AIDED_SLIP and self.slips > 0  # when the help was taken
        return Mastery(0, self.slips + (not is_counted), memory)


class Shown(NamedTuple):
    """A piece of evidence."""

    id: int
    attempt: int
    person: int
    showing: str
    day: date


def mastery_from(history: Iterable[Shown]) -> Mastery:
    mastery = Mastery()
    for each in history:
        mastery = mastery.after(Showing(each.showing), each.day)
    return mastery


def histories_of(connection: Connection, *people: int) -> dict[str, list[Shown]]:
    """The evidence that counts for each skill, the earliest first."""
    counting = select(*_EVIDENCE.c["skill", *Shown._fields]).where(
        _EVIDENCE.c.person.in_(people), _EVIDENCE.c.set_aside.is_not(True)
    )
    histories: dict[str, list[Shown]] = {}
    for skill, *shown in connection.execute(counting.order_by(_EVIDENCE.c.at, _EVIDENCE.c.id)):
        histories.setdefault(skill, []).append(Shown(*shown))
    return histories


def masteries_of(connection: Connection, person: int | None) -> dict[str, Mastery]:
    return _by_skill(connection.execute(_ALL, {"person": person}))


def record(
    connection: Connection, person: int, attempt: int, showings: dict[str, Showing], now: Moment
) -> None:
    if not showings:
        return
    shared = {"person": person, "attempt": attempt, "at": now.at, "day": now.day}
    evidence = [shared | {"skill": skill, "showing": each} for skill, each in showings.items()]
    _NOTE.run(connection, *evidence)
    before = _by_skill(connection.execute(_SOME, {"person": person, "skills": list(showings)}))
    masteries = {
        skill: before.get(skill, Mastery()).after(each, now.day) for skill, each in showings.items()
    }
    _keep(connection, person, masteries, before)


def recount(connection: Connection, person: int) -> None:
    """Works out a person's masteries from all their evidence, as after a merge or a deletion."""
    masteries = {
        skill: mastery_from(each) for skill, each in histories_of(connection, person).items()
    }
    connection.execute(delete(_SKILL).where(_SKILL.c.person == person))
    _keep(connection, person, masteries, met=())


def _by_skill(rows: Iterable[Any]) -> dict[str, Mastery]:
    return {skill: Mastery(run, slips, Memory(*memory)) for skill, run, slips, *memory in rows}


def _keep(
    connection: Connection, person: int, masteries: dict[str, Mastery], met: Container[str]
) -> None:
    changed, new = [], []
    for skill, (run, slips, memory) in masteries.items():
        row = {"run": run, "slips": slips} | memory._asdict()
        if skill in met:
            changed.append(row | {"of": person, "at": skill})
        else:
            new.append(row | {"person": person, "skill": skill})
    _CHANGE.run(connection, *changed)
    _ADD.run(connection, *new)
