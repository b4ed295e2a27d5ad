"""A fit in plain words."""

from collections.abc import Iterator

from rungwise.datasets.errors import listed, quoted
from rungwise.datasets.models.anova import effects, vif
from rungwise.datasets.models.categories import look_alikes
from rungwise.datasets.models.diagnostics import Array, Diagnostics
from rungwise.datasets.models.inference import Estimate, Quality, unlogged
from rungwise.datasets.models.terms import Variable
from rungwise.datasets.reading.selection import Selection
from rungwise.datasets.writing.associations import Associations, amount, bare
from rungwise.engine.numbers.printing import significant

MOST_NAMED = 10
OVERLAPPING = 0.9  # of a predictor's variation, shared with the others


def lines_named(lines: list[int]) -> str:
    named = [f"{line:,}" for line in lines[:MOST_NAMED]]
    if len(lines) > MOST_NAMED:
        named.append(f"{len(lines) - MOST_NAMED:,} more")
    return f"line{'s' * (len(lines) > 1)} {listed(named)}"


def left_out(chosen: Selection) -> list[str]:
    """And which of the rows that were used are hidden or merged."""
    sentences = []
    for why, lines in _by_reason(chosen.left_out).items():
        rows = f"{len(lines):,} rows were" if lines[1:] else "1 row was"
        sentences.append(f"{rows} dropped {why}: {lines_named(lines)}.")
    for note, lines in _by_reason(chosen.notes).items():
        sentences.append(f"The fit includes {lines_named(lines)}, {note}.")
    return sentences


def _by_reason(reasons: dict[int, str]) -> dict[str, list[int]]:
    lines: dict[str, list[int]] = {}
    for line in sorted(reasons):
        lines.setdefault(reasons[line], []).append(line)
    return lines


def report(
    chosen: Selection, table: list[Estimate], quality: Quality, found: Diagnostics
) -> list[str]:
    """Its paragraphs. A simple fit has one."""
    design, said = found.fit.design, Associations(table, found)
    seen = "that range" if any(not each.levels for each in design.predictors) else "these groups"
    parts = [
        [_setting(found), *_slips(design.predictors)],
        *([words] for words in said.by_effect()),
        [
            *_overlap(found, said),
            _closeness(design.response, quality),
            _residuals(chosen, found),
            f"This shows association, not cause, and it says nothing about values outside {seen}.",
        ],
    ]
    paragraphs = list(map(" ".join, parts))
    return paragraphs if design.predictors[1:] else [" ".join(paragraphs)]


def _setting(found: Diagnostics) -> str:
    design = found.fit.design
    ranges = listed(list(map(_range, design.predictors, found.predictors)))
    return f"This fit predicts {_name(design.response)} for {found.fit.n:,} cases, with {ranges}."


def _name(variable: Variable) -> str:
    return "the logarithm of " * variable.logged + bare(variable.name)


def _range(variable: Variable, x: Array) -> str:
    if variable.levels:
        return f"{bare(variable.name)} in {len(variable.levels)} categories"
    low, high = ends(variable, x)
    return f"{bare(variable.name)} from {significant(low, 6)} to {amount(high, variable.name, 6)}"


def ends(variable: Variable, x: Array) -> tuple[float, float]:
    """The least and the greatest, as the file has them."""
    low, high = float(x.min()), float(x.max())
    return (unlogged(low), unlogged(high)) if variable.logged else (low, high)


def _slips(predictors: list[Variable]) -> Iterator[str]:
    for variable in predictors:
        if alike := look_alikes(variable.levels):
            yield (
                f"In {bare(variable.name)}, {listed([*map(quoted, alike)])} count as different "
                "categories. If they are not, spell them alike in the file."
            )


def _overlap(found: Diagnostics, said: Associations) -> Iterator[str]:
    """Powers and products overlap with their parts by design, so they are passed over."""
    shared = []
    for effect, places in effects(found.fit).items():
        at = effect.parts[0][0]
        variable = found.fit.design.predictors[at]
        is_simple = variable.degree == 1 and not said.partners(at) and len(places) == 1
        if is_simple and vif(found.fit, places) * (1 - OVERLAPPING) > 1:
            shared.append(bare(variable.name))
    if shared:
        yield f"The predictors overlap heavily ({listed(shared)}), so read little into one slope."


def _closeness(response: Variable, quality: Quality) -> str:
    name = bare(response.name)
    if quality.r2 is None:
        return f"Every {name} is the same, so there is nothing to explain, and R² is 0/0."
    if quality.s is None:
        return "With a coefficient for every row it had to fit exactly, so that proves nothing."
    share = f"{100 * quality.r2:.1f}%" if not 0.9995 <= quality.r2 < 1 else "over 99.9%"
    miss = amount(quality.s, response.name)
    if response.logged:
        miss = f"a factor of {significant(unlogged(quality.s))}"
    return (
        f"It accounts for {share} of the variation in {_name(response)}, and a typical miss is "
        f"about {miss}."
    )


def _residuals(chosen: Selection, found: Diagnostics) -> str:
    if not found.fit.rss:
        return "Every residual is zero."
    if not found.can_judge:
        return "There are too few rows for the residuals to show whether the shape is right."
    seen = []
    if found.is_curved:
        seen.append("a curve, so the fit has the wrong shape")
    elif found.is_fanned:
        seen.append("a fan, so the scatter is uneven and the intervals are not to be trusted")
    if rows := found.outliers:
        seen.append(f"unusually large misses at {lines_named([chosen.lines[row] for row in rows])}")
    if rows := found.influential:
        seen.append(
            f"that the fit depends heavily on {lines_named([chosen.lines[row] for row in rows])}"
        )
    if not seen:
        return "The residuals show no clear curve, fan or outlier."
    return f"The residuals show {'; and '.join(seen)}."
