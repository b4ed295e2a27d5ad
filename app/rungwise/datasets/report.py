"""A fit in one paragraph of plain words."""

from collections.abc import Iterator

from rungwise.datasets.diagnostics import Diagnostics
from rungwise.datasets.errors import listed
from rungwise.datasets.headings import name_and_unit
from rungwise.datasets.inference import Estimate, Quality
from rungwise.datasets.selection import Selection
from rungwise.engine.printing import significant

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


def report(chosen: Selection, table: list[Estimate], quality: Quality, found: Diagnostics) -> str:
    sentences = [
        _setting(chosen, found),
        *_slopes(chosen, table, found),
        _closeness(chosen, quality),
        _residuals(chosen, found),
        "This shows association, not cause, and it says nothing about values outside that range.",
    ]
    return " ".join(sentences)


def _bare(heading: str) -> str:
    return name_and_unit(heading)[0]


def _amount(value: float, heading: str, figures: int = 4) -> str:
    return f"{significant(value, figures)} {name_and_unit(heading)[1]}".strip()


def _setting(chosen: Selection, found: Diagnostics) -> str:
    ranges = listed(
        [
            f"{_bare(name)} from {significant(x.min(), 6)} to {_amount(x.max(), name, 6)}"
            for name, x in zip(chosen.names[1:], found.predictors, strict=True)
        ]
    )
    return f"This fit predicts {_bare(chosen.names[0])} for {found.fit.n:,} cases, with {ranges}."


def _slopes(chosen: Selection, table: list[Estimate], found: Diagnostics) -> Iterator[str]:
    fit = found.fit
    if len(fit.terms) > len(found.predictors):
        yield "It is a curve, so its slope changes along the way and no one coefficient gives it."
        return
    fixed = ", with the other predictors held fixed" * (len(fit.terms) > 1)
    yield from (_slope(row, chosen.names[0], fixed) for row in table[1:])
    shared = [
        _bare(term.name)
        for at, term in enumerate(fit.terms, 1)
        if fit.inverse[at][at] * fit.spread(at, at) * (1 - OVERLAPPING) > 1
    ]
    if shared:
        yield f"The predictors overlap heavily ({listed(shared)}), so read little into one slope."


def _slope(row: Estimate, response: str, fixed: str) -> str:
    change = f"{_amount(abs(row.estimate), response)} {'lower' if row.estimate < 0 else 'higher'}"
    sure = ""
    if row.low is not None and row.high is not None and row.std_error:
        doubt = ", so no association at all is plausible" * (row.low <= 0 <= row.high)
        sure = f" (95% interval for the slope: {significant(row.low)} to {significant(row.high)}"
        sure += f"{doubt})"
    return (
        f"Each extra unit of {row.term} is associated with a predicted {_bare(response)} "
        f"that is {change}{fixed}{sure}."
    )


def _closeness(chosen: Selection, quality: Quality) -> str:
    name = _bare(chosen.names[0])
    if quality.r2 is None:
        return f"Every {name} is the same, so there is nothing to explain, and R² is 0/0."
    if quality.s is None:
        return "With a coefficient for every row it had to fit exactly, so that proves nothing."
    share = f"{100 * quality.r2:.1f}%" if not 0.9995 <= quality.r2 < 1 else "over 99.9%"
    miss = _amount(quality.s, chosen.names[0])
    return (
        f"It accounts for {share} of the variation in {name}, and a typical miss is about {miss}."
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
