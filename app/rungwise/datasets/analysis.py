"""A fit to a user's table, with what can be asked of it."""

from functools import cached_property

import numpy as np
from gmpy2 import mpq

from rungwise.datasets import inference
from rungwise.datasets.cases import Sorting
from rungwise.datasets.diagnostics import Diagnostics
from rungwise.datasets.errors import DataError, listed, quoted
from rungwise.datasets.fitting import fit
from rungwise.datasets.layout import DecimalMark
from rungwise.datasets.numerals import numbers_among
from rungwise.datasets.report import report
from rungwise.datasets.results import Model
from rungwise.datasets.selection import select
from rungwise.datasets.table import Table
from rungwise.engine.printing import significant
from rungwise.engine.typed import read
from rungwise.engine.values import FormulaError, is_number


class Analysis:
    def __init__(self, table: Table, model: Model, sorting: Sorting | None = None) -> None:
        self.chosen = select(table, [model.y, *model.x], sorting=sorting)
        y, *predictors = self.chosen.columns
        self.fit = fit(self.chosen.names[1:], predictors, y, model.degree)
        self.estimates = inference.estimates(self.fit)
        self.quality = inference.quality(self.fit)

    @cached_property
    def diagnostics(self) -> Diagnostics:
        y, *predictors = (
            np.fromiter(map(float, each), float, len(each)) for each in self.chosen.columns
        )
        return Diagnostics(self.fit, predictors, y)

    @property
    def report(self) -> str:
        return report(self.chosen, self.estimates, self.quality, self.diagnostics)

    def predict(self, typed: list[str]) -> inference.Prediction:
        names = self.chosen.names[1:]
        if len(typed) != len(names):
            raise DataError(
                f"A prediction needs one value for each of {listed([*map(quoted, names)])}."
            )
        values = list(map(self._read, names, typed, self.chosen.marks[1:]))
        return inference.predict(self.fit, values, self._warning(values))

    def _read(self, name: str, text: str, mark: DecimalMark | None) -> mpq:
        if mark and ("." in text or "," in text):  # 2.500 means here what it does in the file
            text = next((f"{number:f}" for number in numbers_among([text], mark)[1]), text)
        try:
            readings = list(dict.fromkeys(reading.value for reading in read(text)))
        except FormulaError as error:
            raise DataError(f"The value for {quoted(name)} cannot be read: {error}.") from None
        if not readings or not is_number(readings[0]):
            raise DataError(f"A prediction needs a number for {quoted(name)}.")
        if readings[1:]:
            either = " or ".join(str(float(each)).removesuffix(".0") for each in readings)
            raise DataError(f"{quoted(text)} could be {either}. Write it without the comma.")
        return readings[0]

    def _warning(self, values: list[mpq]) -> str:
        found = self.diagnostics
        for name, value, x in zip(self.chosen.names[1:], values, found.predictors, strict=True):
            if not x.min() <= float(value) <= x.max():
                seen = f"{significant(x.min(), 6)} to {significant(x.max(), 6)}"
                return (
                    f"This is an extrapolation: in the data, {name} runs only from {seen}. "
                    "Nothing shows that the pattern goes on out here."
                )
        leverage = self.fit.leverage_of(self.fit.row_for(values))
        if len(values) > 1 and leverage > found.leverage.max() * (1 + 1e-9):
            return (
                "This is a hidden extrapolation: each value is inside its own range, but no case "
                "in the data combines them like this."
            )
        return ""
