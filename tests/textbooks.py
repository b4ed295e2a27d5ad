"""The routes that textbooks take, written apart from the worksheets.

Each is a function of the student's own values, `w`, and of `jot`, which rounds a quantity that they
work out on the side.
"""

import math
from fractions import Fraction

from scipy import stats

from tests.students import each, root

TABLE_ROWS = [
    [*range(1, 31), 40, 60, 120],
    [*range(1, 31), 40, 50, 60, 80, 100, 1000],
]


def t_tables(confidence, df):
    """What a student can read in a printed table, above or below a row that is missing."""
    share = 0.5 + float(confidence) / 200
    for table in TABLE_ROWS:
        below = max(row for row in table if row <= df)
        above = min((row for row in table if row >= df), default=math.inf)
        for row in {below, above}:
            yield from (Fraction(f"{stats.t.ppf(share, row):.{places}f}") for places in (2, 3))


def n(w):
    return w.n if hasattr(w, "n") else len(w.x)


def products(one, other):
    return sum(each(lambda a, b: a * b, one, other))


def r(w, jot):
    return jot(w.sxy / root(w.sxx * w.tss))


def sd(squares, divisor, jot):
    return jot(root(squares / divisor))


def ln(value):
    return Fraction(math.log(value))


def _sum_of_squares(name):
    def column(w):
        return getattr(w, name)

    def raw(w):
        return products(column(w), column(w))

    return [
        lambda w, jot: raw(w) - n(w) * getattr(w, f"{name}_mean") ** 2,
        lambda w, jot: raw(w) - n(w) * jot(getattr(w, f"{name}_mean") ** 2),
        lambda w, jot: raw(w) - jot(sum(column(w)) ** 2 / n(w)),
    ]


def _adjusted(model, features):
    def left(w):
        return w.n - features - 1

    return [
        lambda w, jot: 1 - jot(getattr(w, f"rss_{model}") / left(w)) / jot(w.tss / (w.n - 1)),
        lambda w, jot: 1 - (1 - getattr(w, f"r2_{model}")) * jot((w.n - 1) / left(w)),
    ]


R_SQUARED = [
    lambda w, jot: r(w, jot) ** 2,
    lambda w, jot: 1 - jot(w.rss / w.tss),
    lambda w, jot: w.slope * w.sxy / w.tss,
    lambda w, jot: w.slope**2 * w.sxx / w.tss,
]

