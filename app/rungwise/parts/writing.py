"""An answer in the student's own words. It is kept and self-assessed, and earns no marks."""

from rungwise.parts.part import Marked, Part, Script
from rungwise.parts.variant import Variant
from rungwise.text.fields import Id, ProseField, Schema


class ModelAnswer(Schema):
    model: ProseField
    rubric: dict[Id, ProseField] = {}


class Writing(Part):
    keyword = "write"
    template = "writing"

    write: ModelAnswer

    @property
    def covers(self) -> list[str]:
        return [f"model:{self.id}"]

    def labels(self, variant: Variant) -> dict[str, str]:
        ticks = {f"{self.id}-{point}": "Self-assessment" for point in self.write.rubric}
        return {self.id: "Your answer", **ticks}

    def mark(self, script: Script) -> Marked:
        return Marked({}, [], solved=True)

    def solve(self, variant: Variant) -> dict[str, str]:
        return {self.id: self.write.model.fill(variant.values)}
