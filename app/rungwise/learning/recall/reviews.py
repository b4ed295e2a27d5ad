"""Recall cards in the store: what was revealed and answered, and when each is next due."""

from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select

from rungwise.learning.memory import Memory, Moment
from rungwise.store import tables

TICK_LASTS = timedelta(days=7)

_REVIEW, _RECALL = tables.table_of(tables.Review), tables.table_of(tables.Recall)
_ALL = select(
    *_RECALL.c["card", "outcome", "review", "answered", "answer", "day", "state", "last", "due"]
).where(_RECALL.c.person == bindparam("person"))


class Outcome(StrEnum):
    REVEALED = "revealed"
    KNEW = "knew"
    MISSED = "missed"
    CLEARED = "cleared"  # by starting a checklist afresh, which leaves the schedule as it was


ANSWERS = (Outcome.KNEW, Outcome.MISSED)


class Recall(NamedTuple):
    """Where one card stands with one person."""

    outcome: str = ""  # the latest
    review: int = 0  # its id
    answered: int = 0
    answer: str | None = None  # the latest of the outcomes that are answers
    day: date | None = None  # of the latest outcome
    memory: Memory = Memory()

    def is_due(self, today: date) -> bool:
        """Whether to ask the card today. One that was missed stays until it is known."""
        due, last = self.memory.due, self.memory.last
        return due is None or due <= today or (self.answer == Outcome.MISSED and last == today)

    def is_face_up(self, today: date) -> bool:
        """Whether the answer shows. A card that is revealed and left is covered the next day."""
        return self.outcome == Outcome.REVEALED and self._is_from(today)

    def can_undo(self, today: date) -> bool:
        return self.outcome in ANSWERS and self._is_from(today)

    def tick(self, today: date) -> str:
        """What a checklist says of it. "Knew it" lapses once that can no longer be relied on."""
        if self.outcome == Outcome.KNEW:
            is_recent = self.day is not None and today < self.day + TICK_LASTS
            return self.outcome if is_recent and not self.is_due(today) else ""
        return self.outcome if self.outcome == Outcome.MISSED else ""

    def _is_from(self, today: date) -> bool:
        """Whether the latest outcome is today's, or tomorrow's from a device in another zone."""
        return self.day is not None and self.day >= today


def recalls_of(connection: Connection, person: int | None) -> dict[str, Recall]:
    rows = connection.execute(_ALL, {"person": person})
    return {
        card: Recall(outcome, review, answered, answer, day, Memory(*memory))
        for card, outcome, review, answered, answer, day, *memory in rows
    }


def review(
    connection: Connection,
    person: int,
    card: str,
    outcome: Outcome,
    now: Moment,
    typed: str | None = None,
) -> None:
    row = {"person": person, "card": card, "outcome": outcome, "at": now.at, "day": now.day}
    connection.execute(insert(_REVIEW), row | {"typed": typed})
    replay(connection, person, card)


def typed_in(connection: Connection, review: int) -> str | None:
    """What was typed in a review, or None unless it was the answer to a calculation."""
    typed: str | None = connection.scalar(select(_REVIEW.c.typed).where(_REVIEW.c.id == review))
    return typed


def undo(connection: Connection, person: int, card: str, review: int) -> None:
    connection.execute(delete(_REVIEW).where(_REVIEW.c.id == review, _REVIEW.c.person == person))
    replay(connection, person, card)


def replay(connection: Connection, person: int, card: str) -> None:
    """Works out a card's standing from its whole history, which makes undo and merging safe."""
    history = select(*_REVIEW.c["outcome", "id", "day"]).where(
        _REVIEW.c.person == person, _REVIEW.c.card == card
    )
    recall = Recall()
    for outcome, number, day in connection.execute(history.order_by(_REVIEW.c.at, _REVIEW.c.id)):
        recall = recall._replace(outcome=outcome, review=number, day=day)
        if outcome in ANSWERS:
            memory = recall.memory.after(outcome == Outcome.KNEW, day)
            recall = recall._replace(answered=recall.answered + 1, answer=outcome, memory=memory)
    connection.execute(delete(_RECALL).where(_RECALL.c.person == person, _RECALL.c.card == card))
    if recall.review:
        row = {"person": person, "card": card} | recall._asdict()
        del row["memory"]
        connection.execute(insert(_RECALL), row | recall.memory._asdict())
