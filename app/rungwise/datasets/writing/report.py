"""A fit in plain words."""

from collections.abc import Iterator
from typing import TypeVar

from rungwise.datasets.errors import listed, quoted
from rungwise.datasets.models.anova import effects, vif
from rungwise.datasets.models.categories import look_alikes
from rungwise.datasets.models.diagnostics import Array, Diagnostics
from rungwise.datasets.models.inference import Estimate, Quality, unlogged
from rungwise.datasets.models.terms import Variable
from rungwise.datasets.reading.reasons import line_numbers, oddity_in_report
from rungwise.datasets.reading.selection import Selection
from rungwise.datasets.writing.associations import Associations, amount, bare
from rungwise.engine.numbers.printing import significant
from rungwise.words import Words, say, say_counted, series

Why = TypeVar("Why")

OVERLAPPING = 0.9  # of a predictor's variation, shared with the others


def row_notes(chosen: Selection) -> list[Words]:
    """Which rows were left out, and which of those that were used are hidden or merged."""
    return [
        *(reason.in_report(lines) for reason, lines in _lines_by(chosen.left_out).items()),
        *(oddity_in_report(each, lines) for each, lines in _lines_by(chosen.oddities).items()),
    ]


def _lines_by(reasons: dict[int, Why]) -> dict[Why, list[int]]:
    lines: dict[Why, list[int]] = {}
    for line in sorted(reasons):
        lines.setdefault(reasons[line], []).append(line)
    return lines


def report(
    chosen: Selection, table: list[Estimate], quality: Quality, found: Diagnostics
) -> list[Words]:
    """The report's paragraphs. A simple fit has one."""
    design, associations = found.fit.design, Associations(table, found)
    judgement = [
        _overlap(found, associations),
        _closeness(design.response, quality),
        series(_residuals(chosen, found))
        or say("The residuals show no clear curve, fan or outlier."),
        _caution(design.predictors),
    ]
    opening = series([_setting(found), *_spellings(design.predictors)])
    paragraphs = [opening, *associations.by_effect(), series(judgement)]
    return paragraphs if design.predictors[1:] else [series(paragraphs)]


def _setting(found: Diagnostics) -> Words:
    design, n = found.fit.design, found.fit.n
    ranges = listed(list(map(_range, design.predictors, found.predictors)))
    facts = {"y": bare(design.response.name), "count": f"{n:,}", "ranges": ranges}
    if design.response.logged:
        return say_counted(
            "This fit predicts the logarithm of %(y)s for %(count)s case, with %(ranges)s.",
            "This fit predicts the logarithm of %(y)s for %(count)s cases, with %(ranges)s.",
            n,
            **facts,
        )
    return say_counted(
        "This fit predicts %(y)s for %(count)s case, with %(ranges)s.",
        "This fit predicts %(y)s for %(count)s cases, with %(ranges)s.",
        n,
        **facts,
    )


def _range(variable: Variable, x: Array) -> Words:
    """The values that a predictor takes, as an item of a list."""
    name = bare(variable.name)
    if count := len(variable.levels):
        return say_counted(
            "%(x)s in %(count)s category", "%(x)s in %(count)s categories", count, x=name
        )
    low, high = ends(variable, x)
    return say(
        "%(x)s from %(low)s to %(high)s",
        x=name,
        low=significant(low, 6),
        high=amount(high, variable.name, 6),
    )


def ends(variable: Variable, x: Array) -> tuple[float, float]:
    """A predictor's least and greatest values, as the file has them."""
    low, high = float(x.min()), float(x.max())
    return (unlogged(low), unlogged(high)) if variable.logged else (low, high)


def _spellings(predictors: list[Variable]) -> Iterator[Words]:
    for variable in predictors:
        if alike := look_alikes(variable.levels):
            yield say(
                "In %(name)s, %(levels)s count as different categories. If they are not, spell "
                "them alike in the file.",
                name=bare(variable.name),
                levels=listed([*map(quoted, alike)]),
            )


def _overlap(found: Diagnostics, associations: Associations) -> Words:
    """A warning of collinearity. Powers and products overlap by design, so are passed over."""
    shared = []
    for effect, places in effects(found.fit).items():
        at = effect.parts[0][0]
        variable = found.fit.design.predictors[at]
        is_simple = variable.degree == 1 and not associations.partners(at) and len(places) == 1
        if is_simple and vif(found.fit, places) * (1 - OVERLAPPING) > 1:
            shared.append(bare(variable.name))
    if not shared:
        return ""
    return say(
        "The predictors overlap heavily (%(names)s), so read little into one slope.",
        names=listed(shared),
    )


def _closeness(response: Variable, quality: Quality) -> Words:
    y = bare(response.name)
    if quality.r2 is None:
        return say("Every %(y)s is the same, so there is nothing to explain, and R² is 0/0.", y=y)
    if quality.s is None:
        return say(
            "With a coefficient for every row it had to fit exactly, so that proves nothing."
        )
    share: Words = f"{100 * quality.r2:.1f}%"
    if 0.9995 <= quality.r2 < 1:
        share = say("over %(share)s", share="99.9%")
    if response.logged:
        return say(
            "It accounts for %(share)s of the variation in the logarithm of %(y)s, and a typical "
            "miss is about a factor of %(factor)s.",
            share=share,
            y=y,
            factor=significant(unlogged(quality.s)),
        )
    return say(
        "It accounts for %(share)s of the variation in %(y)s, and a typical miss is about "
        "%(miss)s.",
        share=share,
        y=y,
        miss=amount(quality.s, response.name),
    )


def _residuals(chosen: Selection, found: Diagnostics) -> Iterator[Words]:
    """What the residuals show, which may be nothing."""
    if not found.fit.rss:
        yield say("Every residual is zero.")
        return
    if not found.can_judge:
        yield say("There are too few rows for the residuals to show whether the shape is right.")
        return
    if found.is_curved:
        yield say("The residuals show a curve, so the fit has the wrong shape.")
    elif found.is_fanned:
        yield say(
            "The residuals show a fan, so the scatter is uneven and the intervals are not to be "
            "trusted."
        )
    if lines := [chosen.lines[row] for row in found.outliers]:
        yield say_counted(
            "There is an unusually large miss at line %(lines)s.",
            "There are unusually large misses at lines %(lines)s.",
            len(lines),
            lines=line_numbers(lines),
        )
    if lines := [chosen.lines[row] for row in found.influential]:
        yield say_counted(
            "The fit depends heavily on line %(lines)s.",
            "The fit depends heavily on lines %(lines)s.",
            len(lines),
            lines=line_numbers(lines),
        )


def _caution(predictors: list[Variable]) -> Words:
    if all(each.levels for each in predictors):
        return say(
            "This shows association, not cause, and it says nothing about values outside these "
            "groups."
        )
    return say(
        "This shows association, not cause, and it says nothing about values outside that range."
    )
