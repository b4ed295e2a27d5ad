"""Where a student stands on each rung and skill."""

from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select, update

from rungwise.bank.exercise import Exercise
from rungwise.bank.loading import Bank, Ladder
from rungwise.learning.attempt import Standing
from rungwise.learning.deck import Deck
from rungwise.learning.habits import Habit, habits_of
from rungwise.learning.mastery import Grip, grips_of
from rungwise.learning.recall import recalls_of
from rungwise.store import tables

PAGE = 15
# Fewer answers than this could be luck, and test nobody out of anything.
A_FAIR_TEST = 6

_ATTEMPT, _PERSON = tables.table_of(tables.Attempt), tables.table_of(tables.Person)
_THEIRS = _ATTEMPT.c.person == bindparam("person")
_STANDINGS = (
    select(_ATTEMPT.c.exercise, _ATTEMPT.c.standing)
    .where(_THEIRS)
    .group_by(_ATTEMPT.c.exercise, _ATTEMPT.c.standing)
    .order_by(func.max(_ATTEMPT.c.touched), func.max(_ATTEMPT.c.id))
)
_PAST = (
    select(*_ATTEMPT.c["exercise", "seed", "standing", "touched"])
    .where(_THEIRS, _ATTEMPT.c.task.is_(None))
    .order_by(_ATTEMPT.c.touched.desc(), _ATTEMPT.c.id.desc())
    .limit(PAGE + 1)
)
_CHOSEN = select(_PERSON.c.ladders).where(_PERSON.c.id == bindparam("person"))
_ORDER = list(Standing)


class Past(NamedTuple):
    exercise: str
    seed: str
    standing: str
    touched: datetime


@dataclass(frozen=True)
class Progress:
    bank: Bank
    today: date
    standings: dict[str, Standing]  # the best at each exercise that they have begun
    latest: str
    grips: dict[str, Grip]
    habits: list[Habit]
    deck: Deck
    chosen: list[str]  # ladders; all of them, unless they have said otherwise

    def grip(self, skill: str) -> Grip:
        return self.grips.get(skill, Grip())

    def is_climbed(self, exercise: Exercise) -> bool:
        return self.standings.get(exercise.id) in (Standing.SOLVED, Standing.FLAWLESS)

    def state_of(self, exercise: Exercise) -> str:
        if self.is_climbed(exercise):
            holds = all(self.grip(skill).is_mastered for skill in exercise.skills)
            return "mastered" if holds else "climbed"
        return (
            "tested-out"
            if exercise.id in self.tested_out
            else self.standings.get(exercise.id, "new")
        )

    def count(self, ladder: Ladder, *states: str) -> int:
        return sum(self.state_of(exercise) in states for exercise in ladder.exercises)

    @cached_property
    def tested_out(self) -> set[str]:
        """The rungs below one that was solved at the first try, with no help."""
        below = set()
        for ladder in self.bank.ladders.values():
            proved = [
                each.file.level
                for each in ladder.exercises
                if self.standings.get(each.id) is Standing.FLAWLESS and each.answers >= A_FAIR_TEST
            ]
            below |= {
                each.id for each in ladder.exercises if each.file.level < max(proved, default=0)
            }
        return below

    def test_for(self, ladder: Ladder) -> Exercise | None:
        """The fullest rung at L3, while there is still something below it to skip."""
        skippable = [
            each
            for each in ladder.exercises
            if each.file.level < 3 and self.state_of(each) in ("new", "started")
        ]
        fair = [
            each
            for each in ladder.exercises
            if each.file.level == 3 and each.answers >= A_FAIR_TEST
        ]
        return max(fair, key=lambda each: len(each.skills), default=None) if skippable else None

    @cached_property
    def exercises(self) -> list[Exercise]:
        return [each for name in self.chosen for each in self.bank.ladders[name].exercises]


def progress_of(connection: Connection, bank: Bank, person: int | None, today: date) -> Progress:
    standings: dict[str, Standing] = {}
    latest, who = "", {"person": person}
    for latest, standing in connection.execute(_STANDINGS, who):
        standings[latest] = max(
            standings.get(latest, _ORDER[0]), Standing(standing), key=_ORDER.index
        )
    habits = habits_of(connection, bank, person)
    cards = {habit.card for habit in habits}
    deck = Deck(bank, recalls_of(connection, person), set(standings), cards, today)
    wanted = (connection.scalar(_CHOSEN, who) or "").split()
    chosen = [name for name in bank.ladders if name in wanted] or list(bank.ladders)
    return Progress(
        bank, today, standings, latest, grips_of(connection, person), habits, deck, chosen
    )


def choose_ladders(connection: Connection, person: int, ladders: list[str]) -> None:
    connection.execute(
        update(_PERSON).where(_PERSON.c.id == person), {"ladders": " ".join(ladders)}
    )


def past_attempts(connection: Connection, person: int | None, page: int) -> list[Past]:
    """A page of them, and one more if there is another page."""
    return [Past(*row) for row in connection.execute(_PAST.offset(page * PAGE), {"person": person})]


def rung_after(bank: Bank, name: str) -> Exercise | None:
    names = list(bank.exercises)
    later = names[names.index(name) + 1 :] if name in names else []
    return bank.exercises[later[0]] if later else None
