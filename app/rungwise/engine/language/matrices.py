"""Matrices. Small ones are exact, for pencil work; large ones are floats, for simulations."""

from collections.abc import Callable, Iterable, Sequence
from itertools import starmap
from typing import Any

import numpy as np
from gmpy2 import mpq

from rungwise.engine.language.arithmetic import whole
from rungwise.engine.language.spans import middle
from rungwise.engine.language.values import MAX_ROWS, ONE, UNDEFINED, ZERO, FormulaError, Value

MOST_EXACT_CELLS = 100
MOST_CELLS = 20_000
MOST_COLUMNS = 200


class Matrix:
    """`+`, `-` and a number's `*` work cell by cell. `times` is the matrix product."""

    def __init__(self, grid: Any) -> None:
        if grid.size > MOST_CELLS or not grid.size:
            raise FormulaError(f"a matrix must have from 1 to {MOST_CELLS:,} cells")
        self.grid = _floats(grid) if grid.size > MOST_EXACT_CELLS else grid

    @property
    def rows(self) -> list[tuple[Value, ...]]:
        return [as_column(row) for row in self.grid]

    def _cellwise(self, other: Value, operation: Callable[[Any, Any], Any]) -> Value:
        if other is UNDEFINED:
            return other
        if isinstance(other, Matrix) and other.grid.shape != self.grid.shape:
            raise FormulaError("these matrices differ in shape")
        return Matrix(operation(*_alike(self.grid, _grid(other))))

    def __add__(self, other: Value) -> Value:
        return self._cellwise(other, np.add)

    def __sub__(self, other: Value) -> Value:
        return self._cellwise(other, np.subtract)

    def __mul__(self, other: Value) -> Value:
        if isinstance(other, Matrix):
            raise FormulaError("use times(A, B) to multiply matrices")
        return self._cellwise(other, np.multiply)

    def __truediv__(self, other: Value) -> Value:
        return self * (1 / other)

    __radd__ = __add__
    __rmul__ = __mul__


def _grid(value: Value) -> Any:
    """Multiplying by 1 makes a number of true or false, and refuses text."""
    if isinstance(value, Matrix):
        return value.grid
    if type(value) is tuple and _are_plain(value):
        return np.fromiter(value, object, len(value))
    return np.asarray(np.array(value, dtype=object) * ONE, dtype=object)


def _are_plain(cells: Iterable[Value]) -> bool:
    """Numbers, as nearly all are, with no range or undefined value among them."""
    return set(map(type, cells)) == {mpq}


def _floats(grid: Any) -> Any:
    if grid.dtype != object:
        return grid
    if _are_plain(grid.flat):
        return grid.astype(float)
    cells = [np.nan if cell is UNDEFINED else float(middle(cell)) for cell in grid.flat]
    return np.array(cells).reshape(grid.shape)


def _alike(*grids: Any) -> Sequence[Any]:
    return grids if all(grid.dtype == object for grid in grids) else list(map(_floats, grids))


def _table(value: Value) -> Any:
    """A column counts as a matrix with one column."""
    grid = _grid(value)
    if not grid.ndim:
        raise FormulaError("this needs a matrix or a column, not a single value")
    return grid.reshape(len(grid), -1)


def as_column(cells: Any) -> tuple[Value, ...]:
    if cells.dtype == object:
        return tuple(cells)
    if np.isfinite(cells).all():
        # The same numbers as mpq(float) gives, in well under half the time.
        return tuple(starmap(mpq, map(float.as_integer_ratio, cells.tolist())))
    return tuple([mpq(cell) if np.isfinite(cell) else UNDEFINED for cell in cells.tolist()])


def _result(grid: Any) -> Value:
    return as_column(grid) if grid.ndim == 1 else Matrix(grid)


def absorbing(function: Callable[..., Value]) -> Callable[..., Value]:
    def apply(*values: Value) -> Value:
        return UNDEFINED if any(value is UNDEFINED for value in values) else function(*values)

    return apply


def side_by_side(*parts: Value) -> Matrix:
    """A single number fills its column, so matrix(1, x) is a design matrix."""
    heights = {len(_grid(part)) for part in parts if _grid(part).ndim}
    if len(heights) != 1:
        raise FormulaError("a matrix needs columns, all of one length")
    [height] = heights
    grids = [_table(part if _grid(part).ndim else (part,) * height) for part in parts]
    return Matrix(np.hstack(_alike(*grids)))


def identity(size: Value) -> Matrix:
    return Matrix(np.where(np.eye(whole(size, 1, 100)), ONE, ZERO))


def transpose(matrix: Value) -> Matrix:
    return Matrix(_table(matrix).T)


