"""A question with one answer to pick: a fact, a claim, its reason, or a prediction."""

from collections.abc import Mapping

from rungwise.parts.options import Option, Options, Picking
from rungwise.parts.variant import Variant
from rungwise.text.fields import Id


class Choice(Picking):
    keyword = "choose"
    template = "choice"

    choose: Options
    predicts: Id | None = None

    @property
    def lists(self) -> Mapping[str, Mapping[str, Option]]:
        return {self.id: self.choose}

    @property
    def verified_by(self) -> str | None:
        return self.predicts

    def labels(self, variant: Variant) -> dict[str, str]:
        return {self.id: "Your choice"}
