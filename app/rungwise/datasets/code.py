"""scikit-learn and R code that reproduce a fit. A user's text reaches it only as a safe name."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator

from rungwise.datasets.fitting import Fit, Term
from rungwise.datasets.selection import Selection
from rungwise.datasets.table import name_and_unit

INLINE_ROWS = 40
CLEAN_FILE = "clean.csv"
_R_WORDS = {"if", "else", "repeat", "while", "function", "for", "in", "next", "break"}


def safe_names(headings: list[str]) -> list[str]:
    names: list[str] = []
    for position, heading in enumerate(headings):
        plain = unicodedata.normalize("NFKD", name_and_unit(heading)[0]).encode("ascii", "ignore")
        name = "_".join(re.findall("[a-z0-9]+", plain.decode().lower()))[:30]
        if not name[:1].isalpha() or name in _R_WORDS:
            name = f"x{position}" if position else "y"
        while name in names:
            name += "_"
        names.append(name)
    return names


def clean_csv(chosen: Selection) -> str:
    """The rows that were fitted, as any program can read them."""
    rows = map(",".join, zip(*(map(str, column) for column in chosen.columns), strict=True))
    return "\n".join([",".join(safe_names(chosen.names)), *rows, ""])


def python_code(chosen: Selection, fit: Fit) -> str:
    response, *predictors = safe_names(chosen.names)
    data = f'data = pd.read_csv("{CLEAN_FILE}")'
    if fit.n <= INLINE_ROWS:
        data = "data = pd.DataFrame({\n" + "".join(_inline(chosen, '"{}": [{}],')) + "})"
    lines = ["import pandas as pd", "from sklearn.linear_model import LinearRegression", "", data]
    for term in fit.terms:
        if term.power > 1:
            name = predictors[term.predictor]
            lines.append(
                f'data["{name}^{term.power}"] = data["{name}"].astype(float) ** {term.power}'
            )
    columns = ", ".join(f'"{_written(term, predictors)}"' for term in fit.terms)
    lines += [f'X, y = data[[{columns}]], data["{response}"]', ""]
    if len(fit.terms) == 1:
        lines += ["model = LinearRegression().fit(X, y)", "print(model.intercept_, *model.coef_)"]
        return "\n".join([*lines, "print(model.score(X, y))"])
    return "\n".join(
        [
            *lines,
            "# Columns of very different sizes cost accuracy, so fit on a common scale.",
            "scale = X.std()",
            "model = LinearRegression(tol=1e-15).fit(X / scale, y)",
            "print(model.intercept_, *(model.coef_ / scale))",
            "print(model.score(X / scale, y))",
        ]
    )


def r_code(chosen: Selection, fit: Fit) -> str:
    response, *predictors = safe_names(chosen.names)
    data = f'data <- read.csv("{CLEAN_FILE}")'
    if fit.n <= INLINE_ROWS:
        data = (
            "data <- data.frame(\n" + "".join(_inline(chosen, "{} = c({}),")).rstrip(",\n") + "\n)"
        )
    terms = [_written(term, predictors) for term in fit.terms]
    formula = f"{response} ~ {' + '.join(f'I({each})' if '^' in each else each for each in terms)}"
    # R would otherwise take a high power for a collinear column, and drop it.
    options = ", tol = 1e-15" * any(term.power > 2 for term in fit.terms)
    return f"{data}\nmodel <- lm({formula}, data = data{options})\nsummary(model)\nconfint(model)"


def _written(term: Term, names: list[str]) -> str:
    return str(Term(term.predictor, names[term.predictor], term.power))


def _inline(chosen: Selection, pattern: str) -> Iterator[str]:
    for name, column in zip(safe_names(chosen.names), chosen.columns, strict=True):
        line = pattern.format(name, ", ".join(map(str, column)))
        wrapped = textwrap.fill(
            line, 72, subsequent_indent=" " * 4, break_long_words=False, break_on_hyphens=False
        )
        yield textwrap.indent(wrapped, " " * 4) + "\n"
