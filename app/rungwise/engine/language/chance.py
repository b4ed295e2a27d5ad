"""The random functions that an exercise's `vary` may use."""

from operator import add

from gmpy2 import mpq
from numpy.random import Generator

from rungwise.engine.language.arithmetic import rounded, whole
from rungwise.engine.language.values import MAX_ROWS, FormulaError, Value

WIDEST = 10**9


def _bounds(least: Value, most: Value) -> tuple[int, int]:
    low = whole(least, -WIDEST, WIDEST)
    return low, whole(most, low, WIDEST) + 1


def integer(dice: Generator, least: Value, most: Value, count: Value = None) -> Value:
    low, high = _bounds(least, most)
    if count is None:
        return mpq(int(dice.integers(low, high)))
    return tuple(map(mpq, dice.integers(low, high, whole(count, 1, MAX_ROWS)).tolist()))


def distinct(dice: Generator, least: Value, most: Value, count: Value) -> Value:
    low, high = _bounds(least, most)
    rows = whole(count, 1, MAX_ROWS)
    if rows > high - low:
        raise FormulaError(f"there are not {rows} different whole numbers from {least} to {most}")
    return tuple(mpq(low + step) for step in dice.choice(high - low, rows, replace=False).tolist())


def pick(dice: Generator, *choices: Value) -> Value:
    return choices[int(dice.integers(len(choices)))]


def shuffled(dice: Generator, column: Value) -> Value:
    return tuple(column[row] for row in dice.permutation(len(column)).tolist())


def tidy(dice: Generator, column: Value, step: Value = 1) -> Value:
    """Whole numbers near the column's, moved by ones until their mean is a multiple of `step`."""
    numbers = [rounded(cell) for cell in column]
    if step <= 0:
        raise FormulaError("the step of tidy(…) must be above 0")
    stride, total = (step * len(numbers)).numerator, sum(numbers)
    short = int(rounded(total / stride) * stride - total)
    each, extra = divmod(short, len(numbers))
    places = dice.permutation(len(numbers)).tolist()
    moves = [each + (place < extra) for place in places]
    return tuple(map(add, numbers, moves))


def noise(dice: Generator, spread: Value, count: Value) -> Value:
    draws = dice.standard_normal(whole(count, 1, MAX_ROWS)) * 10_000
    unit = spread / 10_000
    return tuple([unit * draw for draw in draws.round().astype(int).tolist()])
