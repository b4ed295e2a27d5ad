"""A scatter plot, with whatever of a fit's working the author asks to draw on it."""

from math import copysign, sqrt
from typing import Annotated, Literal

from pydantic import Field

from rungwise.engine.language.values import cells
from rungwise.figures.axes import Axis
from rungwise.figures.canvas import Canvas
from rungwise.figures.charts import band_edges
from rungwise.figures.plot import Pair, Plot, Scene
from rungwise.text.fields import FormulaField
from rungwise.words import Words, say_counted

GROUPS = 4


class Scatter(Plot):
    keyword = "y"

    x: FormulaField
    y: FormulaField
    line: Pair | None = None
    other_lines: list[Pair] = []
    curve: Pair | None = None
    means: Pair | None = None
    rectangles: Pair | None = None
    fitted: FormulaField | None = None
    springs: FormulaField | None = None
    squares: FormulaField | None = None
    bands: list[Literal["confidence", "prediction"]] = []
    level: Annotated[float, Field(ge=0.5, le=0.999)] = 0.95
    colour: FormulaField | None = None
    groups: FormulaField | None = None

    def paint(self, scene: Scene) -> tuple[Canvas, Words]:
        x, y = scene.columns(self.x, self.y)
        across = Axis.around(x, scene.label(self.x_label, self.x))
        bands = {kind: band_edges(x, y, across, kind, self.level) for kind in self.bands}
        heights = [height for edges in bands.values() for _, height in edges]
        canvas = Canvas(across, Axis.around(y + heights, scene.label(self.y_label, self.y)))
        for kind, edges in bands.items():
            canvas.curve(edges, f"band {kind}")
        self._rectangles(canvas, scene)
        self._residuals(canvas, scene)
        self._lines(canvas, scene)
        self._points(canvas, scene)
        return canvas, say_counted(
            "Scatter plot of %(y)s against %(x)s, with %(count)s point.",
            "Scatter plot of %(y)s against %(x)s, with %(count)s points.",
            len(x),
            y=canvas.y.label,
            x=across.label,
        )

    def _rectangles(self, canvas: Canvas, scene: Scene) -> None:
        """Each row's product of deviations, as an area. The page shows the row in use."""
        if self.rectangles is None:
            return
        steps = " ".join(name for side in self.rectangles for name in side.names)
        for row, (x, y, dx, dy) in scene.rows(self.x, self.y, *self.rectangles).items():
            sign = "above" if dx * dy >= 0 else "below"
            canvas.rectangle((x - dx, y - dy), (x, y), f"product {sign}", row=row + 1, steps=steps)

    def _residuals(self, canvas: Canvas, scene: Scene) -> None:
        if self.springs and self.squares:
            rows = scene.rows(self.x, self.y, self.springs, self.squares).values()
            canvas.squares([((x, y), y - copysign(sqrt(abs(area)), e)) for x, y, e, area in rows])
        if self.springs:
            rows = scene.rows(self.x, self.y, self.springs).values()
            canvas.springs([((x, y), y - residual) for x, y, residual in rows])

    def _lines(self, canvas: Canvas, scene: Scene) -> None:
        x_mean, y_mean = map(scene.number, self.means) if self.means else (None, None)
        if x_mean is not None:
            canvas.upright(x_mean, "guide")
        if y_mean is not None:
            canvas.line(y_mean, 0, "guide")
        for pair in self.other_lines:
            for other_intercept, other_slope in scene.rows(*pair).values():
                canvas.line(other_intercept, other_slope, "line other")
        if self.curve:
            canvas.curve(sorted((x, y) for x, y in scene.rows(*self.curve).values()), "line")
        intercept, slope = map(scene.number, self.line) if self.line else (None, None)
        if slope is not None and intercept is not None:
            canvas.line(intercept, slope)
        elif slope is not None and x_mean is not None and y_mean is not None:
            canvas.line(y_mean - slope * x_mean, slope, "line unplaced")

    def _points(self, canvas: Canvas, scene: Scene) -> None:
        if self.fitted:
            x, heights = scene.columns(self.x, self.fitted)
            canvas.points(x, heights, "points fitted")
        rows = scene.rows(self.x, self.y)
        styles = dict.fromkeys(rows, "points")
        if self.colour:
            for row, (miss,) in scene.rows(self.colour).items():
                styles[row] = f"points {'above' if miss >= 0 else 'below'}"
        elif self.groups:
            styles |= self._group_styles(canvas, scene)
        for style in dict.fromkeys(styles.values()):
            own = [point for row, point in rows.items() if styles[row] == style]
            canvas.points([x for x, _ in own], [y for _, y in own], style, crowd=len(rows))

    def _group_styles(self, canvas: Canvas, scene: Scene) -> dict[int, str]:
        assert self.groups is not None
        names = [str(each) for each in cells(self.groups(scene.values))]
        styles = {name: f"group-{at % GROUPS}" for at, name in enumerate(sorted(set(names)))}
        canvas.key(styles)
        return {row: f"points {styles[name]}" for row, name in enumerate(names)}
