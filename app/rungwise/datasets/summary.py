"""A file and its fit as plain values, made in a worker process and sent back to be shown."""

from rungwise.datasets import code
from rungwise.datasets.analysis import Analysis
from rungwise.datasets.errors import DataError
from rungwise.datasets.limits import LAB_POINTS
from rungwise.datasets.plots import plots_of
from rungwise.datasets.report import left_out
from rungwise.datasets.results import FitSummary, Model, Summary
from rungwise.datasets.selection import select
from rungwise.datasets.table import Table, read_table
from rungwise.datasets.working import steps_of

PREVIEW_ROWS = 6
PREVIEW_COLUMNS = 30


def summarise(content: bytes, sheet: str, model: Model | None, at: list[str]) -> Summary:
    table = read_table(content, sheet)
    summary = _preview(table)
    try:
        if model:
            analysis = Analysis(table, model)
            summary.fit = _fit_summary(analysis)
            summary.prediction = analysis.predict(at) if any(at) else None
    except DataError as error:
        summary.problem = str(error)
    return summary


def clean_file(content: bytes, sheet: str, model: Model) -> str:
    return code.clean_csv(select(read_table(content, sheet), [model.y, *model.x], model.mark))


def _preview(table: Table) -> Summary:
    shown = [at for at, name in enumerate(table.names) if name][:PREVIEW_COLUMNS]
    rows = [
        (line, [cells[at][:60] if at < len(cells) else "" for at in shown])
        for line, cells in table.head[:PREVIEW_ROWS]
    ]
    return Summary(
        columns=list(filter(None, table.names)),
        numeric=[table.names[at] for at in table.numeric if at < len(table.names)],
        headings=[table.names[at] for at in shown],
        rows=rows,
        has_more=len(table.head) > PREVIEW_ROWS,
        skipped=[" ".join(filter(None, cells))[:80] for _, cells in table.above],
        sheet=table.source.sheet,
        sheets=table.source.sheets,
    )


def _fit_summary(analysis: Analysis) -> FitSummary:
    chosen, fit = analysis.chosen, analysis.fit
    is_small_line = len(fit.terms) == 1 and fit.n <= LAB_POINTS
    y, x = (
        ([f"{cell:f}" for cell in each] for each in chosen.columns) if is_small_line else ([], [])
    )
    return FitSummary(
        names=chosen.names,
        n=fit.n,
        left_out=left_out(chosen),
        report=analysis.report,
        estimates=analysis.estimates,
        quality=analysis.quality,
        plots=plots_of(analysis),
        steps=steps_of(fit),
        python=code.python_code(chosen, fit),
        r=code.r_code(chosen, fit),
        needs_file=fit.n > code.INLINE_ROWS,
        x=x,
        y=y,
    )
