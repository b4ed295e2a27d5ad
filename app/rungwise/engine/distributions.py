"""Student's t, Fisher's F and chi-square, in floats."""

from functools import lru_cache
from statistics import NormalDist


def f_tail(f: float, top: float, bottom: float) -> float:
    """The chance of an F this large or larger, on `top` and `bottom` degrees of freedom."""
    import mpmath  # slow to load, and most pages never need it

    if bottom > 1000 and top * f > 2500:
        return 0.0  # far below the smallest float, where the series is slow
    share = mpmath.mpf(bottom) / (bottom + top * mpmath.mpf(f))
    return float(mpmath.betainc(bottom / 2, top / 2, 0, share, regularized=True))


def t_tails(t: float, df: float) -> float:
    """The two-sided p-value."""
    return f_tail(t * t, 1, df)


@lru_cache(maxsize=1024)
def t_critical(level: float, df: float) -> float:
    """The t that leaves `level` of the distribution between −t and t."""
    import mpmath

    normal = NormalDist().inv_cdf((1 + level) / 2)
    high = 2 * normal
    while t_tails(high, df) > 1 - level:
        high *= 2

    def miss(t: float) -> float:
        return t_tails(float(t), df) - (1 - level)

    return float(mpmath.findroot(miss, (normal, high), solver="ridder", tol=1e-24, verify=False))


def chi_square_tail(statistic: float, df: float) -> float:
    import mpmath

    return float(mpmath.gammainc(df / 2, statistic / 2, regularized=True))


@lru_cache(maxsize=1024)
def chi_square_quantile(share: float, df: float) -> float:
    import mpmath

    def miss(logarithm: float) -> float:
        return chi_square_tail(float(mpmath.exp(logarithm)), df) - (1 - share)

    # In logarithms, since the lower quantiles are minute on few degrees of freedom.
    ends = (-60, mpmath.log(3 * df + 60))
    root = mpmath.findroot(miss, ends, solver="bisect", maxsteps=60, verify=False)
    return float(mpmath.exp(root))
