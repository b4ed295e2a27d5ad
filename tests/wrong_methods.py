"""The wrong methods that students use, by step and id, written apart from the worksheet."""

from statistics import median

from tests.students import each, root


def n(w):
    return len(w.x)


def syy(w):
    return sum(d * d for d in w.dy)


def _of_a_variable(name, other):
    def values(w):
        return getattr(w, name)

    def deviations(w, mean=name):
        return [value - getattr(w, f"{mean}_mean") for value in values(w)]

    return {
        (f"{name}_mean", "sum-not-mean"): lambda w: sum(values(w)),
        (f"{name}_mean", "mean-over-n-minus-1"): lambda w: sum(values(w)) / (n(w) - 1),
        (f"{name}_mean", "median-for-mean"): lambda w: median(values(w)),
        (f"d{name}", "deviation-reversed"): lambda w: [-d for d in deviations(w)],
        (f"d{name}", "deviation-absolute"): lambda w: [abs(d) for d in deviations(w)],
        (f"d{name}", "other-mean"): lambda w: deviations(w, other),
    }


def _of_a_square(base, raw):
    return {
        (f"{base}2", "square-keeps-sign"): lambda w: [d * abs(d) for d in getattr(w, base)],
        (f"{base}2", "doubled-not-squared"): lambda w: [2 * d for d in getattr(w, base)],
        (f"{base}2", "raw-square"): lambda w: [value * value for value in getattr(w, raw)],
    }


WRONG_METHODS = {
    **_of_a_variable("x", "y"),
    **_of_a_variable("y", "x"),
    **_of_a_square("dx", "x"),
    **_of_a_square("dy", "y"),
    **_of_a_square("residual", "y"),
    ("dxdy", "raw-product"): lambda w: each(lambda x, y: x * y, w.x, w.y),
    ("dxdy", "added-not-multiplied"): lambda w: each(lambda a, b: a + b, w.dx, w.dy),
    ("sxy", "sum-ignores-signs"): lambda w: sum(map(abs, w.dxdy)),
    ("sxy", "sxy-made-positive"): lambda w: abs(sum(w.dxdy)),
    ("slope", "slope-inverted"): lambda w: w.sxx / w.sxy,
    ("slope", "x-on-y"): lambda w: w.sxy / syy(w),
    ("slope", "slope-from-means"): lambda w: w.y_mean / w.x_mean,
    ("slope", "slope-from-endpoints"): lambda w: (w.y[-1] - w.y[0]) / (w.x[-1] - w.x[0]),
    ("slope", "slope-is-r"): lambda w: w.sxy / root(w.sxx * syy(w)),
    ("slope", "slope-uncentred"): lambda w: (
        sum(each(lambda x, y: x * y, w.x, w.y)) / sum(x * x for x in w.x)
    ),
    ("slope", "mixed-divisors"): lambda w: (w.sxy / n(w)) / (w.sxx / (n(w) - 1)),
    ("intercept", "intercept-added"): lambda w: w.y_mean + w.slope * w.x_mean,
    ("intercept", "intercept-means-swapped"): lambda w: w.x_mean - w.slope * w.y_mean,
    ("intercept", "subtracted-before-multiplying"): lambda w: (w.y_mean - w.slope) * w.x_mean,
    ("fitted", "intercept-left-out"): lambda w: [w.slope * x for x in w.x],
    ("fitted", "coefficients-swapped"): lambda w: [w.slope + w.intercept * x for x in w.x],
    ("residual", "residual-reversed"): lambda w: each(lambda y, f: f - y, w.y, w.fitted),
    ("residual", "residual-from-mean"): lambda w: [y - w.y_mean for y in w.y],
    ("residual", "bracket-lost"): lambda w: each(
        lambda x, y: y - w.intercept + w.slope * x, w.x, w.y
    ),
    ("rss", "absolute-not-squared"): lambda w: sum(map(abs, w.residual)),
    ("rss", "square-of-sum"): lambda w: sum(w.residual) ** 2,
    ("r2", "unexplained-share"): lambda w: w.rss / w.tss,
    ("r2", "r-for-r2"): lambda w: root(1 - w.rss / w.tss),
    ("rmse", "root-left-out"): lambda w: w.rss / n(w),
    ("rmse", "rmse-over-n-minus-2"): lambda w: root(w.rss / (n(w) - 2)),
    ("rmse", "rmse-not-averaged"): lambda w: root(w.rss),
}
