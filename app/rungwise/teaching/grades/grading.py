"""Grades. Every page and export takes them from here.

None is stored: each is worked out from the history of a sheet's score, so that a due time which
moves, or an extension given afterwards, is honoured at once.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Result, Select, case, func, select, union

from rungwise.learning.attempts.assigned import MARKED
from rungwise.store import rows
from rungwise.store.class_tables import (
    Assignment,
    Closing,
    Extension,
    Hint,
    Override,
    Seat,
    Sitting,
    Task,
    Written,
)
from rungwise.store.tables import Attempt, Event, table_of
from rungwise.teaching import typed
from rungwise.teaching.assignments import pools, trials
from rungwise.teaching.assignments.deadlines import (
    CLOSES,
    DEADLINE,
    DUE,
    EXCEPTIONS,
    PLACES,
    Deadline,
    with_deadlines,
)
from rungwise.teaching.assignments.planning import assignments_of, tasks_of
from rungwise.teaching.assignments.policy import Policy
from rungwise.teaching.assignments.sittings import still_sat
from rungwise.teaching.classes.matching import likely_places
from rungwise.teaching.classes.seats import PAGE
from rungwise.teaching.grades import held_skills

_ATTEMPT, _EVENT, _WRITTEN = table_of(Attempt), table_of(Event), table_of(Written)
_TASK, _ASSIGNMENT, _SEAT = table_of(Task), table_of(Assignment), table_of(Seat)
_EXTENSION, _OVERRIDE = table_of(Extension), table_of(Override)
_HINT, _CLOSING = table_of(Hint), table_of(Closing)
_SITTING = table_of(Sitting)


FULL = 100


def _score_at(time: ColumnElement[Any]) -> ColumnElement[Any]:
    by_then = select(_EVENT.c.score).where(_EVENT.c.attempt == _ATTEMPT.c.id, _EVENT.c.at <= time)
    last = by_then.order_by(_EVENT.c.seq.desc()).limit(1).correlate_except(_EVENT)
    return case(
        (_ATTEMPT.c.touched <= time, _ATTEMPT.c.score),
        else_=func.coalesce(last.scalar_subquery(), 0.0),
    )


# Each attempt at an assignment, beside its student's seat and deadlines.
SHEETS = with_deadlines(
    _ASSIGNMENT.join(_TASK)
    .join(_ATTEMPT)
    .join(_SEAT, (_SEAT.c.person == _ATTEMPT.c.person) & (_SEAT.c.course == _ASSIGNMENT.c.course))
).outerjoin(_CLOSING)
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
    select(_SEAT.c.id, *_ATTEMPT.c["task", "id"], _HINT.c.cost, _HINT.c.at > DUE)
    .select_from(SHEETS.join(_HINT))
    .where(_HINT.c.at <= CLOSES)
)
# Words can come after the close only under an extension that has since been taken back.
_IS_MARKED = _ASSIGNMENT.c.writing == MARKED
COUNTS = (_WRITTEN.c.text != "") & (_WRITTEN.c.at <= CLOSES) & _IS_MARKED
_WRITINGS = (
    select(_SEAT.c.id, *_ATTEMPT.c["task", "id"], _WRITTEN.c.percent, COUNTS, _WRITTEN.c.at > DUE)
    .select_from(SHEETS.join(_WRITTEN))
    .where(_IS_MARKED)
)
_EVIDENCE = held_skills.evidence_in(SHEETS)
_OWN_TERMS = select(_SEAT.c.id, _ASSIGNMENT.c.id, _SITTING.c.undrawn, *DEADLINE).select_from(PLACES)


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
    attempts: tuple["SheetGrade", ...] = ()  # all of them, in order, if this is one of several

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

    def at(self, attempt: int | None) -> "SheetGrade":
        """One of its attempts, unless an override stands for them all."""
        if self.override or attempt == self.attempt:
            return self
        return next((each for each in self.attempts if each.attempt == attempt), SheetGrade())

    def earned(self, policy: Policy) -> float:
        if self.overrides and self.override:
            return self.override.percent or 0.0
        return policy.percent(self)


@dataclass(slots=True)
class Grade:
    """One student's, at one assignment."""

    assignment: Assignment
    policy: Policy
    deadline: Deadline
    is_closed: bool
    sheets: list[tuple[Task, SheetGrade]]
    is_in_doubt: bool  # the work of this place may be in another row
    weights: list[int]  # of the sheets
    runs: held_skills.Runs | None = None  # in mastery
    is_withheld: bool = False  # from the student, while classmates can still sit the quiz

    @property
    def percent(self) -> float | None:
        """None while they have yet to begin and still may, or may have begun in another row."""
        total, is_touched = 0.0, False
        for place, (_, sheet) in enumerate(self.sheets):
            if sheet.attempt or (sheet.overrides and sheet.override):
                total += self.weights[place] * sheet.earned(self.policy)
                is_touched = True
        if not is_touched and (self.is_in_doubt or not self.is_closed):
            return None
        if not self.sheets:  # all that they were dealt has been dropped
            return None
        return total / sum(self.weights) if self.runs is None else self._percent_held(self.runs)

    @property
    def skills(self) -> list[str]:
        return list(dict.fromkeys(e for task, _ in self.sheets for e in task.skills.split()))

    def _percent_held(self, runs: held_skills.Runs) -> float:
        """An override of an exercise stands for each skill that it shows."""
        given: dict[str, list[float]] = defaultdict(list)
        for task, sheet in self.sheets:
            for skill in task.skills.split() if sheet.override else []:
                given[skill].append(sheet.earned(self.policy))
        percents = [
            max(given[each], default=100 * held_skills.share_held(runs, [each]))
            for each in self.skills
        ]
        return sum(percents) / len(percents)

    @property
    def is_final(self) -> bool:
        """Whether nothing more can be done, or nothing more gained by another attempt."""
        return self.is_closed or all(self._is_done(sheet) for _, sheet in self.sheets)

    def _is_done(self, sheet: SheetGrade) -> bool:
        if self.policy.counts_skills:
            return sheet.earned(self.policy) == FULL
        attempts = sheet.attempts or (sheet,)
        are_used = len(attempts) >= self.policy.attempts or sheet.earned(self.policy) == FULL
        return are_used and all(each.is_finished for each in attempts)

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
    weights: list[int]
    undrawn: set[int]  # of its pools, for one who has yet to be dealt any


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
        self._on_trial = next((each.person for each in seats if each.id == trials.NO_SEAT), None)
        which: list[ColumnElement[bool]] = [_ASSIGNMENT.c.id.in_([e.id for e in self.assignments])]
        chosen = which[0]
        if few:
            whose &= _SEAT.c.id.in_([seat.id for seat in seats])
            which.append(_ATTEMPT.c.person.in_([seat.person for seat in seats if seat.person]))
        self._sheets: dict[int, dict[int, SheetGrade]] = defaultdict(
            lambda: defaultdict(SheetGrade)
        )
        self._columns = {each.id: self._column(each) for each in self.assignments}
        self._read_own_terms(connection, whose & chosen)
        self._read_sheets(connection, which)
        self._read_skills(connection, which)
        held_back = [n for n, each in self._columns.items() if each.policy.holds_marks_back]
        self._withheld = still_sat(connection, held_back, now)
        seat_ids = select(_SEAT.c.id).where(whose)
        for each in rows.matching(connection, Override, _OVERRIDE.c.seat.in_(seat_ids)):
            self._sheets[each.task][each.seat].overrides += (each,)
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
        weights = [task.weight for task, _ in tasks]
        undrawn = pools.ids_in(pools.undrawn([task for task, _ in tasks], assignment.draws))
        policy, deadline = Policy.of(assignment), Deadline.usual(assignment)
        return _Column(assignment.id, assignment, policy, deadline, tasks, weights, undrawn)

    def _ask(
        self, connection: Connection, query: Select[*tuple[Any, ...]]
    ) -> Result[*tuple[Any, ...]]:
        if self._on_trial:
            query = trials.as_if_seated(query, self._on_trial)
        return connection.execute(query)

    def _read_own_terms(self, connection: Connection, which: ColumnElement[bool]) -> None:
        """Table by table, so that students who have the usual times cost nothing."""
        self._deadlines: dict[int, dict[int, Deadline]] = defaultdict(dict)
        self._undrawn: dict[tuple[int, int], set[int]] = {}
        for table in EXCEPTIONS:
            theirs = _OWN_TERMS.where(which, table.c.assignment == _ASSIGNMENT.c.id)
            for seat, number, undrawn, *times in self._ask(connection, theirs):
                self._deadlines[seat][number] = Deadline(*times)
                if undrawn is not None:
                    self._undrawn[number, seat] = pools.ids_in(undrawn)

    def _read_sheets(self, connection: Connection, which: list[ColumnElement[bool]]) -> None:
        sheets = self._sheets
        retaken: dict[tuple[int, int], list[SheetGrade]] = {}
        for row in self._ask(connection, _SCORES.where(*which)).all():
            fields = row[:]  # a tuple, which is quicker to index
            sheet = SheetGrade(*fields[2:])
            if (first := sheets[fields[1]].setdefault(fields[0], sheet)) is not sheet:
                retaken.setdefault((fields[1], fields[0]), [first]).append(sheet)
        further = {each.attempt: each for attempts in retaken.values() for each in attempts}
        for seat, task, attempt, cost, late in self._ask(connection, _HINTS.where(*which)).all():
            sheet = further.get(attempt) or sheets[task][seat]
            sheet.hints += ((cost, bool(late)),)
        writings = self._ask(connection, _WRITINGS.where(*which)).all()
        for seat, task, attempt, percent, counts, late in writings:
            sheet = further.get(attempt) or sheets[task][seat]
            sheet.written += ((percent or 0, bool(late)) if counts else (0, False),)
            sheet.unmarked += bool(counts and percent is None)
        self._keep_the_best(retaken)

    def _keep_the_best(self, retaken: dict[tuple[int, int], list[SheetGrade]]) -> None:
        columns = {task.id: each for each in self._columns.values() for task, _ in each.tasks}
        for (task, seat), attempts in retaken.items():
            if column := columns.get(task):
                attempts.sort(key=lambda each: each.attempt or 0)
                deadline = self._deadlines[seat].get(column.number, column.deadline)
                best = column.policy.best(attempts, deadline.has_closed(self._now))
                unmarked = sum(each.unmarked for each in attempts)  # any may yet be the best
                self._sheets[task][seat] = replace(best, unmarked=unmarked, attempts=(*attempts,))

    def _read_skills(self, connection: Connection, which: list[ColumnElement[bool]]) -> None:
        """In mastery, a sheet's score is the share of its skills that are held."""
        self._runs: dict[tuple[int, int], held_skills.Runs] = {}
        for column in [each for each in self._columns.values() if each.policy.counts_skills]:
            shown = _EVIDENCE.where(*which, _ASSIGNMENT.c.id == column.number)
            runs = held_skills.runs_from(self._ask(connection, shown))
            self._runs |= runs
            for task, by_seat in column.tasks:
                skills = task.skills.split()
                for seat in by_seat.keys() | {seat for _, seat in runs}:
                    sheet = by_seat[seat]
                    held = held_skills.share_held(runs[column.number, seat], skills)
                    sheet.when_due = sheet.when_closed = held

    def at(self, seat: Seat, assignment: Assignment) -> Grade:
        return self._across(seat, [self._columns[assignment.id]])[0]

    def of(self, seat: Seat) -> list[Grade]:
        return self._across(seat, self._columns.values())

    def _across(self, seat: Seat, columns: Iterable[_Column]) -> list[Grade]:
        place, grades = seat.id, []
        own = self._deadlines.get(place, {})
        in_doubt = self._doubled.get(place, set()) if seat.person else self.in_doubt
        for number, assignment, policy, usual, tasks, weights, undrawn in columns:
            deadline = own.get(number, usual)
            sheets = [(task, by_seat[place]) for task, by_seat in tasks]
            is_closed, is_in_doubt = deadline.has_closed(self._now), number in in_doubt
            grade = Grade(assignment, policy, deadline, is_closed, sheets, is_in_doubt, weights)
            if policy.is_timed:
                self._deal(grade, self._undrawn.get((number, place)), undrawn)
            if policy.counts_skills:
                grade.runs = self._runs.get((number, place), {})
            grades.append(grade)
        return grades

    def _deal(self, grade: Grade, own: set[int] | None, usual: set[int]) -> None:
        """One who has not started is taken to have any exercise that they have a mark for."""
        undrawn = usual if own is None else own
        if own is None and (
            given := {task.id for task, each in grade.sheets if each.overrides and each.override}
        ):
            tasks, draws = [task for task, _ in grade.sheets], grade.assignment.draws
            undrawn = pools.ids_in(pools.undrawn(tasks, draws, lambda task: task.id not in given))
        grade.sheets = [each for each in grade.sheets if each[0].id not in undrawn]
        grade.weights = [task.weight for task, _ in grade.sheets]
        is_sat = grade.assignment.id in self._withheld or not grade.is_closed
        grade.is_withheld = grade.policy.holds_marks_back and is_sat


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
