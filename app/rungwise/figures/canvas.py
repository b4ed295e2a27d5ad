"""An SVG drawing in the data's own coordinates. Colours and strokes come from the stylesheet."""

from collections.abc import Iterable

from markupsafe import Markup, escape

from rungwise.figures.axes import Axis

WIDTH, HEIGHT = 360, 280
TOP, RIGHT, BOTTOM = 10, 12, 44
LETTER = 7  # the width of a digit on an axis
FAR = 1e5  # browsers misdraw coordinates far beyond this


class Canvas:
    def __init__(self, x: Axis, y: Axis) -> None:
        self.x, self.y = x, y
        self.left = 30 + LETTER * max(len(y.numeral(tick)) for tick in y.ticks)
        self.width, self.height = WIDTH - self.left - RIGHT, HEIGHT - TOP - BOTTOM
        self._shapes: list[str] = []

    def across(self, x: float) -> float:
        return round(max(-FAR, min(FAR, self.x.share(x) * self.width)), 1)

    def down(self, y: float) -> float:
        return round(max(-FAR, min(FAR, (1 - self.y.share(y)) * self.height)), 1)

    def points(self, places: Iterable[tuple[float, float]], style: str = "points") -> None:
        """All in one path, each a stroke of no length with a round cap, and each spot once."""
        spots = dict.fromkeys(f"M{self.across(x):g} {self.down(y):g}h0" for x, y in places)
        self._path("".join(spots), style)

    def segments(self, ends: Iterable[tuple[float, float, float, float]], style: str) -> None:
        strokes = (f"M{self._at(x1, y1)}L{self._at(x2, y2)}" for x1, y1, x2, y2 in ends)
        self._path("".join(strokes), style)

    def springs(self, stretches: Iterable[tuple[float, float, float]]) -> None:
        """A zigzag from each point (x, y) to a height. It is plain where it is very short."""
        outline = ""
        for x, y, height in stretches:
            length = self.down(height) - self.down(y)
            coil = "".join(f"l{side} {length / 10:.1f}" for side in (3, -6, 6, -6, 6, -6, 3))
            lead = f"v{length * 0.15:.1f}"
            outline += f"M{self._at(x, y)}" + (
                lead + coil + lead if abs(length) > 14 else f"v{length:.1f}"
            )
        self._path(outline, "springs")

    def line(self, intercept: float, slope: float, style: str = "line") -> None:
        low, high = self.x.low, self.x.high
        self.segments([(low, intercept + slope * low, high, intercept + slope * high)], style)

    def svg(self, description: str) -> Markup:
        # The inner <svg> clips whatever leaves the frame.
        return Markup(
            f'<svg class="plot" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
            f'aria-label="{escape(description)}">{self._frame()}'
            f'<svg x="{self.left}" y="{TOP}" width="{self.width}" height="{self.height}">'
            f"{''.join(self._shapes)}</svg></svg>"
        )

    def _at(self, x: float, y: float) -> str:
        return f"{self.across(x):g} {self.down(y):g}"

    def _path(self, outline: str, style: str) -> None:
        if outline:
            self._shapes.append(f'<path class="{style}" d="{outline}"/>')

    def _frame(self) -> str:
        left, floor = self.left, TOP + self.height
        grid, numerals = [], []
        for tick in self.x.ticks:
            at = round(left + self.across(tick), 1)
            grid.append(f"M{at:g} {TOP}V{floor}")
            numerals.append(f'<text x="{at:g}" y="{floor + 17}">{self.x.numeral(tick)}</text>')
        for tick in self.y.ticks:
            at = round(TOP + self.down(tick), 1)
            grid.append(f"M{left} {at:g}h{self.width}")
            numerals.append(
                f'<text class="end" x="{left - 6}" y="{at + 4:g}">{self.y.numeral(tick)}</text>'
            )
        return (
            f'<path class="grid" d="{"".join(grid)}"/>'
            f'<path class="axis" d="M{left} {TOP}V{floor}h{self.width}"/>{"".join(numerals)}'
            f'<text class="label" x="{left + self.width / 2:g}" y="{HEIGHT - 6}">'
            f"{escape(self.x.label)}</text>"
            f'<text class="label" transform="rotate(-90)" x="{-TOP - self.height / 2:g}" y="13">'
            f"{escape(self.y.label)}</text>"
        )
