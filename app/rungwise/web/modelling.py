"""What is to be fitted, as a page's address says it."""

from itertools import combinations
from typing import Annotated

from pydantic import AfterValidator, Field

from rungwise.datasets.limits import MAX_DEGREE, MAX_TERMS
from rungwise.datasets.models.model import Model
from rungwise.web.reading import Reading

MOST_PAIRED = 8  # predictors whose interactions are offered

# A list that was left at its default sends an empty value.
Options = Annotated[
    list[Annotated[str, Field(max_length=2000)]],
    Field(max_length=MAX_TERMS * 2),
    AfterValidator(lambda texts: list(filter(None, texts))),
]


class Choices(Reading):
    y: str = ""
    x: Annotated[list[str], Field(max_length=MAX_TERMS * 2)] = []
    degree: Annotated[int, Field(ge=1, le=MAX_DEGREE)] = 1
    log: Options = []
    category: Options = []
    baseline: Options = []
    power: Options = []
    interact: Options = []
    at: list[str] = []

    @property
    def model(self) -> Model | None:
        if not self.y or not self.x:
            return None
        return Model(
            self.y,
            tuple(self.x),
            self.degree,
            logs=tuple(self.log),
            categories=tuple(self.category),
            baselines=tuple(self.baseline),
            powers=tuple(self.power),
            interactions=tuple(self.interact),
            from_form=True,
        )

    @property
    def has_options(self) -> bool:
        return any([self.log, self.category, self.baseline, self.power, self.interact])

    @property
    def possible_interactions(self) -> list[tuple[str, ...]]:
        pairs = combinations(self.x[:MOST_PAIRED], 2)
        return [*pairs, *[tuple(self.x)] * (len(self.x) == 3)]
