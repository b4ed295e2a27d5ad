"""The standard pictures of regression, from plain floats."""

from collections.abc import Sequence
from statistics import NormalDist
from typing import Any, TypeAlias

import numpy as np

from rungwise.engine.language.distributions import t_critical
from rungwise.engine.language.straight_line import StraightLine
from rungwise.engine.numbers.printing import significant
from rungwise.figures.axes import Axis
from rungwise.figures.canvas import Canvas
from rungwise.figures.crowds import CROWD, MULTITUDE
from rungwise.words import Words, say

Floats: TypeAlias = Any  # a list or a numpy array
LABEL_WIDTH = 9


def extent(values: Floats) -> list[float]:
    return [float(np.min(values)), float(np.max(values))] if len(values) else []


def residual_chart(against: Floats, residuals: Floats, x_label: Words, y_label: Words) -> Canvas:
    reach = float(np.max(np.abs(residuals), initial=0)) or 1.0
    canvas = Canvas(Axis.around(extent(against), x_label), Axis.around([-reach, reach], y_label))
    canvas.line(0, 0, "zero")
    canvas.points(against, residuals)
    return canvas


def qq_chart(residuals: Floats, y_label: Words) -> Canvas:
    """Residuals against normal quantiles, with a line through the quartiles, as in R's qqline."""
    ordered, count = np.sort(residuals), len(residuals)
    ranks = np.arange(count)
    if count > MULTITUDE:  # the middle is a solid line anyway, and the tails are what matter
        tails = np.arange(300)
        ranks = np.unique(
            [*tails, *np.linspace(0, count - 1, 600).astype(int), *(count - 1 - tails)]
        )
    offset = 3 / 8 if count <= 10 else 1 / 2
    normal = NormalDist().inv_cdf
    expected = [normal((rank + 1 - offset) / (count + 1 - 2 * offset)) for rank in ranks.tolist()]
    canvas = Canvas(
        Axis.around(expected, say("Normal quantile")), Axis.around(extent(ordered), y_label)
    )
    if count:
        lower, upper = np.quantile(ordered, [0.25, 0.75]).tolist()
        canvas.line((lower + upper) / 2, (upper - lower) / (2 * normal(0.75)), "zero")
    canvas.points(expected, ordered[ranks].tolist())
    return canvas


def leverage_chart(against: Floats, leverage: Floats, x_label: Words, whole: bool = True) -> Canvas:
    """Each point's leverage. Once all are there, a line warns at twice the mean, as is usual."""
    limit = 2 * float(np.mean(leverage)) if whole else 1.0
    up = Axis.around([0, limit, *extent(leverage)], say("Leverage"))
    canvas = Canvas(Axis.around(extent(against), x_label), up)
    if whole:
        canvas.line(limit, 0, "guide")
        canvas.note((canvas.x.middle, limit), say("twice the mean"))
    if len(against) <= CROWD:
        canvas.segments([((x, 0), (x, h)) for x, h in zip(against, leverage, strict=True)], "stems")
    canvas.points(against, leverage)
    return canvas


def bar_chart(names: Sequence[str], heights: Sequence[float | None], y_label: Words) -> Canvas:
    known = [height for height in heights if height is not None]
    across = Axis("", -0.6, len(names) - 0.4, 1, tuple(names))
    canvas = Canvas(across, Axis.around([0, *known], y_label) if known else Axis(y_label, 0, 1, 1))
    for place, height in enumerate(heights):
        if height is not None:
            canvas.rectangle((place - 0.3, 0), (place + 0.3, height), f"bar group-{place % 4}")
            canvas.note((place, max(height, 0)), significant(height), "label")
    return canvas


def descent_chart(curve: Floats, steps: Floats, x_label: Words, y_label: Words) -> Canvas:
    """A loss curve and the steps taken down it, each as a list of (x, loss)."""
    every = [*curve, *steps]
    across, up = (
        Axis.around([each[at] for each in every], label)
        for at, label in enumerate([x_label, y_label])
    )
    canvas = Canvas(across, up)
    canvas.curve(curve, "line")
    canvas.curve(steps, "springs")
    canvas.points([x for x, _ in steps], [y for _, y in steps])
    labelled: list[float] = []
    for number, step in enumerate(steps[:3]):
        if all(abs(canvas.across(step[0]) - other) > LABEL_WIDTH for other in labelled):
            canvas.note(step, str(number), "label")
            labelled.append(canvas.across(step[0]))
    return canvas


def band_edges(
    x: Floats, y: Floats, across: Axis, kind: str, level: float
) -> list[tuple[float, float]]:
    """The outline of a straight line's confidence or prediction band."""
    x, y, grid = np.asarray(x), np.asarray(y), np.linspace(across.low, across.high, 25)
    if len(x) < 3 or not np.ptp(x):
        return []
    line = StraightLine(x, y)
    middle, share = line.height(grid), (kind == "prediction") + line.leverage(grid)
    reach = t_critical(level, len(x) - 2) * np.sqrt(line.variance * share)
    upper, lower = zip(grid, middle + reach, strict=True), zip(grid, middle - reach, strict=True)
    return [*upper, *list(lower)[::-1]]
