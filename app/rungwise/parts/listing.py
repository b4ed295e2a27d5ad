"""A snippet of code, with what it prints. The engine works the output out; nothing is run."""

from typing import Annotated, NamedTuple

from pydantic import Field

from rungwise.engine.language.values import Scope
from rungwise.text.fields import CodeField, Schema
from rungwise.words import Words, series


class ShownListing(NamedTuple):
    code: str
    marked: int
    output: str
    is_given: bool


class Listing(Schema):
    code: CodeField
    prints: CodeField
    marked: Annotated[int, Field(ge=0)] = 0
    show_output: bool = False  # from the start, and not only once the part is solved

    def shown(self, values: Scope, solved: bool) -> ShownListing:
        output = self.prints.fill(values) if solved or self.show_output else ""
        return ShownListing(self.code.fill(values), self.marked, output, self.show_output)


def as_note(lead: Words, output: str, remark: str = "") -> Words:
    """The output after a change, set apart from the listing's own. A note cannot hold a block."""
    lines = [f"`` {line} ``" for line in output.splitlines() if line]
    return series([lead, *lines, remark], "  \n")
