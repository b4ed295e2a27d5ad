"""More points than a plot has pixels, drawn as a shaded grid whose size does not grow with them."""

from collections.abc import Iterator, Sequence

import numpy as np

from rungwise.figures.axes import Axis

CROWD = 40  # more points than this are drawn small
MULTITUDE = 2000  # more than this are counted in cells
CELL = 3
SHADES = ("sparse", "thick", "dense")


def as_density(
    across: Axis, up: Axis, x: Sequence[float], y: Sequence[float], width: int, height: int
) -> Iterator[tuple[str, str]]:
    """Each shade with its outline. Every point shows, so a lone outlier is never lost."""
    columns, rows = width // CELL, height // CELL
    column = ((np.asarray(x) - across.low) / (across.high - across.low) * width / CELL).astype(int)
    row = ((up.high - np.asarray(y)) / (up.high - up.low) * height / CELL).astype(int)
    cell = row.clip(0, rows) * (columns + 1) + column.clip(0, columns)
    counts = np.bincount(cell, minlength=(rows + 1) * (columns + 1)).reshape(rows + 1, -1)
    for shade, least in zip(SHADES, np.quantile(counts[counts > 0], [0, 0.5, 0.85]), strict=True):
        # Neighbouring cells in a row make one stroke.
        edges = np.argwhere(np.diff(np.pad(counts >= least, ((0, 0), (1, 1))), axis=1)).tolist()
        strokes = [
            f"M{start * CELL} {line * CELL + 1}h{(end - start) * CELL}"
            for (line, start), (_, end) in zip(edges[::2], edges[1::2], strict=True)
        ]
        yield shade, "".join(strokes)
