"""Marking a student's working, step by step, each in the light of their own earlier entries."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from rungwise.engine.diagnosis import diagnose, impossibility
from rungwise.engine.drift import worst_rounding
from rungwise.engine.judging import BLOWN_UP, CLOSE_GAP, FOLLOWS, TRUE, Fit, closeness, fit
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
_SLIPS = {Verdict.WRONG, Verdict.ROUGH}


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
    verdicts: dict[str, list[Verdict]] = field(default_factory=dict)  # by step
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
        if fields:
            working.marks.update(zip(fields, marks, strict=True))
            working.verdicts[step.name] = [mark.verdict for mark in marks]
    return working


def _hold_as_printed(working: Working, name: str) -> None:
    """The question prints 5/3 as 1.6667, and a student may fairly go on from that."""
    truth = working.truth[name]
    if not all(map(is_short, cells(truth))):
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
        self.follows = self._cells_from(working.held)

    def mark(self, texts: list[str], unit: str) -> tuple[Mark, ...]:
        """Mark each cell, and note in the working what the later steps will read."""
        working, name = self.working, self.step.name
        fields = fields_of(name, self.value)
        marked = [
            self._mark_cell(each, row, texts[row] if texts else "", unit)
            for row, each in enumerate(fields)
        ]
        marks, page, held, blame = zip(*marked, strict=True)
        if held != self.truth:
            working.moved.add(name)
            working.page[name] = _shaped(self.value, page)
            working.held[name] = _shaped(self.value, held)
        if any(blame):
            working.blame[name] = blame
            if not set(blame).isdisjoint(fields):  # the slip is in this very step
                marks = self._diagnosed(marks, texts, unit)
            if self.step.least is not None or self.step.most is not None:
                marks = tuple(map(self._if_impossible, marks, page))
        return marks

    def _diagnosed(self, marks: tuple[Mark, ...], texts: list[str], unit: str) -> tuple[Mark, ...]:
        judged = [row for row, mark in enumerate(marks) if mark.verdict not in UNANSWERED]
        wrong = {row for row in judged if marks[row].verdict is Verdict.WRONG}
        if not wrong:
            return marks
        typed, named = {row: read(texts[row], unit) for row in judged}, list(marks)
        for row, found in diagnose(
            self.step, typed, wrong, self.working.held, self.follows
        ).items():
            named[row] = Mark(Verdict.WRONG, found.message, "", marks[row].read_as, found.mistakes)
        return tuple(named)

    def _if_impossible(self, mark: Mark, value: Value) -> Mark:
        said = impossibility(self.step, value)
        if said and mark.verdict in (Verdict.WRONG, Verdict.CARRIED):
            return mark._replace(message=f"{mark.message} {said}".strip())
        return mark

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
        reading, truth, follows = readings[0], self.truth[row], self.follows[row]
        if follows is truth and reading.value == truth and not reading.tex:
            return RIGHT, truth, truth, ""
        how, held = fit(reading, self._is_precise(reading), truth, follows)
        for other in readings[1:]:
            other_fit, other_held = fit(other, self._is_precise(other), truth, follows)
            if other_fit < how:
                reading, how, held = other, other_fit, other_held
        mark = RIGHT if how is TRUE else self._explain(how, reading, row)
        if reading.tex:
            mark = mark._replace(read_as=reading.tex)
        slipped = mark.verdict in _SLIPS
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

    def _is_precise(self, reading: Reading) -> bool:
        if self.step.precision.is_met_by(reading):
            return True
        return len(self.truth) > 1 and reading.places >= self.column_places

    def _explain(self, how: Fit, reading: Reading, row: int) -> Mark:
        if how is FOLLOWS:
            return self._follow_through(reading, row)
        if how is Fit.COARSE:
            return Mark(Verdict.ROUGH, f"Give more digits: {self.step.precision}.")
        if reading.value is UNDEFINED and self.from_page[row] is UNDEFINED:
            if cause := self._cause(row):
                return Mark(Verdict.CARRIED, CARRIED_UNDEFINED, cause)
            return Mark(Verdict.ROUGH, DRIFTED, self.worst_rounding)
        return WRONG

    def _follow_through(self, reading: Reading, row: int) -> Mark:
        truth, credible = self.truth[row], self._is_credible(reading, row)
        if cause := self._cause(row):
            return _carried(cause) if credible else Mark(Verdict.ROUGH, DRIFTED, cause)
        gap = abs(reading.value - truth)
        if credible and gap is not UNDEFINED and (gap <= CLOSE_GAP or gap <= closeness(self.size)):
            unrounded = for_reading(truth, self.step.precision.digits)
            return Mark(Verdict.RIGHT, f"Without the earlier rounding it is {unrounded}.")
        return Mark(Verdict.ROUGH, DRIFTED, self.worst_rounding)

    def _is_credible(self, reading: Reading, row: int) -> bool:
        """Whether an entry inside its range was worked out, and not guessed into a wide range."""
        spread = width(self.follows[row]) / BLOWN_UP
        if spread <= CLOSE_GAP or spread <= closeness(max(self.size, abs(reading.value))):
            return True
        return overlaps(self.from_page[row], reading.low, reading.high)

    def _cause(self, row: int) -> str:
        """The slip that has reached this cell, if any. A row reads only its own row."""
        formula = self.step.formula
        for name in formula.names if self.working.blame else ():
            if blame := self.working.blame.get(name):
                by_row = len(blame) == len(self.truth) and name not in formula.read_whole
                if cause := blame[row] if by_row else next(filter(None, blame)):
                    return cause
        return ""

    @cached_property
    def from_page(self) -> tuple[Value, ...]:
        return self._cells_from(self.working.page)

    def _cells_from(self, entries: Scope) -> tuple[Value, ...]:
        return self.truth if self.on_course else cells(self.step.following(entries, self.value))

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


@lru_cache(maxsize=1024)
def _carried(cause: str) -> Mark:
    return Mark(Verdict.CARRIED, CARRIED, cause)


def cannot_read(error: FormulaError) -> str:
    """The cause may quote a scrap of the entry, which must stay text inside Markdown."""
    shown = (each if each.isprintable() else "\ufffd" for each in str(error))
    cause = "".join(f"\\{each}" if each in "\\`*_[]<>$&!" else each for each in shown)
    return f"This cannot be read: {cause}{'' if cause.endswith('?') else '.'}"