def times(left: Value, right: Value) -> Value:
    one, other = _alike(_table(left), _grid(right))
    if not other.ndim or one.shape[1] != len(other):
        raise FormulaError("in times(A, B), A needs as many columns as B has rows")
    return _result(one @ other)


def column(matrix: Value, number: Value) -> tuple[Value, ...]:
    grid = _table(matrix)
    return as_column(grid[:, whole(number, 1, grid.shape[1]) - 1])


def diagonal(matrix: Value) -> tuple[Value, ...]:
    return as_column(_table(matrix).diagonal())


def rows_where(value: Value, conditions: Value) -> Value:
    kept = [bool(each) for each in conditions]
    grid = value.grid if isinstance(value, Matrix) else np.array(value, dtype=object)
    if len(kept) != len(grid) or not any(kept):
        raise FormulaError("where(…) needs a condition for each row, true for at least one")
    return _result(grid[kept])


def first_columns(matrix: Value, count: Value) -> Matrix:
    grid = _table(matrix)
    return Matrix(grid[:, : whole(count, 1, grid.shape[1])])


def solve(left: Value, right: Value) -> Value:
    """The b with A b = right, or undefined if A is singular."""
    square, sides = _alike(_table(left), _grid(right))
    if not sides.ndim or square.shape != (len(sides), len(sides)):
        raise FormulaError("solve(A, b) needs a square A, with as many rows as b")
    if square.dtype == object:
        solution = _eliminate(np.hstack([square, sides.reshape(len(sides), -1)]))
    else:
        sound = np.isfinite(square).all() and np.linalg.matrix_rank(square) == len(square)
        solution = np.linalg.solve(square, sides) if sound else None
    return _result(
        np.full(sides.shape, UNDEFINED) if solution is None else solution.reshape(sides.shape)
    )


def _eliminate(rows: Any) -> Any:
    """Gauss–Jordan, with the operators of numbers and of ranges alike."""
    size = len(rows)
    for at in range(size):
        pivot = next((row for row in range(at, size) if middle(rows[row, at])), None)
        if pivot is None:
            return None
        rows[[at, pivot]] = rows[[pivot, at]]
        rows[at] = rows[at] / rows[at, at]
        for row in range(size):
            if row != at:
                rows[row] = rows[row] - rows[at] * rows[row, at]
    return rows[:, size:]


def least_squares(features: Value, y: Value, penalty: Value = ZERO) -> tuple[Value, ...]:
    """The intercept, which is never penalised, and then a coefficient for each column.

    In floats, where many fits are equally good it gives the smallest, as scikit-learn does.
    """
    table, target = _alike(_table(features), _grid(y))
    if target.shape != (len(table),):
        raise FormulaError("least_squares(X, y) needs one y for each row of X")
    means, level = table.sum(axis=0) / len(table), target.sum() / len(target)
    slopes = centred_slopes(table - means, target - level, penalty)
    return as_column(np.append(level - means @ slopes, slopes))


def centred_slopes(table: Any, target: Any, penalty: Value = ZERO) -> Any:
    """The least-squares slopes, from arrays whose means have been taken off."""
    if table.dtype == object:
        square = Matrix(table.T @ table) + identity(table.shape[1]) * penalty
        slopes = np.array(solve(square, tuple(table.T @ target)), dtype=object)
    elif middle(penalty) < 0 or not (np.isfinite(table).all() and np.isfinite(target).all()):
        slopes = np.full(table.shape[1], np.nan)
    elif penalty and table.shape[1] > len(table):  # the same answer from the smaller system
        inner = table @ table.T + float(middle(penalty)) * np.eye(len(table))
        slopes = table.T @ np.linalg.solve(inner, target)
    elif not penalty:
        slopes = np.linalg.lstsq(table, target)[0]
    else:
        ridge = np.sqrt(float(middle(penalty))) * np.eye(table.shape[1])
        slopes = np.linalg.lstsq(np.vstack([table, ridge]), np.pad(target, (0, len(ridge))))[0]
    return slopes


def predict(coefficients: Value, features: Value) -> Value:
    return tuple([coefficients[0] + each for each in times(features, coefficients[1:])])


def normals(seed: Value, rows: Value, columns: Value = None) -> Value:
    """numpy promises that RandomState's stream will never change, so an attempt's cannot."""
    shape = [
        whole(rows, 1, MAX_ROWS),
        *([] if columns is None else [whole(columns, 1, MOST_COLUMNS)]),
    ]
    return _result(np.random.RandomState(whole(seed, 0, 2**32 - 1)).standard_normal(shape))
