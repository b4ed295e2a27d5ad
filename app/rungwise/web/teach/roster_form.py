"""The form of a roster's preview. It carries the file, so nothing is kept until the import."""

import hashlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from typing import NamedTuple

from fastapi import HTTPException

from rungwise.datasets.limits import MAX_COLUMNS
from rungwise.datasets.reading.layout import SEPARATORS, Layout
from rungwise.teaching.classes.roster_columns import HEADINGS
from rungwise.teaching.classes.roster_file import AS_FOUND, MAX_BYTES, Corrections, Entry
from rungwise.web.refusals import DAMAGED

LARGEST = MAX_BYTES * 4 // 3  # as base 64
LONGEST_PASTE = 100_000  # that can be edited; a longer one is carried as a file is
NO_COLUMN = "none"


class RosterForm(NamedTuple):
    content: bytes
    pasted: str  # empty for a file
    corrections: Corrections

    @classmethod
    def brought(cls, content: bytes, pasted: str) -> "RosterForm":
        return cls(content, pasted if len(pasted) <= LONGEST_PASTE else "", AS_FOUND)

    @classmethod
    def posted(cls, form: Mapping[str, str]) -> "RosterForm":
        try:
            content = form["pasted"].encode() or urlsafe_b64decode(form["file"])
            return cls(content, form["pasted"], Corrections(_layout(form), _columns(form)))
        except (ValueError, KeyError):
            raise HTTPException(400, DAMAGED) from None

    @property
    def hidden(self) -> dict[str, str]:
        layout = self.corrections.layout
        return {
            "file": "" if self.pasted else urlsafe_b64encode(self.content).decode(),
            "kept": " ".join(map(str, layout.keep)),
            "dropped": " ".join(map(str, layout.drop)),
        }


def fingerprint(entries: list[Entry]) -> str:
    """Of the students in a preview, so that no others are imported."""
    return hashlib.sha256(repr(entries).encode()).hexdigest()


def _layout(form: Mapping[str, str]) -> Layout:
    """A row's button adds its line to one list, and takes it off the other."""
    kept, dropped, keep, drop = (
        frozenset(map(int, form[name].split())) for name in ("kept", "dropped", "keep", "drop")
    )
    return Layout(
        sheet=form["sheet"],
        separator=SEPARATORS[form["separator"]] if form["separator"] else "",
        heading=int(form["heading"]) if form["heading"] else None,
        keep=tuple(sorted((kept | keep) - drop)),
        drop=tuple(sorted((dropped | drop) - keep)),
    )


def _columns(form: Mapping[str, str]) -> dict[str, int | None]:
    picked = {field: text for field in HEADINGS if (text := form[f"column:{field}"])}
    return {
        field: None if text == NO_COLUMN else range(MAX_COLUMNS).index(int(text))
        for field, text in picked.items()
    }
