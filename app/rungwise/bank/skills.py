"""Which answers of an exercise show which skill."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from rungwise.engine.marking.verdicts import Mark, Verdict
from rungwise.parts.part import Marked, Part


class Outcome(Protocol):
    @property
    def marks(self) -> dict[str, Mark]: ...

    @property
    def parts(self) -> dict[str, Marked]: ...


@dataclass
class Work:
    """All that one variant asks of one skill."""

    parts: list[Part] = field(default_factory=list)
    fields: list[str] = field(default_factory=list)
    cells: list[str] = field(default_factory=list)  # the fields that are required steps
    whole_parts: list[str] = field(default_factory=list)  # those that count only when solved

    def add(self, part: Part, fields: Sequence[str], step: str) -> None:
        if not any(part is each for each in self.parts):
            self.parts.append(part)
        self.fields += fields
        if step in part.required_cells:
            self.cells += fields
        elif step not in part.optional_steps:
            self.whole_parts.append(part.id)

    def is_right(self, result: Outcome) -> bool:
        marks = result.marks
        if any(marks[cell].verdict is not Verdict.RIGHT for cell in reversed(self.cells)):
            return False
        return all(result.parts[part].solved for part in self.whole_parts)
