"""What a page shows of a file and its fit."""

from dataclasses import dataclass

from rungwise.datasets.models.anova import Inflation, Source
from rungwise.datasets.models.inference import Estimate, Prediction, Quality
from rungwise.datasets.reading.previews import Preview


@dataclass
class FitSummary:
    names: list[str]  # the response, then the predictors
    n: int
    left_out: list[str]
    levels: dict[str, tuple[str, ...]]  # of each categorical predictor, the baseline first
    report: list[str]
    estimates: list[Estimate]
    quality: Quality
    anova: list[Source]
    inflation: list[Inflation]
    symbols: list[tuple[str, str]]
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
    preview: Preview
    fit: FitSummary | None = None
    prediction: Prediction | None = None
    problem: str = ""
    problem_line: int = 0  # if leaving that row out would settle it
