"""What a page is about: a worksheet's steps, and what each of its quantities is called."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rungwise.engine.language.values import Scope
from rungwise.engine.worksheet import Step


@dataclass(frozen=True, eq=False)
class Subject:
    steps: Mapping[str, Step]  # all that the givens allow, in working order, with their mistakes
    like: Scope  # one set of givens
    called: Mapping[str, Sequence[str]]  # the likeliest name first
    # For a column such as the fitted values, the given column whose name stands for it in an
    # equation: y = 2 + 3x is not a claim about the data.
    estimates: Mapping[str, str]
