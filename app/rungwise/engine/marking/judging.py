"""Judging one reading against the truth, and against what follows from the student's working."""

from enum import IntEnum, auto

from gmpy2 import mpq

from rungwise.engine.language.spans import Span, overlaps
from rungwise.engine.language.values import UNDEFINED, Value, cells, size
from rungwise.engine.numbers.printing import DUST
from rungwise.engine.numbers.rounding import Reading

CLOSE_SHARE = mpq(2, 100)
CLOSE_GAP = mpq(1, 100)
NEAR_MISS = mpq(1, 100)
# A range this many times wider than "close" says nothing about the entry inside it.
BLOWN_UP = 4


class Fit(IntEnum):
    """How an entry fits, best first."""

    TRUE = auto()  # the true value, or a precise rounding of it
    FOLLOWS = auto()  # precisely what the earlier entries give
    COARSE = auto()  # a correct rounding with too few digits
    NONE = auto()


# Reaching into an enum is slow, and every cell is one of these two.
TRUE, FOLLOWS = Fit.TRUE, Fit.FOLLOWS


def fit(reading: Reading, precise: bool, truth: Value, follows: Value) -> tuple[Fit, Value]:
    """How the reading fits, and the range of values that the student may go on from.

    `follows` is the step's formula run on the ranges held for the earlier entries.
    """
    value, low, high = reading.value, reading.low, reading.high
    if value is UNDEFINED:
        return (TRUE if truth is UNDEFINED else Fit.NONE), value
    if precise:
        if truth is not UNDEFINED and low <= truth <= high:
            return TRUE, _held(reading, truth, follows)
        if overlaps(follows, low, high):
            return FOLLOWS, _held(reading, value, follows)
    elif value == truth or _but_for_float_error(value, truth):
        return TRUE, value if follows is truth else _held(reading.padded(), truth, follows)
    elif overlaps(follows, value, value) or _but_for_float_error(value, follows):
        return FOLLOWS, _held(reading.padded(), value, follows)
    else:
        coarse = reading.as_a_rounding()
        if overlaps(truth, coarse.low, coarse.high):
            return Fit.COARSE, _held(coarse, truth, follows)
        if overlaps(follows, coarse.low, coarse.high):
            return Fit.COARSE, _held(coarse, value, follows)
    # A wrong entry with many digits may be a rounding too, of a wrong number in the calculator.
    return Fit.NONE, Span(low, high) if precise or reading.places >= 2 else value


def _but_for_float_error(value: Value, target: Value) -> bool:
    """Roots can leave a true 3 as 2.9999999999999996."""
    slack = DUST * max(abs(value), 1)
    return overlaps(target, value - slack, value + slack)


def _held(reading: Reading, matched: Value, follows: Value) -> Value:
    """From what was typed to each unrounded value that it could have come from."""
    value = reading.value
    low, high = (value, matched) if value < matched else (matched, value)
    if follows is not matched and follows is not UNDEFINED:
        least, most = (follows.low, follows.high) if type(follows) is Span else (follows, follows)
        if least < low and reading.low <= most:
            low = least if least > reading.low else reading.low
        if most > high and least <= reading.high:
            high = most if most < reading.high else reading.high
    return matched if low == high else Span(low, high)


def closeness(size: Value) -> Value:
    return max(size * CLOSE_SHARE, CLOSE_GAP)


def is_near_miss(value: Value, truth: Value) -> bool:
    """The last net, for an honest route that nobody has listed."""
    gap = abs(value - truth)
    return gap is not UNDEFINED and bool(gap <= abs(truth) * NEAR_MISS)


def agree(one: Value, other: Value, share: Value = CLOSE_SHARE) -> bool:
    """By default, as nearly as two formulas do that read different rounded figures."""
    slack = max(size(other) * share, DUST)
    return all(
        a is b if a is UNDEFINED or b is UNDEFINED else abs(a - b) <= slack
        for a, b in zip(cells(one), cells(other), strict=True)
    )
