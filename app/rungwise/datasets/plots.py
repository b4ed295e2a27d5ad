"""The pictures of a fit to a user's data."""

from collections.abc import Iterator

import numpy as np
from gmpy2 import mpq

from rungwise.datasets.analysis import Analysis
from rungwise.datasets.models.diagnostics import Array
from rungwise.datasets.models.fitting import Fit, dot
from rungwise.datasets.models.terms import Variable
from rungwise.datasets.reading.headings import name_and_unit
from rungwise.figures import charts
from rungwise.figures.axes import Axis
from rungwise.figures.canvas import LETTER, Canvas
from rungwise.figures.crowds import MULTITUDE

MOST_GROUPS = 4  # that colours and shapes can tell apart
MOST_ACROSS = 12  # categories whose names fit along an axis
ROOM = 290


def plots_of(analysis: Analysis) -> dict[str, str]:
    """Each plot's SVG, by its caption."""
    found, response = analysis.diagnostics, analysis.design.response
    unit = "log scale" if response.logged else name_and_unit(response.name)[1]
    fitted, residual = (
        f"{words} ({unit})" if unit else words for words in ("Fitted value", "Residual")
    )
    canvases = dict(_main_plots(analysis, fitted)) | {
        "Residuals against fitted values. A sound fit leaves a level band, with no curve or fan.": (
            charts.residual_chart(found.fitted, found.residuals, fitted, residual)
        ),
        "A normal Q–Q plot. Normal errors keep close to the line.": (
            charts.qq_chart(found.residuals, residual)
        ),
        "Leverage against fitted values. A point high above the rest can pull the fit to itself.": (
            charts.leverage_chart(found.fitted, found.leverage, fitted)
        ),
    }
    return {words: str(canvas.svg(words.partition(". ")[0])) for words, canvas in canvases.items()}


def _main_plots(analysis: Analysis, fitted_label: str) -> Iterator[tuple[str, Canvas]]:
    design, found = analysis.design, analysis.diagnostics
    # A number goes along the axis, or else the column with more categories.
    sizes = [len(each.levels) or np.inf for each in design.predictors]
    along, *others = sorted(range(len(sizes)), key=lambda at: -sizes[at])
    across, by = design.predictors[along], others[0] if others else None
    if others[1:] or (by is not None and sizes[by] > MOST_GROUPS) or across.levels[MOST_ACROSS:]:
        canvas = Canvas(
            Axis.around(charts.extent(found.fitted), fitted_label),
            Axis.around(charts.extent(found.y), str(design.response)),
        )
        canvas.points(found.fitted, found.y)
        canvas.line(0, 1)
        yield (
            "Observed against fitted values. A perfect fit would put every point on the line.",
            canvas,
        )
        return
    caption = "The data and the fitted means" if across.levels else "The data and the fit"
    if by is not None:
        caption += f", for each {name_and_unit(design.predictors[by].name)[0]}"
    elif _has_band(analysis.fit):
        caption += ", with its 95% confidence band"
    yield f"{caption}.", _data_and_fit(analysis, along, by, unlogged=False)
    if across.logged or design.response.logged:
        yield "The same on the data's own scale.", _data_and_fit(analysis, along, by, unlogged=True)


def _has_band(fit: Fit) -> bool:
    return len(fit.terms) == 1 and not fit.terms[0].levels and fit.n > 2


def _data_and_fit(analysis: Analysis, along: int, by: int | None, unlogged: bool) -> Canvas:
    found, response = analysis.diagnostics, analysis.design.response
    across, x = analysis.design.predictors[along], found.predictors[along]
    reach = np.array([*charts.extent(found.y), *charts.extent(found.fitted)])
    canvas = Canvas(_axis(across, x, unlogged), _axis(response, reach, unlogged))
    if _has_band(analysis.fit) and not unlogged:
        canvas.curve(charts.band_edges(x, found.y, canvas.x, "confidence", 0.95), "band confidence")
    spots, heights = _shown(across, x, unlogged), _shown(response, found.y, unlogged)
    if across.levels:  # spread sideways, evenly and the same way every time
        spots = x + (np.arange(len(x)) * 0.618 % 1 - 0.5) * 0.4
    groups = {"": np.full(len(x), True)}
    if by is not None:
        levels = analysis.design.predictors[by].levels
        groups = {f" group-{at}": found.predictors[by] == at for at in range(len(levels))}
        names = (_cut(each, ROOM // len(levels) - 20) for each in levels)
        # Spaces, which do not show, keep apart names that were cut to the same letters.
        canvas.key({name + " " * at: f"group-{at}" for at, name in enumerate(names)})
    for style, rows in groups.items() if len(x) <= MULTITUDE else [("", slice(None))]:
        canvas.points(spots[rows], heights[rows], f"points{style}", len(x))
    for level, (style, rows) in enumerate(groups.items()):
        steps = 120 if across.degree > 1 or unlogged else 2
        grid = np.unique(x) if across.levels else np.linspace(x[rows].min(), x[rows].max(), steps)
        fitted = _shown(response, _fitted(analysis.fit, along, grid, level), unlogged)
        line = list(zip(_shown(across, grid, unlogged).tolist(), fitted.tolist(), strict=True))
        if across.levels and by is None:
            canvas.segments([((at - 0.35, y), (at + 0.35, y)) for at, y in line], "line")
        else:
            canvas.curve(line, f"line{style}")
    return canvas


def _shown(variable: Variable, values: Array, unlogged: bool) -> Array:
    return np.exp(np.minimum(values, 600)) if unlogged and variable.logged else values


def _axis(variable: Variable, values: Array, unlogged: bool) -> Axis:
    if count := len(variable.levels):
        names = tuple(_cut(each, ROOM // count) for each in variable.levels)
        return Axis(variable.name, -0.6, count - 0.4, 1, names)
    label = variable.name if unlogged else str(variable)
    return Axis.around(charts.extent(_shown(variable, values, unlogged)), label)


def _fitted(fit: Fit, along: int, grid: Array, level: int) -> Array:
    places = range(len(fit.design.predictors))
    cases = ([mpq(x if at == along else level) for at in places] for x in grid.tolist())
    return np.array([float(dot(fit.row_for(case), fit.coefficients)) for case in cases])


def _cut(name: str, room: int) -> str:
    letters = max(room // LETTER, 3)
    return name if len(name) <= letters else f"{name[: letters - 1]}…"
