"""What a page shows of a file and its fit."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from rungwise.datasets.inference import Estimate, Prediction, Quality

DecimalMark: TypeAlias = Literal["point", "comma"]


class Model(NamedTuple):
    """What the user asked to fit."""

    y: str
    x: tuple[str, ...]
    degree: int = 1
    mark: DecimalMark | None = None


@dataclass
class FitSummary:
    names: list[str]  # the response, then the predictors
    n: int
    left_out: list[str]
    report: str
    estimates: list[Estimate]
    quality: Quality
    plots: dict[str, str]
    steps: list[tuple[str, list[str]]]
    python: str
    r: str
    needs_file: bool
    x: list[str]  # the points, if this is a straight line through few enough to work by hand
    y: list[str]


@dataclass
class Summary:
    columns: list[str]
    numeric: list[str]
    headings: list[str]
    rows: list[tuple[int, list[str]]]
    has_more: bool
    skipped: list[str]  # above the header
    sheet: str
    sheets: tuple[str, ...]
    fit: FitSummary | None = None
    prediction: Prediction | None = None
    problem: str = ""
