"""Mending the marked line of a listing, by picking what to put in its place."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import Field, model_validator

from rungwise.engine.language.values import Scope
from rungwise.parts.choice import OneAnswer
from rungwise.parts.listing import as_note
from rungwise.parts.options import Option
from rungwise.text.fields import CodeField, Id
from rungwise.words import Words, say


class Replacement(Option):
    text: CodeField
    prints: CodeField

    def wording(self, values: Scope) -> str:
        return f"`` {self.text.fill(values)} ``"

    def explanation(self, values: Scope) -> Words:
        output = self.prints.fill(values)
        return as_note(say("With this line, it prints:"), output, self.why.fill(values))


class Mending(OneAnswer):
    keyword = "mend"

    mend: Annotated[dict[Id, Replacement], Field(min_length=2)]

    @model_validator(mode="after")
    def _has_a_marked_line(self) -> Self:
        lines = len(self.listing.code.source.splitlines()) if self.listing else 0
        if not self.listing or not 1 <= self.listing.marked <= lines:
            raise ValueError("`mend` needs a `listing` with one of its lines `marked`")
        return self

    @property
    def lists(self) -> Mapping[str, Mapping[str, Option]]:
        return {self.id: self.mend}
