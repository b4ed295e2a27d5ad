"""Recall cards in the store: what was revealed and answered, and when each is next due."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select

from rungwise.learning.memory import Memory, Moment
from rungwise.store import tables

_REVIEW, _RECALL = tables.table_of(tables.Review), tables.table_of(tables.Recall)
_ALL = select(*_RECALL.c["card", "outcome", "review", "answered", "state", "last", "due"]).where(
    _RECALL.c.person == bindparam("person")
)


class Outcome(StrEnum):
    REVEALED = "revealed"
    KNEW = "knew"
    MISSED = "missed"


class Recall(NamedTuple):
    """Where one card stands with one person."""

    outcome: str = ""  # the latest
    review: int = 0  # its id
    answered: int = 0
    memory: Memory = Memory()

    def is_due(self, today: date) -> bool:
        """A card that was missed stays until it is known, though that does not move it again."""
        due, last = self.memory.due, self.memory.last
        return due is None or due <= today or (self.outcome != Outcome.KNEW and last == today)


def recalls_of(connection: Connection, person: int | None) -> dict[str, Recall]:
    rows = connection.execute(_ALL, {"person": person})
    return {
        card: Recall(outcome, review, answered, Memory(*memory))
        for card, outcome, review, answered, *memory in rows
    }


def review(
    connection: Connection, person: int, card: str, outcome: Outcome, seen: int, now: Moment
) -> None:
    """`seen` is the review that the page showed, so a repeat or a stale tab changes nothing."""
    if recalls_of(connection, person).get(card, Recall()).review == seen:
        row = {"person": person, "card": card, "outcome": outcome, "at": now.at, "day": now.day}
        connection.execute(insert(_REVIEW), row)
        replay(connection, person, card)


def undo(connection: Connection, person: int, card: str, seen: int) -> None:
    """Take back an answer, if nothing has happened to the card since."""
    latest = recalls_of(connection, person).get(card, Recall())
    if latest.review == seen and latest.outcome in (Outcome.KNEW, Outcome.MISSED):
        connection.execute(delete(_REVIEW).where(_REVIEW.c.id == seen))
        replay(connection, person, card)


def replay(connection: Connection, person: int, card: str) -> None:
    """A card's standing comes from its whole history, which makes undoing and merging safe."""
    history = select(*_REVIEW.c["outcome", "id", "day"]).where(
        _REVIEW.c.person == person, _REVIEW.c.card == card
    )
    recall = Recall()
    for outcome, number, day in connection.execute(history.order_by(_REVIEW.c.at, _REVIEW.c.id)):
        answered = outcome != Outcome.REVEALED
        memory = recall.memory.after(outcome == Outcome.KNEW, day) if answered else recall.memory
        recall = Recall(outcome, number, recall.answered + answered, memory)
    connection.execute(delete(_RECALL).where(_RECALL.c.person == person, _RECALL.c.card == card))
    if recall.review:
        row = {"person": person, "card": card, "outcome": recall.outcome, "review": recall.review}
        connection.execute(
            insert(_RECALL), row | {"answered": recall.answered} | recall.memory._asdict()
        )
