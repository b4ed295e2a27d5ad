"""How a file is to be read, as a page's address says it."""

import re
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field

from rungwise.datasets.errors import DataError, quoted
from rungwise.datasets.reading.layout import SEPARATORS, DecimalMark, Layout
from rungwise.words import say

Typed = Annotated[str, BeforeValidator(str.strip), Field(max_length=4000)]


class Reading(BaseModel):
    sheet: str = ""
    separator: str = ""
    heading: Typed = ""
    mark: DecimalMark | Literal[""] = ""
    keep: Typed = ""  # lines, as they were typed
    drop: Typed = ""

    @property
    def layout(self) -> Layout:
        heading, drop = _lines(self.heading), _lines(self.drop)
        keep = tuple(line for line in _lines(self.keep) if line not in drop)
        separator = SEPARATORS.get(self.separator, "")
        return Layout(
            self.sheet, separator, min(heading, default=None), self.mark or None, keep, drop
        )

    @property
    def settings(self) -> dict[str, Any]:
        """Whatever was chosen, to carry into the next address."""
        return self.model_dump(exclude={"at"}, exclude_defaults=True)

    def with_line(self, line: int, kept: bool) -> dict[str, Any]:
        layout = self.layout
        keep = {*layout.keep, line} if kept else set(layout.keep) - {line}
        drop = set(layout.drop) - {line} if kept else {*layout.drop, line}
        lines = {"keep": keep, "drop": drop}
        changed = {name: " ".join(map(str, sorted(each))) for name, each in lines.items()}
        return self.model_copy(update=changed).settings


def _lines(typed: str) -> tuple[int, ...]:
    """The lines in a list such as `3, 7 10-12`."""
    lines: list[int] = []
    for part in re.findall(r"[^\s,;]+", re.sub(r"\s*[-–]\s*", "-", typed)):
        found = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", part)
        span = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
        if not span or len(lines) + len(span) > 500:
            raise DataError(
                say(
                    "%(text)s is not a line’s number. Give up to 500 lines, as in 3, 7, 10-12.",
                    text=quoted(part),
                )
            )
        lines += span
    return tuple(lines)
