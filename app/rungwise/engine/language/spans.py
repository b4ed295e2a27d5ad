"""Ranges of numbers.

A student who writes 0.67 may go on from 0.67 or from the 2/3 in their calculator. The entry is
held as the span between the two, and later formulas run on spans.
"""

from gmpy2 import mpq

from rungwise.engine.language.values import UNDEFINED, ZERO, Value


class Span:
    __slots__ = ("high", "low")

    def __init__(self, low: Value, high: Value) -> None:
        self.low = low
        self.high = high

    def __repr__(self) -> str:
        return f"Span({self.low}, {self.high})"

    def __add__(self, other: Value) -> Value:
        if type(other) is Span:
            return Span(self.low + other.low, self.high + other.high)
        return other if other is UNDEFINED else Span(self.low + other, self.high + other)

    def __neg__(self) -> "Span":
        return Span(-self.high, -self.low)

    def __sub__(self, other: Value) -> Value:
        if type(other) is Span:
            return Span(self.low - other.high, self.high - other.low)
        return self + -other

    def __rsub__(self, other: Value) -> Value:
        return Span(other - self.high, other - self.low)

    def __mul__(self, other: Value) -> Value:
        if other is UNDEFINED:
            return other
        low, high = self.low, self.high
        if type(other) is not Span:
            return between(low * other, high * other)
        corners = low * other.low, low * other.high, high * other.low, high * other.high
        return Span(min(corners), max(corners))

    def __truediv__(self, other: Value) -> Value:
        return self * (1 / other)

    def __rtruediv__(self, other: Value) -> Value:
        if self.low <= 0 <= self.high:
            return ANYTHING
        return between(other / self.low, other / self.high)

    def __abs__(self) -> "Span":
        if self.low >= 0:
            return self
        return -self if self.high <= 0 else Span(ZERO, max(-self.low, self.high))

    __radd__ = __add__
    __rmul__ = __mul__


ANYTHING = Span(-(mpq(10) ** 40), mpq(10) ** 40)


def between(one: Value, other: Value) -> Value:
    """The span from one number to another, or the number itself if they are equal."""
    if one < other:
        return Span(one, other)
    return one if one == other else Span(other, one)


def ends(value: Value) -> tuple[Value, Value]:
    return (value.low, value.high) if type(value) is Span else (value, value)


def middle(value: Value) -> Value:
    if type(value) is tuple:
        return tuple(map(middle, value))
    return (value.low + value.high) / 2 if type(value) is Span else value


def width(value: Value) -> Value:
    return value.high - value.low if type(value) is Span else ZERO


def overlaps(value: Value, low: Value, high: Value) -> bool:
    """Whether a number, or any part of a span, lies from `low` to `high`."""
    if type(value) is Span:
        return bool(value.low <= high and low <= value.high)
    return value is not UNDEFINED and low <= value <= high


def hull(*values: Value) -> Value:
    """The least range that holds them all."""
    limits = [end for value in values if value is not UNDEFINED for end in ends(value)]
    if not limits:
        return UNDEFINED
    low, high = min(limits), max(limits)
    return low if low == high else Span(low, high)
