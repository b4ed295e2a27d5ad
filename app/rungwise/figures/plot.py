"""A plot as an author declares it."""

from collections.abc import Callable

from markupsafe import Markup

from rungwise.engine.formula import Formula
from rungwise.engine.tree import Name
from rungwise.engine.values import UNDEFINED, Scope, cells
from rungwise.figures.axes import Axis
from rungwise.figures.canvas import Canvas
from rungwise.text.fields import FormulaField, ProseField, Schema
from rungwise.text.prose import NOTHING, Prose

CROWD = 40


class Plot(Schema):
    x: FormulaField
    y: FormulaField
    line: tuple[FormulaField, FormulaField] | None = None
    springs: bool = False
    x_label: ProseField = NOTHING
    y_label: ProseField = NOTHING
    caption: ProseField = NOTHING
    description: ProseField = NOTHING

    def draw(self, values: Scope, heading: Callable[[str], str]) -> Markup:
        """Whatever is undefined in `values` is left out, so a plot shows only what is known."""

        def label(given: Prose, formula: Formula) -> str:
            named = isinstance(formula.tree, Name)
            return given.plain(values) or (heading(formula.names[0]) if named else "")

        pairs = zip(cells(self.x(values)), cells(self.y(values)), strict=False)
        points = [(float(x), float(y)) for x, y in pairs if UNDEFINED not in (x, y)]
        across = Axis.around([x for x, _ in points], label(self.x_label, self.x))
        up = Axis.around([y for _, y in points], label(self.y_label, self.y))
        canvas = Canvas(across, up)
        line = [formula(values) for formula in self.line or ()]
        if line and UNDEFINED not in line:
            intercept, slope = map(float, line)
            canvas.line(intercept, slope)
            if self.springs:
                canvas.springs([(x, y, intercept + slope * x) for x, y in points])
        canvas.points(points, "points many" if len(points) > CROWD else "points")
        plain = f"Scatter plot of {up.label} against {across.label}, with {len(points)} points."
        return canvas.svg(self.description.plain(values) or plain)
