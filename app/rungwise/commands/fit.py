"""`rungwise fit`."""

import sys
from collections.abc import Sequence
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
from rungwise.datasets.writing.report import row_notes
from rungwise.engine.numbers.printing import p_value, significant
from rungwise.words import Words, say, series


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
        raise CommandError(f"{error} ({_remedy(error)})") from None
    except DataError as error:
        raise CommandError(str(error)) from None
    if show == "csv":
        print(clean_csv(analysis.chosen, analysis.design), end="")
    elif show == "report":
        title = Path(file).name if file != "-" else say("Your data")
        print(_as_page(title, analysis, prediction, at))
    elif show:
        write = programs.python_code if show == "python" else programs.r_code
        print(write(analysis.chosen, analysis.fit))
    elif json:
        print(dumps(_as_json(analysis, prediction), default=str))  # which words each sentence
    else:
        print(_as_text(analysis, prediction))
    return 0


def _remedy(error: RowError) -> Words:
    if error.may_keep:
        return say("--keep %(line)s keeps it, and --drop %(line)s leaves it out.", line=error.line)
    return say("--drop %(line)s leaves it out.", line=error.line)


def _content(file: str) -> bytes:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        fault = say("%(file)s cannot be read: %(cause)s", file=file, cause=error.strerror)
        raise CommandError(str(fault)) from None


def _as_page(title: Words, analysis: Analysis, prediction: Prediction | None, at: list[str]) -> str:
    # Loaded only here, since the templates would slow the start of every other fit.
    from rungwise.datasets.summary import summary_of
    from rungwise.web.saved_report import saved_report

    return saved_report(title, summary_of(analysis), prediction, at)


def _as_json(analysis: Analysis, prediction: Prediction | None) -> dict[str, Any]:
    terms, coefficients, errors, t, p, *_ = zip(*analysis.estimates, strict=True)
    fit = {"n": analysis.fit.n, "terms": terms, "coefficients": coefficients, "std_errors": errors}
    fit |= {"t_values": t, "p_values": p} | analysis.quality._asdict()
    fit["dropped_lines"] = sorted(analysis.chosen.left_out)
    fit["notes"] = row_notes(analysis.chosen)
    fit["response"] = str(analysis.design.response)
    fit["baselines"] = {x.name: x.levels[0] for x in analysis.design.predictors if x.levels}
    fit["anova"] = [row._asdict() for row in analysis.anova]
    fit["vif"] = [row._asdict() for row in analysis.inflation]
    fit["report"] = analysis.report
    return fit | ({"prediction": prediction._asdict()} if prediction else {})


def _as_text(analysis: Analysis, prediction: Prediction | None) -> str:
    interval = [say("%(level)s from", level="95%"), say("to")]
    rows: list[list[Words]] = [["", say("estimate"), say("std. error"), "t", "p", *interval]]
    for term, estimate, error, t, p, low, high in analysis.estimates:
        figures = [significant(each, 6) for each in (estimate, error)]
        rows.append(
            [term, *figures, significant(t), p_value(p), significant(low), significant(high)]
        )
    r2, adjusted, _, s, df, f, p = analysis.quality
    quality = say(
        "n %(n)s; R² %(r2)s, adjusted %(adjusted)s; s %(s)s on %(df)s df; F %(f)s, p %(p)s",
        n=f"{analysis.fit.n:,}",
        r2=significant(r2),
        adjusted=significant(adjusted),
        s=significant(s),
        df=f"{df:,}",
        f=significant(f),
        p=p_value(p),
    )
    sections = [*analysis.paragraphs, *row_notes(analysis.chosen), _aligned(rows), quality]
    sections.append(_anova(analysis))
    if analysis.inflation:
        factors = ([term, str(df), significant(vif)] for term, df, vif in analysis.inflation)
        sections.append(_aligned([[say("variance inflation"), say("df"), say("VIF")], *factors]))
    if prediction:
        sections.append(series([prediction.in_words(), prediction.warning]))
    return str(series(sections, "\n\n"))


def _anova(analysis: Analysis) -> str:
    headings = [say("analysis of variance"), say("df"), say("sum of squares"), say("mean square")]
    rows: list[list[Words]] = [[*headings, "F", "p"]]
    for source, df, squares, mean, f, p in analysis.anova:
        figures = [significant(squares, 6), significant(mean, 6), significant(f), p_value(p)]
        rows.append([source, f"{df:,}", *figures])
    rows[-2][4:], rows[-1][3:] = [""] * 2, [""] * 3  # the residuals and the total are not tested
    return _aligned(rows)


def _aligned(table: Sequence[Sequence[Words]]) -> str:
    rows = [list(map(str, row)) for row in table]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
        for row in rows
    )
