"""An exercise's data and plots, ready for the page."""

from typing import NamedTuple

from markupsafe import Markup

from rungwise.bank.exercise import Exercise, Result
from rungwise.engine.language.values import UNDEFINED, Scope, Value, cells
from rungwise.engine.marking.verdicts import UNANSWERED
from rungwise.engine.worksheet import fields_of
from rungwise.figures.plot import Plot
from rungwise.parts.variant import Variant


class DataColumn(NamedTuple):
    heading: str  # empty where it would only repeat the symbol
    symbol: str
    cells: list[str]


class Figure(NamedTuple):
    svg: Markup
    caption: str


def drawn(plot: Plot, values: Scope, variant: Variant) -> Figure:
    return Figure(plot.draw(values, variant.heading), plot.caption.fill(values))


def data_of(exercise: Exercise, variant: Variant) -> list[DataColumn]:
    return [
        DataColumn(
            variant.heading(name) if len(variant.heading(name)) > 1 else "",
            variant.symbols[name],
            variant.printed(name),
        )
        for name in exercise.data
    ]


def own_figure(exercise: Exercise, variant: Variant, result: Result) -> Figure | None:
    """The plot of the student's own entries, so that it gives nothing away."""
    values = dict(variant.values)
    if not exercise.file.plot:
        return None
    for step in exercise.steps_behind_plot:
        if step.name in exercise.sheet.asked:
            values[step.name] = _as_typed(result, step.name)
        else:
            values[step.name] = step.following(values, values[step.name])
    return drawn(exercise.file.plot, values, variant)


def _as_typed(result: Result, name: str) -> Value:
    """Undefined where they have typed nothing."""
    page, marks = result.working.page[name], result.working.marks
    typed = [
        UNDEFINED if marks[field].verdict in UNANSWERED else cell
        for field, cell in zip(fields_of(name, page), cells(page), strict=True)
    ]
    return tuple(typed) if type(page) is tuple else typed[0]
