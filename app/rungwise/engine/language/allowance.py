"""A cap on the work that formulas may do, for exercises that anyone may have typed in.

Work is counted before it is done, from the size of its operands, so the same formulas on the same
numbers always cost the same. A unit is about a microsecond.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from gmpy2 import mpq

from rungwise.engine.language.functions import Function
from rungwise.engine.language.matrices import Matrix
from rungwise.engine.language.spans import Span
from rungwise.engine.language.values import Value

# A list of one number, so that spending need not set the variable again.
LEFT: ContextVar[list[float] | None] = ContextVar("allowance", default=None)


class TooCostlyError(Exception):
    """Not a FormulaError, which marking may take to mean that a method does not apply."""

    origin = ""  # of the formula that was running


@contextmanager
def allowance(units: float | None) -> Iterator[None]:
    """None allows any amount."""
    before = LEFT.set(None if units is None else [units])
    try:
        yield
    finally:
        LEFT.reset(before)


def spend(units: float) -> None:
    if left := LEFT.get():
        left[0] -= units
        if left[0] < 0:
            raise TooCostlyError


def metered(function: Function) -> Callable[..., Value]:
    apply, effort = function.apply, function.effort

    def spend_and_apply(*operands: Value) -> Value:
        spend(effort * sum(map(_weight, operands), 1))
        result = apply(*operands)
        if type(result) is tuple or type(result) is Matrix:  # a small operand can ask for many rows
            spend(_weight(result))
        # true + true is Python's own 2, which could grow uncounted, or repeat a text.
        return mpq(result) if type(result) is int else result

    return spend_and_apply


def _weight(value: Value) -> float:
    """Exact arithmetic slows faster than its numbers grow, and a sum has all their digits."""
    if type(value) is Matrix:
        grid = value.grid
        cells = _weight(tuple(grid.flat)) if grid.dtype == object else grid.size / 600
        return float(cells * min(grid.shape))
    if type(value) is tuple:
        return len(value) + (sum(map(_bits, value)) / 2000) ** 2
    return (_bits(value) / 1000) ** 2


def _bits(value: Value) -> int:
    """Those of a number beyond what a machine word holds."""
    if type(value) is mpq:
        return int(max(0, value.numerator.bit_length() + value.denominator.bit_length() - 128))
    if type(value) is Span:
        return _bits(value.low) + _bits(value.high)
    return len(value) if isinstance(value, str) else 0
