"""Marking a student's working, step by step, each in the light of their own earlier entries."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rungwise.engine.diagnosis import diagnose, impossibility
from rungwise.engine.drift import worst_rounding
from rungwise.engine.judging import BLOWN_UP, Fit, closeness, fit
from rungwise.engine.printing import for_reading, is_short
from rungwise.engine.rounding import Reading
from rungwise.engine.spans import between, overlaps, width
from rungwise.engine.typed import read
from rungwise.engine.values import UNDEFINED, FormulaError, Scope, Value, cells, size
from rungwise.engine.verdicts import BLANK, RIGHT, UNANSWERED, WRONG, Mark, Verdict
from rungwise.engine.worksheet import Step, Worksheet, fields_of

CARRIED = "Right method: this follows from an earlier entry that needs mending."
CARRIED_UNDEFINED = "Right method, but it is undefined only because of an earlier entry."
DRIFTED = "Earlier rounding has moved this too far. An earlier entry needs more digits."


@dataclass(frozen=True)
class Sheet:
    """A worksheet as it is put to a student."""

    worksheet: Worksheet
    asked: frozenset[str]
    told: frozenset[str] = frozenset()  # printed in the question, so no slip can change them

    @cached_property
    def route(self) -> list[Step]:
        """The steps that a student goes through, whether or not they are asked."""
        names = self.worksheet.leading_to(self.asked, stop_at=self.told)
        return [self.worksheet.steps[name] for name in names]


@dataclass
class Working:
    """A marked sheet."""

    truth: Scope
    marks: dict[str, Mark] = field(default_factory=dict)  # by field
    # Each value as the student has it: what they typed, or what a blank passes on.
    page: dict[str, Value] = field(default_factory=dict)
    # The same as ranges, since they may go on from the page or from the calculator's memory.
    held: dict[str, Value] = field(default_factory=dict)
    # For each cell of a step that a slip has reached, the field where the slip is.
    blame: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # The steps whose held values are not simply the true ones.
    moved: set[str] = field(default_factory=set)


def mark_working(
    sheet: Sheet, truth: Scope, entries: Mapping[str, str], units: Mapping[str, str]
) -> Working:
    working = Working(truth, page=dict(truth), held=dict(truth))
    for name in sheet.told:
        _hold_as_printed(working, name)
    for step in sheet.route:
        fields = fields_of(step.name, truth[step.name]) if step.name in sheet.asked else ()
        texts = [entries.get(each, "") for each in fields]
        if any(texts) or not working.moved.isdisjoint(step.formula.names):
            marks = _StepMarker(sheet, working, step).mark(texts, units.get(step.name, ""))
        else:
            marks = (BLANK,) * len(fields)
        working.marks.update(zip(fields, marks, strict=False))
    return working


def _hold_as_printed(working: Working, name: str) -> None:
    """The question prints 5/3 as 1.6667, and a student may fairly go on from that."""
    truth = working.truth[name]
    if not all(isinstance(cell, str | bool) or is_short(cell) for cell in cells(truth)):
        printed = [read(for_reading(cell))[0].value for cell in cells(truth)]
        pairs = zip(printed, cells(truth), strict=True)
        working.page[name] = _shaped(truth, printed)
        working.held[name] = _shaped(truth, [t if p is t else between(p, t) for p, t in pairs])
        working.moved.add(name)


def _shaped(like: Value, values: Sequence[Value]) -> Value:
    return tuple(values) if type(like) is tuple else values[0]


class _StepMarker:
    def __init__(self, sheet: Sheet, working: Working, step: Step) -> None:
        self.sheet, self.working, self.step = sheet, working, step
        self.value = working.truth[step.name]
        self.truth = cells(self.value)
        self.on_course = working.moved.isdisjoint(step.formula.names)
        self.follows = self.truth if self.on_course else cells(step.formula(working.held))

    def mark(self, texts: list[str], unit: str) -> tuple[Mark, ...]:
        """Mark each cell, and note in the working what the later steps will read."""
        working, name = self.working, self.step.name
        fields = enumerate(fields_of(name, self.value))
        marked = [
            self._mark_cell(each, row, texts[row] if texts else "", unit) for row, each in fields
        ]
        marks, page, held, blame = zip(*marked, strict=True)
        if held != self.truth:
            working.moved.add(name)
            working.page[name] = _shaped(self.value, page)
            working.held[name] = _shaped(self.value, held)
        if any(blame):
            working.blame[name] = blame
            return self._diagnosed(marks, page, texts, unit) if texts else marks
        return marks

    def _diagnosed(
        self, marks: tuple[Mark, ...], page: tuple[Value, ...], texts: list[str], unit: str
    ) -> tuple[Mark, ...]:
        judged = [row for row, mark in enumerate(marks) if mark.verdict not in UNANSWERED]
        found = {}
        if wrong := {row for row in judged if marks[row].verdict is Verdict.WRONG}:
            typed = {row: read(texts[row], unit) for row in judged}
            found = diagnose(self.step, typed, wrong, self.working.held, self.follows)
        named = list(marks)
        for row in judged:
            mistakes, message = found.get(row, ((), marks[row].message))
            if marks[row].verdict in (Verdict.WRONG, Verdict.CARRIED):
                message = f"{impossibility(self.step, page[row])} {message}".strip()
            if message != marks[row].message:
                named[row] = marks[row]._replace(message=message, mistakes=mistakes)
        return tuple(named)

    def _mark_cell(
        self, field_name: str, row: int, text: str, unit: str
    ) -> tuple[Mark, Value, Value, str]:
        """The cell's mark, its value on the page and as a range, and the field to blame for it."""
        try:
            readings = read(text, unit) if text else ()
        except FormulaError as error:
            return Mark(Verdict.UNREADABLE, cannot_read(error)), *self._pass_on(row)
        if not readings:
            return BLANK, *self._pass_on(row)
        truth, follows, best = self.truth[row], self.follows[row], None
        if follows is truth and readings[0].value == truth and not readings[0].tex:
            return RIGHT, truth, truth, ""
        for each in readings:
            precise = self.step.precision.is_met_by(each) or self._suffices_for_column(each)
            how, holding = fit(each, precise, truth, follows)
            if best is None or how < best:
                best, reading, held = how, each, holding
        assert best is not None
        if best is Fit.TRUE and not reading.tex:
            return RIGHT, reading.value, held, ""
        mark = self._explain(best, reading, row)
        if reading.tex:
            mark = mark._replace(read_as=reading.tex)
        slipped = mark.verdict in (Verdict.WRONG, Verdict.ROUGH)
        return mark, reading.value, held, mark.cause or (field_name if slipped else "")

    def _pass_on(self, row: int) -> tuple[Value, Value, str]:
        if self.on_course:
            return self.truth[row], self.truth[row], ""
        from_page = self.from_page[row]
        return (
            from_page,
            self.follows[row],
            self._cause(row) if from_page != self.truth[row] else "",
        )

    def _suffices_for_column(self, reading: Reading) -> bool:
        return len(self.truth) > 1 and reading.places >= self.column_places

    def _explain(self, how: Fit, reading: Reading, row: int) -> Mark:
        if how is Fit.TRUE:
            return RIGHT
        if how is Fit.COARSE:
            return Mark(Verdict.ROUGH, f"Give more digits: {self.step.precision}.")
        if how is Fit.FOLLOWS:
            return self._follow_through(reading, row)
        if reading.value is UNDEFINED and self.from_page[row] is UNDEFINED:
            if cause := self._cause(row):
                return Mark(Verdict.CARRIED, CARRIED_UNDEFINED, cause)
            return Mark(Verdict.ROUGH, DRIFTED, self.worst_rounding)
        return WRONG

    def _follow_through(self, reading: Reading, row: int) -> Mark:
        truth = self.truth[row]
        if cause := self._cause(row):
            if self._is_credible(reading, row, closeness(max(self.size, abs(reading.value)))):
                return Mark(Verdict.CARRIED, CARRIED, cause)
            return Mark(Verdict.ROUGH, DRIFTED, cause)
        near = closeness(self.size)
        close = truth is not UNDEFINED and abs(reading.value - truth) <= near
        if close and self._is_credible(reading, row, near):
            unrounded = for_reading(truth, self.step.precision.digits)
            return Mark(Verdict.RIGHT, f"Without the earlier rounding it is {unrounded}.")
        return Mark(Verdict.ROUGH, DRIFTED, self.worst_rounding)

    def _is_credible(self, reading: Reading, row: int, near: Value) -> bool:
        """Whether an entry inside its range was worked out, and not guessed into a wide range."""
        if width(self.follows[row]) <= BLOWN_UP * near:
            return True
        return overlaps(self.from_page[row], reading.low, reading.high)

    def _cause(self, row: int) -> str:
        """The slip that has reached this cell, if any. A row reads only its own row."""
        formula = self.step.formula
        for name in formula.names:
            if blame := self.working.blame.get(name):
                by_row = len(blame) == len(self.truth) and name not in formula.read_whole
                if cause := blame[row] if by_row else next(filter(None, blame)):
                    return cause
        return ""

    @cached_property
    def from_page(self) -> tuple[Value, ...]:
        return self.truth if self.on_course else cells(self.step.formula(self.working.page))

    @cached_property
    def size(self) -> Value:
        return size(self.value)

    @cached_property
    def column_places(self) -> int:
        """The places that suffice for a column's largest cell suffice for all."""
        return self.step.precision.places_for(self.size)

    @cached_property
    def worst_rounding(self) -> str:
        route = self.sheet.route[: self.sheet.route.index(self.step) + 1]
        return worst_rounding(route, self.working.truth, self.working.page)


def cannot_read(error: FormulaError) -> str:
    """The cause may quote a scrap of the entry, which must stay text inside Markdown."""
    cause = "".join(f"\\{each}" if each in "\\`*_[]<>$&!" else each for each in str(error))
    return f"This cannot be read: {cause}{'' if cause.endswith('?') else '.'}"
