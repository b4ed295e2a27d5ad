"""What a student may see of an attempt.

Templates are given this and nothing else, so whatever it leaves out cannot leak.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property
from string import ascii_lowercase
from typing import Any, NamedTuple

from markupsafe import Markup

from rungwise.bank.revisions import revision_of
from rungwise.engine.printing import decimal, for_reading
from rungwise.engine.values import UNDEFINED, Scope, Value, cells
from rungwise.engine.verdicts import UNANSWERED, Verdict
from rungwise.engine.worksheet import fields_of
from rungwise.figures.plot import Plot
from rungwise.learning.attempt import EXAMPLE, HINT, SOLUTION, Attempt, Standing
from rungwise.learning.examples import example_for, has_example
from rungwise.learning.feedback import Note, notes_on, statuses
from rungwise.parts.hints import RUNGS, hints_for
from rungwise.parts.listing import ShownListing
from rungwise.parts.part import Part
from rungwise.parts.variant import Variant


class DataColumn(NamedTuple):
    heading: str  # empty where it would only repeat the symbol
    symbol: str
    cells: list[str]


class Figure(NamedTuple):
    svg: Markup
    caption: str


def _drawn(plot: Plot, values: Scope, variant: Variant) -> Figure:
    return Figure(plot.draw(values, variant.heading), plot.caption.fill(values))


def _setting(part: Part, variant: Variant) -> str:
    blocks = [part.prompt.fill(variant.values)]
    if part.listing:
        listing = part.listing.shown(variant.values, solved=True)
        blocks += [f"```python\n{listing.code}\n```", f"```\n{listing.output}\n```"]
    return "\n\n".join(blocks)


class PartView:
    def __init__(self, part: Part, attempt: Attempt, letters: Mapping[str, str]) -> None:
        self._part, self._attempt = part, attempt
        self.id, self.template, self.letter = part.id, part.template, letters[part.id]
        self.is_open, self.is_sealed = attempt.is_open(part), attempt.is_sealed(part)
        self.waits_for = letters.get(part.after or "")
        self.notes_in_margin = part.notes_in_margin

    @property
    def uncovered(self) -> list[str]:
        asked, everything = self._attempt.state.help, self._attempt.solution_shown
        return [cover for cover in self._part.covers if everything or cover in asked]

    @property
    def edition(self) -> str:
        """Changes whenever the part must be drawn afresh."""
        states = (
            ["open"] * self.is_open
            + ["sealed"] * self.is_sealed
            + ["run"] * self._has_run
            + self.uncovered
        )
        return "+".join([self.id, *states])

    @property
    def prompt(self) -> str:
        return self._part.prompt.fill(self._attempt.variant.values) if self.is_open else ""

    @property
    def _has_run(self) -> bool:
        finished = self.id in self._attempt.state.finished and not self.is_sealed
        return self._part.listing is not None and (finished or self._attempt.solution_shown)

    @property
    def listing(self) -> ShownListing | None:
        listing = self._part.listing
        return listing.shown(self._attempt.variant.values, self._has_run) if listing else None

    @property
    def figures(self) -> list[Figure]:
        variant = self._attempt.variant
        return [_drawn(plot, variant.values, variant) for plot in self._part.plots]

    def preview(self, text: str) -> str:
        return self._part.preview(text, self._attempt.variant.theory)

    @cached_property
    def body(self) -> Any:
        return self._part.present(self._attempt.variant, self.uncovered) if self.is_open else None


class WorkedPart(NamedTuple):
    letter: str
    template: str
    prompt: str
    worked: Any
    remark: str


class Solution(NamedTuple):
    parts: list[WorkedPart]
    remark: str
    figure: Figure | None


class Example(NamedTuple):
    prompt: str
    data: list[DataColumn]
    parts: list[WorkedPart]


class Hints(NamedTuple):
    field: str
    rungs: list[tuple[str, str]]
    is_last: bool


class View:
    def __init__(self, attempt: Attempt, saved: bool = True) -> None:
        self._attempt, self._variant = attempt, attempt.variant
        self._file = file = attempt.exercise.file
        self._fields = attempt.exercise.fields(attempt.variant)
        self.id, self.title, self.level, self.seed = file.id, file.title, file.level, attempt.seed
        self.revision = revision_of(attempt.exercise)
        self.texts = attempt.state.entries | attempt.state.drafts
        self.entries = attempt.state.entries
        self.statuses = statuses(attempt, saved)
        self.solved = attempt.result.solved
        self.helped = attempt.standing is Standing.HELPED
        self.solution_shown = attempt.solution_shown
        self.example_shown = EXAMPLE in attempt.state.help
        self.had_help = attempt.had_help
        letters = {part.id: ascii_lowercase[at] for at, part in enumerate(file.parts)}
        self.parts = [PartView(part, attempt, letters) for part in file.parts]

    def label(self, field: str) -> str:
        return self._fields[field].label

    def place_of(self, cover: str, fields: Iterable[str]) -> str:
        """The id of the element that a student has just uncovered or answered in."""
        if cover in (SOLUTION, EXAMPLE) or cover.startswith(HINT):
            return cover
        parts = [part.id for part in self._file.parts if cover in part.covers]
        parts += [self._fields[name].part.id for name in fields if name in self._fields]
        return f"part-{parts[0]}" if parts else ""

    @property
    def tally(self) -> tuple[int, int]:
        """How many answers are right, of how many."""
        marked = self._attempt.result.parts
        counts = [part.tally(marked[part.id], self.statuses) for part in self._file.parts]
        return sum(right for right, _ in counts), sum(total for _, total in counts)

    @property
    def hintable(self) -> list[str]:
        return self._attempt.hintable()

    @property
    def stuck_at(self) -> str:
        """The cell that a hint is most likely wanted for."""
        unfinished = [name for name in self.hintable if self.statuses.get(name) != Verdict.RIGHT]
        asked = [hint.field for hint in self.hints if hint.field in unfinished]
        return next(iter(asked + unfinished), "")

    @property
    def hints(self) -> list[Hints]:
        """Those that were asked for, the latest first."""
        asked, working = self._attempt.state.help, self._attempt.result.working
        levels = {
            key.removeprefix(HINT): asked[key] for key in reversed(asked) if key.startswith(HINT)
        }
        return [
            Hints(name, hints_for(name, level, self._variant, working), level == len(RUNGS))
            for name, level in levels.items()
        ]

    @property
    def offers_example(self) -> bool:
        first = next((part for part in self._file.parts if part.steps), None)
        return has_example(self._attempt.exercise) and bool(first and self._attempt.is_open(first))

    @property
    def example(self) -> Example | None:
        """Only its calculations: the answer to a choice may be the same on any numbers."""
        if EXAMPLE not in self._attempt.state.help:
            return None
        other = example_for(self._attempt.exercise, self._variant)
        parts = [part for part in self._file.parts if part.steps and self._attempt.is_open(part)]
        worked = [
            WorkedPart("", part.template, _setting(part, other), part.worked(other), "")
            for part in parts
        ]
        return Example(self._file.prompt.fill(other.values), self._data(other), worked)

    def notes(self, part: PartView | None = None) -> list[Note]:
        """On one part, or else on all the parts whose notes go in the margin."""
        ids = {part.id} if part else {each.id for each in self.parts if each.notes_in_margin}
        own = {
            name: each for name, each in self.statuses.items() if self._fields[name].part.id in ids
        }
        return notes_on(own, self._attempt)

    def notes_on(self, fields: Iterable[str]) -> list[Note]:
        own = {name: self.statuses[name] for name in fields if name in self.statuses}
        return notes_on(own, self._attempt)

    @property
    def prompt(self) -> str:
        return self._file.prompt.fill(self._variant.values)

    @property
    def data(self) -> list[DataColumn]:
        return self._data(self._variant)

    def _data(self, variant: Variant) -> list[DataColumn]:
        return [
            DataColumn(
                variant.heading(name) if len(variant.heading(name)) > 1 else "",
                variant.symbols[name],
                [for_reading(cell) for cell in cells(variant.values[name])],
            )
            for name in self._attempt.exercise.data
        ]

    def redraws(self, fields: Iterable[str]) -> bool:
        """Whether the plot shows any of these entries."""
        drawn = {step.name for step in self._attempt.exercise.steps_behind_plot}
        return any(field.partition(".")[0] in drawn for field in fields)

    @property
    def figure(self) -> Figure | None:
        return self._figure(self._own_values()) if self._file.plot else None

    @property
    def lab_data(self) -> dict[str, Any] | None:
        """The points, for the lab. It would fit the line, so this waits until that is no secret."""
        variant = self._variant
        has_points = all(type(variant.values.get(name)) is tuple for name in "xy")
        if not has_points or not (self.solved or self.solution_shown):
            return None
        points = {name: [decimal(cell) for cell in variant.values[name]] for name in "xy"}
        return points | {f"{name}_label": variant.heading(name) for name in "xy"}

    @property
    def solution(self) -> Solution | None:
        if not self.solution_shown:
            return None
        values, parts = self._variant.values, []
        for part, shown in zip(self._file.parts, self.parts, strict=True):
            worked, remark = part.worked(self._variant), part.solution.fill(values)
            if worked or remark:
                parts.append(WorkedPart(shown.letter, part.template, shown.prompt, worked, remark))
        figure = self._figure(values) if self._attempt.exercise.steps_behind_plot else None
        return Solution(parts, self._file.solution.fill(values), figure)

    def _figure(self, values: Scope) -> Figure | None:
        return _drawn(self._file.plot, values, self._variant) if self._file.plot else None

    def _own_values(self) -> Scope:
        """Asked steps as the student typed them, and undefined where they have typed nothing."""
        exercise, values = self._attempt.exercise, dict(self._variant.values)
        for step in exercise.steps_behind_plot:
            asked = step.name in exercise.sheet.asked
            values[step.name] = self._as_typed(step.name) if asked else step.formula(values)
        return values

    def _as_typed(self, name: str) -> Value:
        page, marks = self._attempt.result.working.page[name], self._attempt.result.marks
        typed = [
            UNDEFINED if marks[field].verdict in UNANSWERED else cell
            for field, cell in zip(fields_of(name, page), cells(page), strict=True)
        ]
        return tuple(typed) if type(page) is tuple else typed[0]
