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

    def add(self, part: Part, fields: Sequence[str], required_cells: bool) -> None:
        if not any(part is each for each in self.parts):
            self.parts.append(part)
        self.fields += fields
        self.cells += fields if required_cells else ()

    def is_right(self, result: Outcome) -> bool:
        marks = result.marks
        if any(marks[cell].verdict is not Verdict.RIGHT for cell in reversed(self.cells)):
            return False
        return all(result.parts[part.id].solved for part in self.parts if not part.steps)
