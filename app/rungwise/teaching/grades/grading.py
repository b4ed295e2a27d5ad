"""Grades. Every page and export takes them from here.

None is stored: each is worked out from the history of a sheet's score, so that a due time which
moves, or an extension given afterwards, is honoured at once.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, case, func, select, union

from rungwise.store import rows
from rungwise.store.class_tables import (
    Assignment,
    Closing,
    Extension,
    Hint,
    Override,
    Seat,
    Task,
    Written,
)
from rungwise.store.tables import Attempt, Event, table_of
from rungwise.teaching import typed
from rungwise.teaching.assignments.deadlines import CLOSES, DUE, EXTENDED, Deadline
from rungwise.teaching.assignments.planning import assignments_of, tasks_of
from rungwise.teaching.assignments.policy import Policy
from rungwise.teaching.classes.matching import likely_places
from rungwise.teaching.classes.seats import PAGE

_ATTEMPT, _EVENT, _WRITTEN = table_of(Attempt), table_of(Event), table_of(Written)
_TASK, _ASSIGNMENT, _SEAT = table_of(Task), table_of(Assignment), table_of(Seat)
_EXTENSION, _OVERRIDE = table_of(Extension), table_of(Override)
_HINT, _CLOSING = table_of(Hint), table_of(Closing)


def _score_at(time: ColumnElement[Any]) -> ColumnElement[Any]:
    by_then = select(_EVENT.c.score).where(_EVENT.c.attempt == _ATTEMPT.c.id, _EVENT.c.at <= time)
    last = by_then.order_by(_EVENT.c.seq.desc()).limit(1).correlate_except(_EVENT)
    return case(
        (_ATTEMPT.c.touched <= time, _ATTEMPT.c.score),
        else_=func.coalesce(last.scalar_subquery(), 0.0),
    )


# Each attempt at an assignment, beside its student's seat and extension.
SHEETS = (
    _ASSIGNMENT.join(_TASK)
    .join(_ATTEMPT)
    .join(_SEAT, (_SEAT.c.person == _ATTEMPT.c.person) & (_SEAT.c.course == _ASSIGNMENT.c.course))
    .outerjoin(_EXTENSION, EXTENDED)
    .outerjoin(_CLOSING)
)
SAW_SOLUTION = _CLOSING.c.saw_solution.is_(True)
_SCORES = select(
    _SEAT.c.id,
    *_ATTEMPT.c["task", "id"],
    _score_at(DUE),
    _score_at(CLOSES),
    _ATTEMPT.c.handed_in.is_not(None),
    SAW_SOLUTION,
    _ATTEMPT.c.version,
).select_from(SHEETS)
_HINTS = (
    select(_SEAT.c.id, _ATTEMPT.c.task, _HINT.c.cost, _HINT.c.at > DUE)
    .select_from(SHEETS.join(_HINT))
    .where(_HINT.c.at <= CLOSES)
)
# Words can come after the close only under an extension that has since been taken back.
COUNTS = (_WRITTEN.c.text != "") & (_WRITTEN.c.at <= CLOSES)
_WRITINGS = select(
    _SEAT.c.id, _ATTEMPT.c.task, _WRITTEN.c.percent, COUNTS, _WRITTEN.c.at > DUE
).select_from(SHEETS.join(_WRITTEN))
_EXTENDED_DEADLINES = select(*_EXTENSION.c["seat", "assignment"], DUE, CLOSES).join_from(
    _EXTENSION, _ASSIGNMENT
)


@dataclass(slots=True)
class SheetGrade:
    attempt: int | None = None
    when_due: float = 0
    when_closed: float = 0
    handed_in: bool = False
    saw_solution: bool = False
    events: int = 0
    hints: tuple[tuple[int, bool], ...] = ()  # each one's cost, and if it was late
    written: tuple[tuple[float, bool], ...] = ()  # each mark, and if it was late
    unmarked: int = 0
    overrides: tuple[Override, ...] = ()

    @property
    def override(self) -> Override | None:
        latest = self.overrides[-1] if self.overrides else None
        return latest if latest and latest.percent is not None else None

    @property
    def is_begun(self) -> bool:
        """Asking for the solution is an event, but it is not work."""
        return self.events > self.saw_solution or bool(self.override)

    @property
    def is_finished(self) -> bool:
        """Whatever time is left."""
        return self.handed_in or self.saw_solution

    @property
    def is_late(self) -> bool:
        return self.when_closed > self.when_due or any(late for _, late in self.written)

    def earned(self, policy: Policy) -> float:
        if self.overrides and self.override:
            return self.override.percent or 0.0
        return policy.percent(self)


@dataclass(slots=True)
class Grade:
    """One student's, at one assignment. Its exercises weigh the same."""

    assignment: Assignment
    policy: Policy
    deadline: Deadline
    is_closed: bool
    sheets: list[tuple[Task, SheetGrade]]
    is_in_doubt: bool  # the work of this place may be in another row

    @property
    def percent(self) -> float | None:
        """None while they have yet to begin and still may, or may have begun in another row."""
        percents, is_touched = [], False
        for _, sheet in self.sheets:
            percents.append(sheet.earned(self.policy))
            if sheet.attempt or sheet.override:
                is_touched = True
        if not is_touched and (self.is_in_doubt or not self.is_closed):
            return None
        return sum(percents) / len(percents)

    @property
    def is_final(self) -> bool:
        return self.is_closed or all(sheet.is_finished for _, sheet in self.sheets)

    @property
    def is_handed_in(self) -> bool:
        return all(sheet.handed_in for _, sheet in self.sheets)

    @property
    def unmarked(self) -> int:
        unmarked = 0
        for _, sheet in self.sheets:
            if sheet.unmarked and not sheet.override:
                unmarked += sheet.unmarked
        return unmarked


