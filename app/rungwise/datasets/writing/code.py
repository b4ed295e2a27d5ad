"""scikit-learn and R code that reproduce a fit."""

import json
import textwrap
from collections.abc import Iterable, Iterator

from rungwise.datasets.models.centring import centres_for, uncentred
from rungwise.datasets.models.fitting import Fit
from rungwise.datasets.models.terms import Term
from rungwise.datasets.reading.selection import Selection
from rungwise.datasets.writing.clean import CLEAN_FILE, clean_columns, safe_levels, safe_names

INLINE_ROWS = 40
WIDTH = 76
_WHY_CENTRED = [
    "# These terms are too nearly collinear for floating point, so each number",
    "# is measured from near its mean. The fit is the same.",
]
_MOVED_BACK = "# Multiplying out the brackets gives the coefficients in the report."


def python_code(chosen: Selection, fit: Fit) -> str:
    response, *names = safe_names(chosen.names)
    design, centres = fit.design, centres_for(fit)
    lines = ["import numpy as np"] * design.has_logs
    lines += ["import pandas as pd", "from sklearn.linear_model import LinearRegression", ""]
    lines += [_python_data(chosen, fit), ""]
    if any(sum(power for _, power in term.powers) > 1 for term in fit.terms):
        floats = (f'"{name}": float' for name in names if name not in _levels(names, fit))
        lines += [f"data = data.astype({{{', '.join(floats)}}})  # whole numbers could overflow"]
    lines += [*_WHY_CENTRED * bool(centres), "X = pd.DataFrame({"]
    lines += [f"    {_python_term(term, names, fit, centres)}," for term in fit.terms]
    lines += ["}, dtype=float)", f"y = {_python_column(response, design.response.logged)}", ""]
    if len(fit.terms) == 1 and not centres:
        lines += ["model = LinearRegression().fit(X, y)", "print(model.intercept_, *model.coef_)"]
        return "\n".join([*lines, "print(model.score(X, y))"])
    lines += [
        "# Columns of very different sizes cost accuracy, so fit on a common scale.",
        "scale = X.std()",
        "model = LinearRegression(tol=1e-15).fit(X / scale, y)",
        "b = [model.intercept_, *(model.coef_ / scale)]",
    ]
    if centres:
        lines += [_MOVED_BACK, "b = [", _sums(uncentred(fit, centres, "**", 0)), "]"]
    return "\n".join([*lines, "print(*b)", "print(model.score(X / scale, y))"])


def r_code(chosen: Selection, fit: Fit) -> str:
    response, *names = safe_names(chosen.names)
    centres, lines = centres_for(fit), [_r_data(chosen, fit)]
    if kinds := _levels(names, fit):
        lines.append("# The first level is the baseline.")
    for name, levels in kinds.items():
        start = f"data${name} <- factor(data${name}, levels = c("
        lines.append(_wrapped(start, map(_string, levels), "))", ""))
    effects = (
        ":".join(
            _r_power(names[at], fit.design.predictors[at].logged, centres.get(at), power)
            for at, power in effect.parts
        )
        for effect in dict.fromkeys(term.effect for term in fit.terms)
    )
    start = f"model <- lm({_r_power(response, fit.design.response.logged, None, 1)} ~ "
    # R would otherwise drop a column that is only nearly collinear.
    end = f", data = data{', tol = 1e-15' * bool(centres)})"
    lines += [*_WHY_CENTRED * bool(centres), _wrapped(start, effects, end, "", " +")]
    lines += ["summary(model)", "confint(model)", "anova(model)"]
    if centres:
        lines += ["", _MOVED_BACK, "b <- unname(coef(model))"]
        lines += ["b <- c(", _sums(uncentred(fit, centres, "^", 1)), ")", "print(b, digits = 10)"]
    return "\n".join(lines)


def _levels(names: list[str], fit: Fit) -> dict[str, list[str]]:
    pairs = zip(names, fit.design.predictors, strict=True)
    return {name: safe_levels(each.levels) for name, each in pairs if each.levels}


def _python_data(chosen: Selection, fit: Fit) -> str:
    if fit.n <= INLINE_ROWS:
        return "\n".join(["data = pd.DataFrame({", *_inline(chosen, fit, '"{}": [', "],"), "})"])
    kinds = ", ".join(f'"{name}": str' for name in _levels(safe_names(chosen.names)[1:], fit))
    options = f", dtype={{{kinds}}}, keep_default_na=False" * bool(kinds)
    return f'data = pd.read_csv("{CLEAN_FILE}"{options})'


def _r_data(chosen: Selection, fit: Fit) -> str:
    if fit.n <= INLINE_ROWS:
        return "data <- data.frame(\n" + ",\n".join(_inline(chosen, fit, "{} = c(", ")")) + "\n)"
    names = _levels(safe_names(chosen.names)[1:], fit)
    kinds = ", ".join(f'{name} = "character"' for name in names)
    options = f', colClasses = c({kinds}), na.strings = ""' * bool(kinds)
    return f'data <- read.csv("{CLEAN_FILE}"{options})'


def _python_column(name: str, logged: bool) -> str:
    return f'np.log(data["{name}"])' if logged else f'data["{name}"]'


def _python_term(term: Term, names: list[str], fit: Fit, centres: dict[int, str]) -> str:
    """An entry of a dictionary: the term's name, and how to work it out."""
    labels, factors = [], []
    for at, power in term.effect.parts:
        name, variable = names[at], fit.design.predictors[at]
        factor = _python_column(name, variable.logged)
        if variable.levels:
            level = safe_levels(variable.levels)[dict(term.levels)[at]]
            labels.append(f"{name}[{level}]")
            factors.append(f"({factor} == {_string(level)})")
        else:
            labels.append((f"log({name})" if variable.logged else name) + f"^{power}" * (power > 1))
            factors.append(_less(factor, centres.get(at)) + f" ** {power}" * (power > 1))
    return f"{_string(':'.join(labels))}: {' * '.join(factors)}"


def _r_power(name: str, logged: bool, centre: str | None, power: int) -> str:
    base = _less(f"log({name})" if logged else name, centre)
    if power > 1:
        return f"I({base}^{power})"
    return f"I{base}" if centre else base


def _less(value: str, centre: str | None) -> str:
    return f"({value} - {centre})".replace("- -", "+ ") if centre else value


def _string(text: str) -> str:
    """A string literal. JSON's escapes mean the same in both languages."""
    return json.dumps(text, ensure_ascii=False)


def _inline(chosen: Selection, fit: Fit, start: str, end: str) -> Iterator[str]:
    columns = clean_columns(chosen, fit.design, _string)
    for name, cells in zip(safe_names(chosen.names), columns, strict=True):
        yield _wrapped(start.format(name), cells, end, " " * 4)


def _wrapped(start: str, items: Iterable[str], end: str, indent: str, mark: str = ",") -> str:
    """A list over several lines, broken only between items, since a string may have spaces."""
    first, *others = items
    lines = [indent + start + first]
    for item in others:
        lines[-1] += mark
        if len(lines[-1]) + len(item) < WIDTH:
            lines[-1] += f" {item}"
        else:
            lines.append(f"{indent}    {item}")
    return "\n".join(lines) + end


def _sums(sums: list[str]) -> str:
    wrapper = textwrap.TextWrapper(WIDTH, " " * 4, " " * 8, break_on_hyphens=False)
    wrapper.break_long_words = False
    return ",\n".join(map(wrapper.fill, sums))
