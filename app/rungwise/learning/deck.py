"""A student's own deck of recall cards, and what may be shown of each."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from rungwise.bank.cards import Card
from rungwise.bank.loading import Bank, Ladder
from rungwise.engine.values import Scope
from rungwise.engine.verdicts import Mark
from rungwise.learning.recall import Outcome, Recall


class ShownCard(NamedTuple):
    id: str
    question: str
    answer: str  # empty while it is covered
    outcome: str
    review: int
    calculates: bool


@dataclass(frozen=True)
class Deck:
    bank: Bank
    recalls: dict[str, Recall]
    met: set[str]  # exercises
    for_mistakes: set[str]  # cards
    today: date

    @property
    def cards(self) -> list[str]:
        """Those that they have met through an exercise, a repeated mistake, or a checklist."""
        theirs = self.for_mistakes | self.recalls.keys()
        return [
            name
            for name in self.bank.cards
            if name in theirs or not self.met.isdisjoint(self.bank.exercises_with(name))
        ]

    @property
    def due(self) -> list[str]:
        """Whatever is face up, then the longest overdue, then new cards, then today's misses."""

        def turn(name: str) -> tuple[int, date | None, int]:
            recall = self.recall(name)
            if recall.outcome == Outcome.REVEALED:
                return 0, None, -recall.review
            if recall.memory.due is None:
                return 2, None, name not in self.for_mistakes
            return (
                (1, recall.memory.due, 0)
                if recall.memory.due <= self.today
                else (3, None, recall.review)
            )

        return sorted(
            (name for name in self.cards if self.recall(name).is_due(self.today)), key=turn
        )

    @property
    def overdue(self) -> list[str]:
        """Those that were once learned, and will be lost if they wait."""
        return [
            name for name in self.due if (self.recall(name).memory.due or date.max) <= self.today
        ]

    @property
    def next_day(self) -> date | None:
        return min(filter(None, (each.memory.due for each in self.recalls.values())), default=None)

    @property
    def last_answered(self) -> ShownCard | None:
        """What undo would take back."""
        answered = [name for name in self.cards if self.recall(name).memory.last == self.today]
        latest = max(answered, key=lambda name: self.recall(name).review, default="")
        return (
            self.shown(latest)
            if latest and self.recall(latest).outcome != Outcome.REVEALED
            else None
        )

    def recall(self, name: str) -> Recall:
        return self.recalls.get(name, Recall())

    def checklist(self, ladder: Ladder) -> list[ShownCard]:
        return [self.shown(name) for name in ladder.cards]

    def shown(self, name: str) -> ShownCard:
        card, recall = self.bank.cards[name], self.recall(name)
        values = self._values(card, name)
        answer = card.answer.fill(values) if recall.outcome == Outcome.REVEALED else ""
        question, calculates = card.question.fill(values), card.calculate is not None
        return ShownCard(name, question, answer, recall.outcome, recall.review, calculates)

    def mark(self, name: str, text: str) -> tuple[Mark, str]:
        """The mark for a card's calculation, and the answer on those same numbers."""
        card = self.bank.cards[name]
        values = self._values(card, name)
        return card.mark(values, text), card.answer.fill(values)

    def _values(self, card: Card, name: str) -> Scope:
        """A calculation gets new numbers whenever it has been answered."""
        return card.draw(name, self.recall(name).answered)
