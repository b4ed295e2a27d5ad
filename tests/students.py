"""Simulated students. They work in Python's own fractions and share no code with the engine."""

import math
from decimal import ROUND_DOWN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from types import SimpleNamespace


def root(value):
    return Fraction(math.sqrt(value))


def each(function, *columns):
    return [function(*row) for row in zip(*columns, strict=True)]


METHOD = {
    "x_mean": lambda w: sum(w.x) / len(w.x),
    "y_mean": lambda w: sum(w.y) / len(w.y),
    "dx": lambda w: [x - w.x_mean for x in w.x],
    "dy": lambda w: [y - w.y_mean for y in w.y],
    "dxdy": lambda w: each(lambda a, b: a * b, w.dx, w.dy),
    "dx2": lambda w: [d * d for d in w.dx],
    "sxy": lambda w: sum(w.dxdy),
    "sxx": lambda w: sum(w.dx2),
    "slope": lambda w: w.sxy / w.sxx,
    "intercept": lambda w: w.y_mean - w.slope * w.x_mean,
    "fitted": lambda w: [w.intercept + w.slope * x for x in w.x],
    "residual": lambda w: each(lambda y, f: y - f, w.y, w.fitted),
    "residual2": lambda w: [e * e for e in w.residual],
    "dy2": lambda w: [d * d for d in w.dy],
    "rss": lambda w: sum(w.residual2),
    "tss": lambda w: sum(w.dy2),
    "r2": lambda w: 1 - w.rss / w.tss,
    "rmse": lambda w: root(w.rss / len(w.x)),
}

COLUMNS = ("dx", "dy", "dxdy", "dx2", "fitted", "residual", "residual2", "dy2")


def to_places(places, how=ROUND_HALF_UP):
    def write(value):
        exact = Decimal(value.numerator) / value.denominator
        return f"{exact.quantize(Decimal(10) ** -places, how, Context(prec=99)):f}"

    return write


def to_figures(figures):
    def write(value):
        order = (Decimal(value.numerator) / value.denominator).adjusted() if value else 0
        rounded = round(value, figures - 1 - order)
        return to_places(max(0, figures - 1 - order))(rounded)

    return write


def without_trailing_zeros(write):
    return lambda value: text.rstrip("0").rstrip(".") if "." in (text := write(value)) else text


HABITS = {
    "2 places": to_places(2),
    "3 places": to_places(3),
    "4 places": to_places(4),
    "3 figures": to_figures(3),
    "4 figures": to_figures(4),
    "cuts at 3 places": to_places(3, ROUND_DOWN),
    "drops zeros": without_trailing_zeros(to_places(2)),
}


def from_page():
    return True


def work(x, y, write=str, rereads=from_page, instead=None):
    """The entries of a whole fit. `instead` replaces the method of some steps.

    For each cell, `rereads` says whether they go on from what they wrote or from memory.
    """
    known, entries = SimpleNamespace(x=list(map(Fraction, x)), y=list(map(Fraction, y))), {}
    for step, method in (METHOD | (instead or {})).items():
        try:
            value = method(known)
        except (ZeroDivisionError, ValueError, AttributeError):
            entries[step] = [] if step in COLUMNS else "undefined"
            continue
        column = value if isinstance(value, list) else [value]
        texts = [write(cell) for cell in column]
        if step == "rmse" and write is str:
            texts = [f"{float(value):.9f}"]
        kept = [Fraction(t) if rereads() else cell for t, cell in zip(texts, column, strict=True)]
        entries[step] = texts if isinstance(value, list) else texts[0]
        setattr(known, step, kept if isinstance(value, list) else kept[0])
    return entries


def untidy_data(dice, rows=None, first_x=0):
    """Points near a line, with means and slopes that do not come out even."""
    x = sorted(dice.sample(range(first_x, first_x + 20), rows or dice.randint(3, 8)))
    slope, level = dice.choice([-3, -1.2, -0.4, 0.3, 1.5, 4]), dice.choice([20, 80, 400])
    y = [round(level + slope * (each - first_x) + dice.gauss(0, 3)) for each in x]
    return (x, y) if len(set(y)) > 1 else untidy_data(dice, rows, first_x)