class _Column(NamedTuple):
    """What all students share at one assignment. A model's fields are too slow to read for each."""

    number: int
    assignment: Assignment
    policy: Policy
    deadline: Deadline
    tasks: list[tuple[Task, dict[int, SheetGrade]]]  # each with its sheets, by seat


class Grades:
    """Of some of a class's seats, at one of its assignments or at all of them."""

    def __init__(
        self,
        connection: Connection,
        course: int,
        seats: list[Seat],
        now: datetime,
        assignment: int | None = None,
    ) -> None:
        every = assignments_of(connection, course)
        self.assignments = [each for each in every if assignment in (None, each.id)]
        self.tasks, self._now = tasks_of(connection, course), now
        whose, few = _SEAT.c.course == course, len(seats) <= PAGE + 1
        which: list[ColumnElement[bool]] = [_ASSIGNMENT.c.id.in_([e.id for e in self.assignments])]
        if few:
            whose &= _SEAT.c.id.in_([seat.id for seat in seats])
            which.append(_ATTEMPT.c.person.in_([seat.person for seat in seats if seat.person]))
        self._sheets: dict[int, dict[int, SheetGrade]] = defaultdict(
            lambda: defaultdict(SheetGrade)
        )
        self._columns = {each.id: self._column(each) for each in self.assignments}
        self._read_sheets(connection, which)
        seat_ids = select(_SEAT.c.id).where(whose)
        for each in rows.matching(connection, Override, _OVERRIDE.c.seat.in_(seat_ids)):
            self._sheets[each.task][each.seat].overrides += (each,)
        self._extended: dict[int, dict[int, Deadline]] = defaultdict(dict)
        extended = _EXTENDED_DEADLINES.where(_EXTENSION.c.seat.in_(seat_ids))
        for place, number, *times in connection.execute(extended):
            self._extended[place][number] = Deadline(*times)
        strays = (
            _done_off_the_roster(connection, course) if any(s.rostered for s in seats) else set()
        )
        likely = likely_places(connection, course, {seat for seat, _ in strays}) if strays else {}
        # A second account, as after a forgotten password, leaves a place taken but with no work.
        self._doubled: dict[int, set[int]] = defaultdict(set)
        for stray, number in strays:
            if stray in likely:
                self._doubled[likely[stray]].add(number)
        has_empty = any(seat.person is None for seat in seats)
        self.in_doubt = {number for stray, number in strays if has_empty or stray in likely}

    def _column(self, assignment: Assignment) -> _Column:
        tasks = [(task, self._sheets[task.id]) for task in self.tasks.get(assignment.id, [])]
        deadline = Deadline(assignment.due, assignment.closes)
        return _Column(assignment.id, assignment, Policy.of(assignment), deadline, tasks)

    def _read_sheets(self, connection: Connection, which: list[ColumnElement[bool]]) -> None:
        for row in connection.execute(_SCORES.where(*which)).all():
            self._sheets[row[1]][row[0]] = SheetGrade(*row[2:])
        for seat, task, cost, late in connection.execute(_HINTS.where(*which)):
            self._sheets[task][seat].hints += ((cost, bool(late)),)
        for seat, task, percent, counts, late in connection.execute(_WRITINGS.where(*which)):
            sheet = self._sheets[task][seat]
            sheet.written += ((percent or 0, bool(late)) if counts else (0, False),)
            sheet.unmarked += bool(counts and percent is None)

    def at(self, seat: Seat, assignment: Assignment) -> Grade:
        return self._across(seat, [self._columns[assignment.id]])[0]

    def of(self, seat: Seat) -> list[Grade]:
        return self._across(seat, self._columns.values())

    def _across(self, seat: Seat, columns: Iterable[_Column]) -> list[Grade]:
        place, grades = seat.id, []
        extended = self._extended.get(place, {})
        in_doubt = self._doubled.get(place, set()) if seat.person else self.in_doubt
        for number, assignment, policy, usual, tasks in columns:
            deadline = extended.get(number, usual)
            sheets = [(task, by_seat[place]) for task, by_seat in tasks]
            is_closed, is_in_doubt = deadline.has_closed(self._now), number in in_doubt
            grades.append(Grade(assignment, policy, deadline, is_closed, sheets, is_in_doubt))
        return grades


def _done_off_the_roster(connection: Connection, course: int) -> set[tuple[int, int]]:
    """Each seat that is not on the roster, with each assignment at which it has any record."""
    theirs = _SEAT.c.course == course, ~_SEAT.c.rostered
    of_a_task = select(_SEAT.c.id, _TASK.c.assignment)
    worked = of_a_task.select_from(SHEETS)
    overridden = of_a_task.select_from(_TASK.join(_OVERRIDE).join(_SEAT))
    extended = select(_SEAT.c.id, _EXTENSION.c.assignment).join_from(_EXTENSION, _SEAT)
    records = [each.where(*theirs) for each in (worked, overridden, extended)]
    return {(seat, assignment) for seat, assignment in connection.execute(union(*records))}


def override(
    connection: Connection, seat: Seat, task: int, percent: str, reason: str, by: str, now: datetime
) -> None:
    """With no percentage, the grade goes back to being worked out."""
    assignment = rows.get(connection, Task, id=task).assignment
    rows.get(connection, Assignment, id=assignment, course=seat.course)
    grade = {
        "percent": typed.percentage(percent) if percent.strip() else None,
        "reason": typed.words(reason, "The reason", typed.LONGEST_REMARK),
    }
    rows.add(connection, Override, seat=seat.id, task=task, by=by, at=now, **grade)
