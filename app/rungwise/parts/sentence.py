"""A sentence to build by filling its gaps."""

import re
from collections.abc import Iterator, Mapping
from typing import Self

from markupsafe import Markup
from pydantic import model_validator

from rungwise.parts.options import Option, Options, Picking
from rungwise.parts.variant import Variant
from rungwise.text.fields import Id, ProseField
from rungwise.text.markdown import phrase

_GAP = re.compile(r"\[\[([a-z0-9-]+)\]\]")


class Sentence(Picking):
    keyword = "sentence"
    template = "sentence"

    sentence: ProseField
    gaps: dict[Id, Options]

    @model_validator(mode="after")
    def _each_gap_once(self) -> Self:
        if not self.gaps or sorted(_GAP.findall(self.sentence.source)) != sorted(self.gaps):
            wanted = ", ".join(f"[[{gap}]]" for gap in self.gaps) or "a [[gap]]"
            raise ValueError(f"the sentence must hold each of its gaps once: {wanted}")
        return self

    @property
    def lists(self) -> Mapping[str, Mapping[str, Option]]:
        in_order = _GAP.findall(self.sentence.source)
        return {f"{self.id}-{gap}": self.gaps[gap] for gap in in_order}

    def labels(self, variant: Variant) -> dict[str, str]:
        return {field: f"Gap {number}" for number, field in enumerate(self.lists, 1)}

    def pieces(self, variant: Variant) -> Iterator[tuple[Markup, str]]:
        """Each run of words, with the field of the gap that follows it."""
        words = _GAP.split(phrase(self.sentence.fill(variant.values)))[::2]
        return zip(map(Markup, words), [*self.lists, ""], strict=True)
