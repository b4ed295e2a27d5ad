"""A file and its fit as plain values, made in a worker process and sent back to be shown."""

from rungwise.datasets.analysis import Analysis
from rungwise.datasets.errors import DataError, RowError
from rungwise.datasets.limits import LAB_POINTS
from rungwise.datasets.models.design import design_of
from rungwise.datasets.models.model import Model
from rungwise.datasets.plots import plots_of
from rungwise.datasets.reading.cases import sort_rows
from rungwise.datasets.reading.layout import Layout
from rungwise.datasets.reading.preview import preview_of
from rungwise.datasets.reading.selection import select
from rungwise.datasets.reading.table import read_table
from rungwise.datasets.results import FitSummary, Summary
from rungwise.datasets.writing import code
from rungwise.datasets.writing.clean import clean_csv
from rungwise.datasets.writing.report import row_notes
from rungwise.datasets.writing.working import steps_of, symbols_of


def summarise(content: bytes, layout: Layout, model: Model | None, at: list[str]) -> Summary:
    table = read_table(content, layout)
    sorting = sort_rows(table)
    fit, prediction, problem = None, None, None
    try:
        if model:
            analysis = Analysis(table, model, sorting)
            sorting.left_out = analysis.chosen.left_out
            fit = summary_of(analysis)
            prediction = analysis.predict(at) if any(at) else None
    except DataError as error:
        problem = error.with_traceback(None)  # or it would hold this frame, and the table with it
    line = problem.line if isinstance(problem, RowError) else 0
    columns, numeric = list(filter(None, table.names)), [table.names[at] for at in table.numeric]
    summary = Summary(columns, numeric, preview_of(table, sorting, line), fit, prediction)
    if problem:
        summary.problem, summary.problem_line = problem.words, line
        summary.is_about_mark = problem.is_about_mark
    return summary


def clean_file(content: bytes, layout: Layout, model: Model) -> str:
    chosen = select(read_table(content, layout), [model.y, *model.x], model.kinds)
    return clean_csv(chosen, design_of(chosen, model))


def summary_of(analysis: Analysis) -> FitSummary:
    chosen, fit = analysis.chosen, analysis.fit
    is_small_line = fit.design.is_plain_line and fit.n <= LAB_POINTS
    y, x = (
        ([f"{cell:f}" for cell in each] for each in chosen.columns) if is_small_line else ([], [])
    )
    return FitSummary(
        names=chosen.names,
        n=fit.n,
        row_notes=row_notes(chosen),
        levels={each.name: each.levels for each in fit.design.predictors if each.levels},
        report=analysis.paragraphs,
        estimates=analysis.estimates,
        quality=analysis.quality,
        anova=analysis.anova,
        inflation=analysis.inflation,
        symbols=symbols_of(fit),
        plots=plots_of(analysis),
        steps=steps_of(fit),
        python=code.python_code(chosen, fit),
        r=code.r_code(chosen, fit),
        needs_file=fit.n > code.INLINE_ROWS,
        x=x,
        y=y,
    )
