"""What R prints for summary(lm(y ~ x)), character for character."""

import math
from functools import lru_cache

import numpy as np
from gmpy2 import mpq

from rungwise.engine.language.arithmetic import square_root
from rungwise.engine.language.distributions import t_tails
from rungwise.engine.language.statistics import quantile
from rungwise.engine.language.straight_line import StraightLine
from rungwise.engine.language.values import ONE, FormulaError, Value

DIGITS = 4
EPSILON = 2.220446049250313e-16
STARS = [(0.001, "***"), (0.01, "**"), (0.05, "*"), (0.1, ".")]
LEGEND = "Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1"
QUANTILES = ["Min", "1Q", "Median", "3Q", "Max"]
COLUMNS = {"": "Estimate", "_se": "Std. Error", "_t": "t value", "_p": "Pr(>|t|)"}
TERMS = {"intercept": "(Intercept)", "slope": "x"}
FEWEST_ROWS = 8  # with fewer, R lists every residual instead

Column = tuple[Value, ...]


def r_summary(x: Column, y: Column, *hidden: str) -> str:
    """Each hidden figure is replaced by a letter: [A], [B] and so on."""
    printed, stars, _ = _figures(x, y)
    shown = printed | {_known(name, printed): f"[{chr(65 + at)}]" for at, name in enumerate(hidden)}
    width = max(len(each) for name in QUANTILES for each in (name, shown[name]))
    starred = any(stars.values())
    stars = {term: "" if f"{term}_p" in hidden else mark for term, mark in stars.items()}
    rows = [["", *COLUMNS.values(), ""]]
    rows += [
        [label, *(shown[term + end] for end in COLUMNS), stars[term]]
        for term, label in TERMS.items()
    ]
    lines = [
        "Call:\nlm(formula = y ~ x)\n\nResiduals:",
        "".join(f"{name:>{width}} " for name in QUANTILES),
        "".join(f"{shown[name]:>{width}} " for name in QUANTILES),
        "\nCoefficients:",
        *_aligned(rows, starred),
        *["---", LEGEND] * starred,
        f"\nResidual standard error: {shown['s']} on {shown['df']} degrees of freedom",
        f"Multiple R-squared:  {shown['r2']},\tAdjusted R-squared:  {shown['adjusted_r2']} ",
        f"F-statistic: {shown['f']} on 1 and {shown['df']} DF,  p-value: {shown['p']}",
    ]
    return "\n".join(lines)


def r_value(x: Column, y: Column, name: str) -> Value:
    """A figure as R prints it, which is all that a reader of the summary can know of it."""
    printed = _figures(x, y)[0]
    return mpq(printed[_known(name, printed)].strip("< "))


def unprinted_value(x: Column, y: Column, name: str) -> Value:
    """The same figure before R rounded it."""
    return mpq(_figures(x, y)[2][name])


def _known(name: str, printed: dict[str, str]) -> str:
    if name not in printed:
        raise FormulaError(f"R's summary has no “{name}”; it has {', '.join(printed)}")
    return name


def _aligned(rows: list[list[str]], starred: bool) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        " ".join(
            [row[0].ljust(widths[0]), *map(str.rjust, row[1:-1], widths[1:])]
            + [row[-1].ljust(widths[-1])] * starred
        )
        for row in rows
    ]


@lru_cache(maxsize=64)
def _figures(x: Column, y: Column) -> tuple[dict[str, str], dict[str, str], dict[str, float]]:
    """Each figure as it is printed, the stars of each term, and each figure unrounded."""
    line = StraightLine(np.array(x, dtype=object) * ONE, np.array(y, dtype=object) * ONE)
    n, sxx, tss, rss, residuals = line.n, line.sxx, line.tss, line.rss, tuple(line.residuals)
    if n < FEWEST_ROWS or not sxx or not rss:
        raise FormulaError(f"R's summary needs {FEWEST_ROWS} rows or more, not on one line")
    variance = line.variance
    estimates = [float(line.height(0)), float(line.slope)]
    errors = [math.sqrt(variance * share) for share in (line.leverage(0), 1 / sxx)]
    t = [estimate / error for estimate, error in zip(estimates, errors, strict=True)]
    p = [t_tails(each, n - 2) for each in t]
    smallest = min(abs(each) for each in estimates + errors if each)
    places = max(1, DIGITS - 1 - math.floor(math.log10(smallest)))
    together = _format([round(each, places) for each in estimates + errors], DIGITS)
    cells = [
        *[each.rjust(max(map(len, together))) for each in together],
        *_format([round(each, DIGITS - 1) for each in t], DIGITS),
        *_p_values(p, DIGITS - 1),
    ]
    in_table = [term + end for end in COLUMNS for term in TERMS]
    quantiles = [float(quantile(residuals, mpq(quarter, 4))) for quarter in range(5)]
    below = {
        "s": float(square_root(variance)),
        "df": n - 2,
        "r2": float(1 - rss / tss),
        "adjusted_r2": float(1 - variance * (n - 1) / tss),
        "f": t[1] ** 2,
        "p": p[1],
    }
    printed = dict(zip(in_table + QUANTILES, cells + _quantiles(quantiles), strict=True))
    # Of all the figures, only s loses whole digits: R prints 11053 as 11050.
    printed |= {"s": _format([float(f"{below['s']:.{DIGITS}g}")], DIGITS)[0], "df": str(n - 2)}
    printed |= {
        name: f"{below[name]:{DIGITS + 1}.{DIGITS}g}" for name in ("r2", "adjusted_r2", "f")
    }
    printed["p"] = _p_values(p[1:], DIGITS)[0]
    unrounded = dict(zip(in_table + QUANTILES, estimates + errors + t + p + quantiles, strict=True))
    stars = [next((mark for level, mark in STARS if each < level), "") for each in p]
    return printed, dict(zip(TERMS, stars, strict=True)), unrounded | below


def _quantiles(values: list[float]) -> list[str]:
    places = max(0, round(DIGITS + 1 - math.log10(max(map(abs, values)))))
    return _format([round(each, places) for each in values], DIGITS)


def _format(values: list[float], digits: int) -> list[str]:
    """R's format(): the fewest common places that show each to `digits`, or else powers of ten."""
    forms = [f"{abs(each):.{digits - 1}e}".split("e") for each in values]
    figures = [max(1, len(mantissa.replace(".", "").rstrip("0"))) for mantissa, _ in forms]
    places = max(
        max(0, count - 1 - int(power)) for count, (_, power) in zip(figures, forms, strict=True)
    )
    fixed = [f"{each:z.{places}f}" for each in values]
    scientific = [f"{each:z.{max(figures) - 1}e}" for each in values]
    return min(fixed, scientific, key=lambda texts: max(map(len, texts)))


def _p_values(values: list[float], digits: int) -> list[str]:
    """R's format.pval(): the ordinary and the tiny are formatted apart, and the least are "<"."""
    kinds = ["least" if p < EPSILON else "usual" if p >= 1e-4 else "tiny" for p in values]
    texts: dict[float, str] = {}
    for kind in {"usual", "tiny"}.intersection(kinds):
        own = [p for p, each in zip(values, kinds, strict=True) if each == kind]
        texts.update(zip(own, _format(own, digits), strict=True))
    few, gap = max(1, digits - 2), " " * (digits > 3)
    if texts:
        gap = "" if few == 1 and max(map(len, texts.values())) <= 6 else " "
    return [texts.get(p, f"<{gap}{_format([EPSILON], few)[0]}") for p in values]
