import numpy as np
import pytest
from gmpy2 import mpq
from scipy import stats
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.model_selection import KFold, cross_val_score

from rungwise.engine.language.formula import Formula
from rungwise.engine.language.values import UNDEFINED, FormulaError, cells
from rungwise.engine.numbers.typeset import in_symbols, with_numbers
from tests.helpers import exercise_from, verdicts


def value_of(text, **texts):
    scope = {}
    for name, each in texts.items():
        scope[name] = Formula.parse(each)(scope)
    return Formula.parse(text)(scope)


def floats(value):
    return [float(cell) for cell in cells(value)]


def test_small_matrices_are_exact():
    normal = "solve(times(transpose(X), X), times(transpose(X), y))"
    given = {"X": "matrix(1, [0, 1, 2, 3])", "y": "[1, 3, 4, 6]"}
    assert value_of(normal, **given) == (mpq(11, 10), mpq(8, 5))
    assert value_of("least_squares(column(X, 2), y)", **given) == (mpq(11, 10), mpq(8, 5))
    assert value_of("diagonal(solve(matrix([2, 0], [0, 4]) + 2 * identity(2), identity(2)))") == (
        mpq(1, 4),
        mpq(1, 6),
    )
    assert value_of("solve(matrix([1, 2], [2, 4]), [1, 2])") == (UNDEFINED, UNDEFINED)


@pytest.mark.parametrize(("rows", "columns"), [(40, 3), (30, 60)])
@pytest.mark.parametrize("penalty", [0, 2.5])
def test_fits_and_cross_validation_agree_with_scikit_learn(rows, columns, penalty):
    table, y = (
        np.random.RandomState(1).standard_normal((rows, columns)),
        np.random.RandomState(2).standard_normal(rows),
    )
    model = Ridge(penalty) if penalty else LinearRegression()
    given = {
        "X": f"normals(1, {rows}, {columns})",
        "y": f"normals(2, {rows})",
        "fold": f"folds({rows}, 4)",
    }
    model.fit(table, y)
    assert floats(value_of(f"least_squares(X, y, {penalty})", **given)) == pytest.approx(
        [model.intercept_, *model.coef_]
    )
    trained = f"least_squares(where(X, fold != k), where(y, fold != k), {penalty})"
    errors = (
        f"each(k, rows(4), mean((where(y, fold = k) - predict({trained}, where(X, fold = k)))^2))"
    )
    scores = cross_val_score(model, table, y, cv=KFold(4), scoring="neg_mean_squared_error")
    assert floats(value_of(errors, **given)) == pytest.approx(-scores)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("t_quantile(0.975, 3)", stats.t.ppf(0.975, 3)),
        ("t_quantile(0.005, 1)", stats.t.ppf(0.005, 1)),
        ("t_quantile(0.95, 98)", stats.t.ppf(0.95, 98)),
        ("t_tails(-2.1, 12)", 2 * stats.t.sf(2.1, 12)),
        ("f_tail(4.2, 3, 20)", stats.f.sf(4.2, 3, 20)),
        ("normal_quantile(0.1)", stats.norm.ppf(0.1)),
        ("quantile([5, 1, 9, 2], 0.3)", np.quantile([5, 1, 9, 2], 0.3)),
        ("sd([5, 1, 9, 2])", np.std([5, 1, 9, 2], ddof=1)),
        ("which(join([5, 1], 9) > 6) + floor(-0.5)", 2),
    ],
)
def test_statistics_agree_with_scipy(text, expected):
    assert float(value_of(text)) == pytest.approx(expected, rel=1e-10)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("times(identity(2), [1, 2, 3])", "as many columns"),
        ("identity(2) * identity(2)", "use times"),
        ("each(j, rows(100), sum(each(k, rows(100), k)))", "1,000 turns"),
        ("normals(1, 1000, 200)", "20,000 cells"),
        ("previous(1)", "belongs in a step"),
    ],
)
def test_misuse_is_named(text, cause):
    with pytest.raises(FormulaError, match=cause):
        value_of(text)


def test_a_repeated_step_is_followed_through_turn_by_turn():
    exercise = exercise_from("""
        steps:
          gradient: {repeat: 3, is: -4 * (5 - 2 * previous(w))}
          w: {repeat: 3, is: previous(w) - 0.1 * gradient}
        original: {w_0: 1}
        ask: [gradient_1, w_1, gradient_2, w_2, gradient_3, w_3]
    """)
    assert exercise.solve(exercise.draw(0))["w_3"] == str(mpq("2.488"))
    result = exercise.mark(
        exercise.draw(0), {"gradient_1": "-12", "w_1": "2", "gradient_2": "-4", "w_2": "2.4"}
    )
    assert list(verdicts(result).values()) == ["right", "wrong", "carried", "carried"]


def test_a_worked_solution_takes_repeated_steps_turn_by_turn():
    exercise = exercise_from("""
        steps:
          start: w_0^2
          w: {repeat: 2, is: previous(w) / 2}
          loss: {repeat: 2, is: w^2}
          total: sum(w)
        original: {w_0: 8}
        ask: [start, w_1, loss_1, w_2, loss_2, total]
    """)
    steps = [name for name in exercise.sheet.worksheet.steps if name != "w"]
    assert steps == ["start", "w_1", "loss_1", "w_2", "loss_2", "total"]


SQUARE, SIDE = (
    r"\begin{pmatrix} 1 & 3 \\ 2 & -4 \end{pmatrix}",
    r"\begin{pmatrix} 5 \\ 6 \end{pmatrix}",
)


@pytest.mark.parametrize(
    ("text", "tex"),
    [
        ("times(A, b)", r"2 \times 5 + (-4) \times 6"),
        ("times(transpose(A), b)", r"3 \times 5 + (-4) \times 6"),
        ("predict([7, 8, 9], A)", r"7 + 8 \times 2 + 9 \times (-4)"),
        ("2 * times(A, b)", r"2\,(2 \times 5 + (-4) \times 6)"),
        ("times(A, A)", rf"{SQUARE}\,{SQUARE}"),
        ("solve(A, b)", rf"\left[{{{SQUARE}}}^{{-1}} {SIDE}\right]_{{2}}"),
    ],
)
def test_a_hint_shows_the_work_in_a_row_and_not_its_value(text, tex):
    values = {"A": value_of("matrix([1, 2], [3, -4])"), "b": value_of("[5, 6]")}
    assert with_numbers(Formula.parse(text).tree, values, row=1) == tex


@pytest.mark.parametrize(
    ("text", "tex"),
    [
        ("times(A + B, b - c)", r"(A + B)\,(b - c)"),
        ("transpose(times(A, B))", r"{(A\,B)}^\top"),
        ("solve(A, b + c)", r"\left(A\right)^{-1} (b + c)"),
        ("matrix(1, b)", r"\begin{pmatrix} 1 & b \end{pmatrix}"),
        ("at(times(A, b), 2)", r"(A\,b)_{2}"),
        ("at(x, 2)", "x_{2}"),
        ("rate * g", r"\text{rate} \times g"),
    ],
)
def test_matrices_in_symbols_keep_their_brackets(text, tex):
    assert in_symbols(Formula.parse(text).tree, {"x": "x_i"}) == tex
