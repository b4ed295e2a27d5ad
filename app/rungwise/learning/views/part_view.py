"""What a student may see of one part."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from string import ascii_lowercase
from typing import Any

from rungwise.learning.attempts.assigned import Assigned
from rungwise.learning.attempts.attempt import Attempt
from rungwise.learning.views.exhibits import Figure, drawn
from rungwise.parts.listing import ShownListing
from rungwise.parts.part import Part


def letters_of(parts: Iterable[Part]) -> dict[str, str]:
    return {part.id: ascii_lowercase[at] for at, part in enumerate(parts)}


class PartView:
    def __init__(self, part: Part, attempt: Attempt, letters: Mapping[str, str]) -> None:
        self._part, self._attempt = part, attempt
        self.id, self.template, self.letter = part.id, part.template, letters[part.id]
        self.is_open, self.is_sealed = attempt.is_open(part), attempt.is_sealed(part)
        self.waits_for = letters.get(part.after or "")
        self.notes_in_margin, self.is_locked = part.notes_in_margin, attempt.is_locked(part)
        self.holds_back = isinstance(attempt, Assigned) and attempt.holds_back(part)

    @property
    def uncovered(self) -> list[str]:
        asked, everything = self._attempt.state.help, self._attempt.solution_shown
        return [help_id for help_id in self._part.help_ids if everything or help_id in asked]

    @property
    def edition(self) -> str:
        """Changes whenever the part must be drawn afresh."""
        states = (
            ["open"] * self.is_open
            + ["sealed"] * self.is_sealed
            + ["locked"] * self.is_locked
            + ["run"] * self._has_run
            + self.uncovered
        )
        return "+".join([self.id, *states])

    @property
    def prompt(self) -> str:
        return self._part.prompt.fill(self._attempt.variant.values) if self.is_open else ""

    @property
    def _has_run(self) -> bool:
        finished = self.id in self._attempt.state.finished and not self.is_sealed
        return self._part.listing is not None and (finished or self._attempt.solution_shown)

    @property
    def listing(self) -> ShownListing | None:
        listing = self._part.listing
        return listing.shown(self._attempt.variant.values, self._has_run) if listing else None

    @property
    def figures(self) -> list[Figure]:
        variant = self._attempt.variant
        return [drawn(plot, variant.values, variant) for plot in self._part.plots]

    def preview(self, text: str) -> str:
        return self._part.preview(text, self._attempt.variant.theory)

    @cached_property
    def body(self) -> Any:
        return self._part.present(self._attempt.variant, self.uncovered) if self.is_open else None
