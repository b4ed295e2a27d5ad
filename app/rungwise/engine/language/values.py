"""What a formula can evaluate to."""

from collections.abc import Callable, Mapping
from typing import Any, Final, TypeAlias

from gmpy2 import mpq

from rungwise.words import WordedError, Words, say

# A number (mpq), a Span, a column (tuple), a bool, text, or UNDEFINED. Formulas are dynamically
# typed, so a union here would only buy casts.
Value: TypeAlias = Any
Scope: TypeAlias = Mapping[str, Value]

ZERO: Final = mpq(0)
ONE: Final = mpq(1)
MAX_ROWS: Final = 1000
NOT_A_NUMBER: Final = say("text, a column or a matrix is used where a number is needed")


class FormulaError(WordedError, ValueError):
    """A formula that cannot be read or evaluated. The message is for the person who wrote it."""

    def __init__(self, words: Words, origin: str = "") -> None:
        super().__init__(words)
        self.origin = origin


class Undefined:
    """The value of 0/0. Arithmetic on it gives it back, so it flows down a worksheet."""

    def _absorb(self, _other: Value = None) -> "Undefined":
        return self

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _absorb
    __truediv__ = __rtruediv__ = __neg__ = __abs__ = _absorb

    def __bool__(self) -> bool:
        return False

    def __repr__(self) -> str:
        return "undefined"


UNDEFINED: Final = Undefined()


def cells(value: Value) -> tuple[Value, ...]:
    """A column's cells, or a lone value as a column of one."""
    return value if type(value) is tuple else (value,)


def is_number(value: Value) -> bool:
    return type(value) is mpq


def size(value: Value) -> mpq:
    """The magnitude of a number, or of a column's largest cell."""
    return max([abs(cell) for cell in cells(value) if cell is not UNDEFINED], default=ZERO)


def cell_by_cell(function: Callable[..., Value], *values: Value) -> Value:
    return tuple(map(function, *values)) if type(values[0]) is tuple else function(*values)
