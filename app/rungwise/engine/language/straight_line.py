"""A fitted straight line, with the sums that its standard errors need."""

from typing import Any

from rungwise.engine.language.matrices import centred_slopes


class StraightLine:
    """Through two numpy arrays: exact if they hold exact numbers, and otherwise in floats."""

    def __init__(self, x: Any, y: Any) -> None:
        self.n = len(x)
        self.x_mean, self.y_mean = x.sum() / self.n, y.sum() / len(y)
        dx, dy = x - self.x_mean, y - self.y_mean
        [self.slope] = centred_slopes(dx.reshape(-1, 1), dy)
        self.residuals = dy - dx * self.slope
        self.sxx, self.tss, self.rss = dx @ dx, dy @ dy, self.residuals @ self.residuals

    @property
    def variance(self) -> Any:
        return self.rss / (self.n - 2)

    def height(self, x: Any) -> Any:
        return self.y_mean + self.slope * (x - self.x_mean)

    def leverage(self, x: Any) -> Any:
        """The variance of the height at x, as a multiple of `variance`."""
        return (1 + self.n * (x - self.x_mean) ** 2 / self.sxx) / self.n
