"""The self-test: try, reveal, and say whether you knew it."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, insert, select

from rungwise.bank.loading import Ladder
from rungwise.store.tables import Review, table_of

_REVIEW = table_of(Review)
_LATEST = select(_REVIEW.c.card, _REVIEW.c.outcome).where(
    _REVIEW.c.id.in_(
        select(func.max(_REVIEW.c.id))
        .where(_REVIEW.c.person == bindparam("person"))
        .group_by(_REVIEW.c.card)
    )
)


class Outcome(StrEnum):
    REVEALED = "revealed"
    KNEW = "knew"
    MISSED = "missed"


class ShownCard(NamedTuple):
    id: str
    question: str
    answer: str  # empty while it is covered
    outcome: str


def outcomes_of(connection: Connection, person: int | None) -> dict[str, str]:
    return {card: outcome for card, outcome in connection.execute(_LATEST, {"person": person})}  # noqa: C416


def review(
    connection: Connection, person: int, card: str, outcome: Outcome, now: datetime
) -> dict[str, str]:
    """Record an outcome, unless it repeats the last. Returns each card's latest."""
    outcomes = outcomes_of(connection, person)
    if outcomes.get(card) != outcome:
        row = {"person": person, "card": card, "outcome": outcome, "at": now}
        connection.execute(insert(_REVIEW), row)
    return outcomes | {card: outcome}


def checklist(ladder: Ladder, outcomes: dict[str, str]) -> list[ShownCard]:
    return [
        ShownCard(
            name,
            card.question.fill({}),
            card.answer.fill({}) if outcomes.get(name) == Outcome.REVEALED else "",
            outcomes.get(name, ""),
        )
        for name, card in ladder.cards.items()
    ]
