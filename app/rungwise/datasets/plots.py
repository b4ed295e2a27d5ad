"""The pictures of a fit to a user's data."""

import numpy as np
from gmpy2 import mpq

from rungwise.datasets.analysis import Analysis
from rungwise.datasets.fitting import dot
from rungwise.datasets.table import name_and_unit
from rungwise.figures import charts
from rungwise.figures.axes import Axis
from rungwise.figures.canvas import Canvas


def plots_of(analysis: Analysis) -> dict[str, str]:
    """Each plot's SVG, by its caption."""
    found, response = analysis.diagnostics, analysis.chosen.names[0]
    unit = name_and_unit(response)[1]
    fitted, residual = (
        f"{words} ({unit})" if unit else words for words in ("Fitted value", "Residual")
    )
    caption, main = _main_plot(analysis, fitted)
    canvases = {
        caption: main,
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


def _main_plot(analysis: Analysis, fitted_label: str) -> tuple[str, Canvas]:
    found, fit, names = analysis.diagnostics, analysis.fit, analysis.chosen.names
    alone = len(found.predictors) == 1
    x = found.predictors[0] if alone else found.fitted
    across = Axis.around(charts.extent(x), names[1] if alone else fitted_label)
    canvas = Canvas(across, Axis.around(charts.extent(found.y), names[0]))
    band = charts.band_edges(x, found.y, across, "confidence", 0.95) if len(fit.terms) == 1 else []
    canvas.curve(band, "band confidence")
    canvas.points(x, found.y)
    if not alone:
        canvas.line(0, 1)
        return (
            "Observed against fitted values. A perfect fit would put every point on the line.",
            canvas,
        )
    grid = np.linspace(x.min(), x.max(), 2 if len(fit.terms) == 1 else 120).tolist()
    canvas.curve(
        [(at, float(dot(fit.row_for([mpq(at)]), fit.coefficients))) for at in grid], "line"
    )
    return f"The data and the fit{', with its 95% confidence band' * bool(band)}.", canvas
