"""How well something is remembered, by FSRS, counted in the learner's own days."""

import json
from datetime import UTC, date, datetime, time
from typing import NamedTuple
from zoneinfo import ZoneInfo

from fsrs import Card, Rating, Scheduler

# With no steps of minutes, every interval is a whole number of days.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Moment(NamedTuple):
    at: datetime  # UTC
    day: date  # on the learner's calendar

    @classmethod
    def where(cls, at: datetime, zone: str) -> "Moment":
        return cls(at, local_time(at, zone).date())


def local_time(at: datetime, zone: str) -> datetime:
    """The time on the learner's clock, or in UTC if their browser named no known zone."""
    try:
        return at.replace(tzinfo=UTC).astimezone(ZoneInfo(zone or "UTC"))
    except (KeyError, ValueError, OSError):
        return at.replace(tzinfo=UTC)


class Memory(NamedTuple):
    state: str = ""  # FSRS's card, as JSON
    last: date | None = None
    due: date | None = None

    def after(self, remembered: bool, day: date) -> "Memory":
        """The memory after an answer. Only the first answer of a day moves it.

        FSRS is told noon of that day, so no time zone or clock change can add or lose one.
        """
        if self.last is not None and day <= self.last:
            return self
        noon = datetime.combine(day, time(12), UTC)
        card = Card.from_dict(json.loads(self.state)) if self.state else Card(0, due=noon)
        card, _ = _SCHEDULER.review_card(card, Rating.Good if remembered else Rating.Again, noon)
        return Memory(json.dumps(card.to_dict()), day, card.due.date())
