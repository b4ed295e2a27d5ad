"""An exercise laid out whole, with its key: for paper, and for its author's preview."""

import re
from typing import Any, NamedTuple

from rungwise.bank.exercise import Exercise
from rungwise.learning.attempts.attempt import Attempt
from rungwise.learning.views.part_view import letters_of
from rungwise.learning.views.view import View
from rungwise.parts.part import Part
from rungwise.parts.variant import Variant

MOST_VERSIONS = 500
MOST_SHEETS = 3000
REDRAWS = 20


class _Unfolded(Attempt):
    def is_open(self, part: Part) -> bool:
        return True


class Answer(NamedTuple):
    letter: str
    template: str
    worked: Any
    model: str  # for a part that is not marked


class Paper(NamedTuple):
    exercise: Exercise
    variant: Variant

    @property
    def view(self) -> View:
        return View(_Unfolded(self.exercise, "", self.variant))

    @property
    def key(self) -> list[Answer]:
        letters, variant = letters_of(self.exercise.parts), self.variant
        return [
            Answer(
                letters[part.id],
                part.template,
                part.worked(variant),
                "" if part.is_marked else part.solve(variant)[part.id],
            )
            for part in self.exercise.parts
        ]


def likeness(printed: str) -> int:
    """The same for two papers that differ only in order, or in numbers that are not printed."""
    return hash(tuple(sorted(re.split(r"[\s<>]+", printed))))


def version(exercise: Exercise, seed: str, seen: set[str]) -> Paper:
    """With numbers that have not been seen, if the exercise can still find any."""
    for redraw in range(REDRAWS):
        variant = exercise.draw(f"{seed} {redraw}")
        if repr(variant.given) not in seen:
            break
    seen.add(repr(variant.given))
    return Paper(exercise, variant)
