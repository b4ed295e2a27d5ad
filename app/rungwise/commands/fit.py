"""`rungwise fit`."""

import sys
from json import dumps
from pathlib import Path
from typing import Any

from rungwise.commands import CommandError
from rungwise.datasets.analysis import Analysis
from rungwise.datasets.errors import DataError, RowError
from rungwise.datasets.limits import MAX_BYTES
from rungwise.datasets.models.inference import Prediction
from rungwise.datasets.models.model import Model
from rungwise.datasets.reading.layout import SEPARATORS, DecimalMark, Layout
from rungwise.datasets.reading.table import read_table
from rungwise.datasets.writing import code as programs
from rungwise.datasets.writing.clean import clean_csv
from rungwise.datasets.writing.report import left_out
from rungwise.engine.numbers.printing import p_value, significant


def run(
    file: str,
    y: str,
    x: list[str],
    degree: list[int | str],
    log: list[str],
    category: list[str],
    baseline: list[str],
    interact: list[str],
    at: list[str],
    sheet: str,
    separator: str | None,
    heading: int | None,
    decimal: DecimalMark | None,
    keep: list[int],
    drop: list[int],
    show: str | None,
    json: bool,
) -> int:
    layout = Layout(
        sheet, SEPARATORS.get(separator or "", ""), heading, decimal, (*keep,), (*drop,)
    )
    model = Model(
        y,
        tuple(x),
        degree=[1, *(each for each in degree if isinstance(each, int))][-1],
        logs=tuple(log),
        categories=tuple(category),
        baselines=tuple(baseline),
        powers=tuple(each for each in degree if isinstance(each, str)),
        interactions=tuple(interact),
    )
    try:
        analysis = Analysis(read_table(_content(file), layout), model)
        prediction = analysis.predict(at) if at else None
    except RowError as error:
        keeping = f"--keep {error.line} keeps it, and " * error.may_keep
        raise CommandError(f"{error} ({keeping}--drop {error.line} leaves it out.)") from None
    except DataError as error:
        raise CommandError(str(error)) from None
    if show == "csv":
        print(clean_csv(analysis.chosen, analysis.design), end="")
    elif show == "report":
        print(_as_page(Path(file).name if file != "-" else "Your data", analysis, prediction, at))
    elif show:
        write = programs.python_code if show == "python" else programs.r_code
        print(write(analysis.chosen, analysis.fit))
    else:
        print(dumps(_as_json(analysis, prediction)) if json else _as_text(analysis, prediction))
    return 0


def _content(file: str) -> bytes:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"{file} cannot be read: {error.strerror}") from None


def _as_page(title: str, analysis: Analysis, prediction: Prediction | None, at: list[str]) -> str:
    # Loaded only here, since the templates would slow the start of every other fit.
    from rungwise.datasets.summary import summary_of
    from rungwise.web.saved_report import saved_report

    return saved_report(title, summary_of(analysis), prediction, at)


def _as_json(analysis: Analysis, prediction: Prediction | None) -> dict[str, Any]:
    terms, coefficients, errors, t, p, *_ = zip(*analysis.estimates, strict=True)
    fit = {"n": analysis.fit.n, "terms": terms, "coefficients": coefficients, "std_errors": errors}
    fit |= {"t_values": t, "p_values": p} | analysis.quality._asdict()
    fit["dropped_lines"] = sorted(analysis.chosen.left_out)
    fit["notes"] = left_out(analysis.chosen)
    fit["response"] = str(analysis.design.response)
    fit["baselines"] = {x.name: x.levels[0] for x in analysis.design.predictors if x.levels}
    fit["anova"] = [row._asdict() for row in analysis.anova]
    fit["vif"] = [row._asdict() for row in analysis.inflation]
    fit["report"] = analysis.report
    return fit | ({"prediction": prediction._asdict()} if prediction else {})


def _as_text(analysis: Analysis, prediction: Prediction | None) -> str:
    rows = [["", "estimate", "std. error", "t", "p", "95% from", "to"]]
    for term, estimate, error, t, p, low, high in analysis.estimates:
        figures = [significant(each, 6) for each in (estimate, error)]
        rows.append(
            [term, *figures, significant(t), p_value(p), significant(low), significant(high)]
        )
    r2, adjusted, _, s, df, f, p = analysis.quality
    quality = (
        f"n {analysis.fit.n:,}; R² {significant(r2)}, adjusted {significant(adjusted)}; "
        f"s {significant(s)} on {df:,} df; F {significant(f)}, p {p_value(p)}"
    )
    sections = [*analysis.paragraphs, *left_out(analysis.chosen), _aligned(rows), quality]
    sections.append(_anova(analysis))
    if analysis.inflation:
        factors = ([term, str(df), significant(vif)] for term, df, vif in analysis.inflation)
        sections.append(_aligned([["variance inflation", "df", "VIF"], *factors]))
    return "\n\n".join([*sections, *([prediction.in_words()] if prediction else [])])


def _anova(analysis: Analysis) -> str:
    rows = [["analysis of variance", "df", "sum of squares", "mean square", "F", "p"]]
    for source, df, squares, mean, f, p in analysis.anova:
        figures = [significant(squares, 6), significant(mean, 6), significant(f), p_value(p)]
        rows.append([source, f"{df:,}", *figures])
    rows[-2][4:], rows[-1][3:] = [""] * 2, [""] * 3  # the residuals and the total are not tested
    return _aligned(rows)


def _aligned(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
        for row in rows
    )