ROUTES = {
    "sxy": [
        lambda w, jot: products(w.x, w.y) - n(w) * w.x_mean * w.y_mean,
        lambda w, jot: products(w.x, w.y) - jot(sum(w.x) * sum(w.y) / n(w)),
        lambda w, jot: products(w.dx, w.y),
    ],
    "sxx": _sum_of_squares("x"),
    "tss": _sum_of_squares("y"),
    "slope": [
        lambda w, jot: r(w, jot) * sd(w.tss, n(w) - 1, jot) / sd(w.sxx, n(w) - 1, jot),
        lambda w, jot: r(w, jot) * sd(w.tss, n(w), jot) / sd(w.sxx, n(w), jot),
        lambda w, jot: jot(w.sxy / (n(w) - 1)) / jot(w.sxx / (n(w) - 1)),
        lambda w, jot: jot(w.sxy / n(w)) / jot(w.sxx / n(w)),
        lambda w, jot: (
            (products(w.x, w.y) - n(w) * w.x_mean * w.y_mean)
            / (products(w.x, w.x) - n(w) * w.x_mean**2)
        ),
    ],
    "intercept": [lambda w, jot: (sum(w.y) - w.slope * sum(w.x)) / n(w)],
    "fitted": [lambda w, jot: [w.y_mean + w.slope * (x - w.x_mean) for x in w.x]],
    "residual": [lambda w, jot: each(lambda dy, dx: dy - w.slope * dx, w.dy, w.dx)],
    "rss": [
        lambda w, jot: w.tss - w.slope * w.sxy,
        lambda w, jot: w.tss - w.slope**2 * w.sxx,
        lambda w, jot: w.tss - jot(w.sxy**2 / w.sxx),
        lambda w, jot: (1 - r(w, jot) ** 2) * w.tss,
        lambda w, jot: (
            (n(w) - 1)
            * (sd(w.tss, n(w) - 1, jot) ** 2 - w.slope**2 * sd(w.sxx, n(w) - 1, jot) ** 2)
        ),
        lambda w, jot: products(w.y, w.y) - w.intercept * sum(w.y) - w.slope * products(w.x, w.y),
    ],
    "r2": R_SQUARED,
    "explained_share": R_SQUARED,
    "rmse": [
        lambda w, jot: root(jot(w.rss / len(w.y))),
        lambda w, jot: root(1 - w.r2) * sd(w.tss, n(w), jot),
    ],
    "r": [
        lambda w, jot: w.sxy / (jot(root(w.sxx)) * jot(root(w.tss))),
        lambda w, jot: w.sxy / jot(root(w.sxx * w.tss)),
    ],
    "ess": [lambda w, jot: w.tss - w.rss, lambda w, jot: w.slope**2 * w.sxx],
    "leverage": [lambda w, jot: [jot(Fraction(1, n(w))) + jot(d / w.sxx) for d in w.dx2]],
    "adjusted_a": _adjusted("a", 1),
    "adjusted_b": _adjusted("b", 2),
    "typical_miss": [lambda w, jot: w.sd_y * jot(root(w.left_over))],
    "slope_se": [
        lambda w, jot: w.s / jot(root(w.sxx)),
        lambda w, jot: root(w.mse / w.sxx),
    ],
    "t": [
        lambda w, jot: w.slope * jot(root(w.sxx)) / w.s,
        lambda w, jot: r(w, jot) * jot(root(w.n - 2)) / jot(root(1 - jot(r(w, jot) ** 2))),
    ],
    "f": [
        lambda w, jot: w.t**2,
        lambda w, jot: jot(w.ess / w.tss) * (w.n - 2) / (1 - jot(w.ess / w.tss)),
    ],
    "lower": [lambda w, jot: w.slope - w.t_star * w.slope_se],
    "upper": [lambda w, jot: w.slope + w.t_star * w.slope_se],
    "hole_d": [
        lambda w, jot: w.r2 * w.hole_c / (1 - w.r2),
        lambda w, jot: jot(w.r2) * w.hole_c / (1 - jot(w.r2)),
        lambda w, jot: (w.slope / w.hole_b) ** 2,
    ],
    "hidden_rss": [lambda w, jot: jot(w.s**2) * w.hole_c, lambda w, jot: jot(w.s) ** 2 * w.hole_c],
    "h": [lambda w, jot: jot(1 / w.n) + jot((w.x_new - w.x_mean) ** 2 / w.sxx)],
    "mean_margin": [lambda w, jot: w.t_star * w.s * jot(root(w.h))],
    "single_margin": [
        lambda w, jot: w.t_star * w.s * jot(root(1 + w.h)),
        lambda w, jot: w.t_star * jot(root(jot(w.s**2) * (1 + w.h))),
    ],
    "test_tss": [
        lambda w, jot: products(w.y_test, w.y_test) - len(w.y_test) * w.test_mean**2,
    ],
    "solved_intercept": [
        lambda w, jot: jot(w.D / w.determinant) * w.P - jot(w.B / w.determinant) * w.Q,
    ],
    "solved_slope": [
        lambda w, jot: jot(w.A / w.determinant) * w.Q - jot(w.B / w.determinant) * w.P,
        lambda w, jot: (w.Q - w.B * w.solved_intercept) / w.D,
    ],
    "ridge_slope": [lambda w, jot: w.slope * jot(w.sxx / (w.sxx + getattr(w, "lambda")))],
    "ridge_v": [lambda w, jot: (w.Q - w.B * w.ridge_u) / (w.D + getattr(w, "lambda"))],
    "w_2": [lambda w, jot: w.best + (1 - 2 * w.rate * w.x**2) * (w.w_1 - w.best)],
    "steps_needed": [
        lambda w, jot: jot(ln(w.target)) / jot(ln(w.slow)),
        lambda w, jot: jot(ln(w.target) / ln(10)) / jot(ln(w.slow) / ln(10)),
    ],
}
