"""How a fit's variation divides among its effects, and how much they overlap."""

from itertools import groupby
from typing import NamedTuple

from gmpy2 import mpq

from rungwise.datasets.models.fitting import Fit, determinant
from rungwise.datasets.models.inference import as_float
from rungwise.datasets.models.terms import Effect
from rungwise.engine.language.arithmetic import divide
from rungwise.engine.language.distributions import f_tail
from rungwise.engine.language.values import ZERO
from rungwise.words import Words, say


class Source(NamedTuple):
    source: Words
    df: int
    sum_of_squares: float | None
    mean_square: float | None = None
    f: float | None = None
    p: float | None = None


class Inflation(NamedTuple):
    term: str
    df: int
    vif: float


def effects(fit: Fit) -> dict[Effect, list[int]]:
    """The places of each effect's coefficients."""
    runs = groupby(range(1, len(fit.terms) + 1), lambda at: fit.terms[at - 1].effect)
    return {effect: list(places) for effect, places in runs}


def anova(fit: Fit) -> list[Source]:
    """The sequential table of R's anova(): each row is what its effect adds to those above it."""
    rows = []
    for effect, places in effects(fit).items():
        gain, df = sum((fit.gains[at - 1] for at in places), ZERO), len(places)
        f = as_float(divide(gain / df, fit.variance))
        p = None if f is None else f_tail(f, df, fit.df)
        rows.append(Source(effect.name, df, as_float(gain), as_float(gain / df), f, p))
    return [
        *rows,
        Source(say("Residuals"), fit.df, as_float(fit.rss), as_float(fit.variance)),
        Source(say("Total"), fit.n - 1, as_float(fit.tss)),
    ]


def inflation(fit: Fit) -> list[Inflation]:
    """The variance inflation of each effect, if there are several."""
    found = effects(fit)
    rows = [
        Inflation(effect.name, len(places), as_float(vif(fit, places)) or 1.0)
        for effect, places in found.items()
    ]
    return rows if len(found) > 1 else []


def vif(fit: Fit, places: list[int]) -> mpq:
    """An effect's VIF. For several terms it is the generalised one, which no baseline changes."""
    spreads = [[fit.spread(one, other) for other in places] for one in places]
    variances = [[fit.inverse[one][other] for other in places] for one in places]
    return determinant(spreads) * determinant(variances)
