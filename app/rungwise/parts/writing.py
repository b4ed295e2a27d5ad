"""An answer in the student's own words. It is kept and self-assessed, and earns no marks."""

from collections.abc import Mapping
from dataclasses import dataclass

from rungwise.parts.part import Marked, Part, Question, Script
from rungwise.parts.variant import Variant
from rungwise.text.fields import Id, ProseField, Schema
from rungwise.text.prose import Prose
from rungwise.words import Words, say


class ModelAnswer(Schema):
    model: ProseField
    rubric: dict[Id, ProseField] = {}


@dataclass(frozen=True)
class Essay(Question):
    """Both fields are empty until the model answer is uncovered."""

    model: str
    rubric: dict[str, str]


class Writing(Part):
    keyword = "write"
    template = "writing"
    is_marked = False
    longest_entry = None

    write: ModelAnswer

    @property
    def help_ids(self) -> list[str]:
        return [f"model:{self.id}"]

    def labels(self, variant: Variant) -> Mapping[str, Words]:
        return {self.id: say("Your answer")} | dict.fromkeys(self._rubric, say("Self-assessment"))

    @property
    def _rubric(self) -> dict[str, Prose]:
        return {f"{self.id}-{name}": point for name, point in self.write.rubric.items()}

    def present(self, variant: Variant, uncovered: list[str]) -> Essay:
        if not uncovered:
            return Essay("", {})
        rubric = {field: point.fill(variant.values) for field, point in self._rubric.items()}
        return Essay(self.write.model.fill(variant.values), rubric)

    def worked(self, variant: Variant) -> None:
        """The model answer is uncovered in its own place, beside the student's."""

    def is_done(self, marked: Marked, entries: Mapping[str, str]) -> bool:
        return bool(entries.get(self.id, "").strip())

    def mark(self, script: Script) -> Marked:
        return Marked({}, [], solved=True)

    def solve(self, variant: Variant) -> dict[str, str]:
        return {self.id: self.write.model.fill(variant.values)}
