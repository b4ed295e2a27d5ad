"""A fit's residuals and leverages, in floats, and the patterns that show in them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np

from rungwise.datasets.models.fitting import Fit
from rungwise.engine.language.distributions import t_critical

Array: TypeAlias = Any

ENOUGH_ROWS = 8
# A pattern is reported if it is this unlikely by chance, and strong enough to see.
SURE = 0.99
VISIBLE = 0.1


@dataclass
class Diagnostics:
    fit: Fit
    predictors: list[Array]  # after any logarithm; for a category, its levels' numbers
    y: Array

    @cached_property
    def _scaled(self) -> list[Array]:
        """The predictors on a common scale, which keeps high powers well apart."""
        return [
            x if variable.levels else (x - x.mean()) / (np.ptp(x) or 1)
            for variable, x in zip(self.fit.design.predictors, self.predictors, strict=True)
        ]

    @cached_property
    def _basis(self) -> Array:
        """An orthonormal basis of the terms."""
        columns = (term.of(self._scaled) for term in self.fit.terms)
        return np.linalg.qr(np.column_stack([np.ones(len(self.y)), *columns]))[0]

    def _unexplained(self, column: Array) -> Array:
        centred = column - column.mean()
        return centred - self._basis @ (self._basis.T @ centred)

    @cached_property
    def residuals(self) -> Array:
        return self._unexplained(self.y) if self.fit.rss else np.zeros(len(self.y))

    @cached_property
    def fitted(self) -> Array:
        return self.y - self.residuals

    @cached_property
    def leverage(self) -> Array:
        return np.einsum("ij,ij->i", self._basis, self._basis)

    @cached_property
    def _standardised(self) -> Array:
        room = np.maximum(1 - self.leverage, 1e-12)
        return self.residuals / (float(self.fit.s) * np.sqrt(room))

    @property
    def can_judge(self) -> bool:
        return self.fit.n >= ENOUGH_ROWS and self.fit.df > 3 and bool(self.fit.rss)

    @property
    def is_curved(self) -> bool:
        """Whether the next power of some predictor would explain the residuals."""
        pairs = zip(self.fit.design.predictors, self._scaled, strict=True)
        nexts = (x ** (variable.degree + 1) for variable, x in pairs if not variable.levels)
        return any(self._goes_with(self.residuals, self._unexplained(each)) for each in nexts)

    @property
    def is_fanned(self) -> bool:
        sizes = np.abs(self._standardised)
        return self._goes_with(
            sizes - sizes.mean(), self.fitted - self.fitted.mean(), self.fit.tss > self.fit.rss
        )

    @property
    def outliers(self) -> list[int]:
        """Rows further out than the most extreme of n normal errors should be."""
        df, squared = self.fit.df, self._standardised**2
        left_out = squared * (df - 1) / np.maximum(df - squared, 1e-12)
        rows: list[int] = np.flatnonzero(
            left_out > t_critical(1 - 0.05 / self.fit.n, df - 1) ** 2
        ).tolist()
        return rows

    @property
    def influential(self) -> list[int]:
        """Rows with a Cook's distance above 1, or that the fit is forced through."""
        room = np.maximum(1 - self.leverage, 1e-12)
        cook = self._standardised**2 * self.leverage / room / len(self.fit.coefficients)
        rows: list[int] = np.flatnonzero((cook > 1) | (room < 1e-9)).tolist()
        return rows

    def _goes_with(self, one: Array, other: Array, meaningful: bool = True) -> bool:
        """A test of correlation between two centred columns."""
        if not meaningful or np.linalg.norm(other) < 1e-9 * np.sqrt(len(other)) or not one.any():
            return False
        r = abs(one @ other) / np.linalg.norm(one) / np.linalg.norm(other)
        df = self.fit.df - 1
        return bool(r > VISIBLE and r * r * df > t_critical(SURE, df) ** 2 * (1 - r * r))
