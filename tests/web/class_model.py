"""A class with one assignment, as the manual describes it. This shares no code with the site.

Its sheet has three numbers that weigh the same, and a written answer. Time is in hours.
"""

from dataclasses import dataclass, field
from fractions import Fraction

NUMBERS = 3
HAND_INS = 2
HINT_COST = 5
LATE_COST = Fraction(1, 5)
RIGHT = 0  # an answer is how far it is from the right one


@dataclass
class Student:
    is_matched: bool = False
    is_removed: bool = False
    extension: int | None = None
    override: int | None = None
    was_overridden: bool = False
    answers: dict[str, int] = field(default_factory=dict)
    tried: dict[str, set[int]] = field(default_factory=dict)
    history: list[tuple[float, Fraction]] = field(default_factory=list)
    hints: list[float] = field(default_factory=list)
    written_at: float | None = None
    mark: int | None = None
    hand_ins: int = 0
    handed_in: bool = False
    saw_solution: bool = False

    @property
    def has_begun(self):
        return bool(self.history or self.hints or self.written_at or self.hand_ins)

    def right_by(self, time):
        return [0, *[share for at, share in self.history if at <= time]][-1]


@dataclass
class Class:
    feedback: bool
    tries: int
    written_share: Fraction
    due: int
    grace: int  # for late work
    now: float = 0.5  # so never on the stroke of a deadline

    def due_for(self, student):
        return max(self.due, student.extension or self.due)

    def close_for(self, student):
        return max(self.due + self.grace, self.due_for(student))

    def is_closed(self, student):
        return self.now > self.close_for(student)

    def may_work(self, student):
        over = student.handed_in or student.saw_solution or self.is_closed(student)
        return not (over or student.is_removed)

    def answer(self, student, box, off):
        tried = student.tried.setdefault(box, set())
        if (
            not self.may_work(student)
            or student.answers.get(box) == off
            or len(tried) >= self.tries
        ):
            return
        student.answers[box] = off
        if self.feedback and off != RIGHT:
            tried.add(off)
        right = list(student.answers.values()).count(RIGHT)
        student.history.append((self.now, Fraction(right, NUMBERS)))

    def hint(self, student):
        if self.may_work(student) and len(student.hints) < 2:
            student.hints.append(self.now)

    def write(self, student):
        if self.may_work(student):
            student.written_at, student.mark = self.now, None

    def hand_in(self, student):
        if self.may_work(student):
            student.handed_in = True
            student.hand_ins += 1

    def take_back(self, student):
        if self.may_reopen(student) and student.hand_ins < HAND_INS:
            student.handed_in = False

    def may_reopen(self, student):
        return not (student.saw_solution or student.is_removed or self.is_closed(student))

    def reopen(self, student):
        if student.handed_in and self.may_reopen(student):
            student.handed_in, student.tried = False, {}

    def look_at_solution(self, student):
        student.saw_solution |= self.is_closed(student) and not student.is_removed

    def waits_for_a_mark(self, student):
        counts = student.written_at and student.written_at <= self.close_for(student)
        is_finished = student.handed_in or student.saw_solution or self.now > self.due_for(student)
        return bool(counts and is_finished and student.mark is None and not student.is_removed)

    def standing(self, student):
        if student.handed_in:
            return "handed in"
        if not student.has_begun and student.override is None:
            return "not begun"
        return "closed" if student.saw_solution or self.is_closed(student) else "in progress"

    def grade(self, student):
        if student.override is not None:
            return student.override
        if not (student.has_begun or student.saw_solution or self.is_closed(student)):
            return None
        return max(
            0, *[self._earned(student, by(student)) for by in (self.due_for, self.close_for)]
        )

    def _earned(self, student, time):
        due = self.due_for(student)
        in_time = student.right_by(due)
        numbers = 100 * (in_time + (1 - LATE_COST) * max(0, student.right_by(time) - in_time))
        words = 0
        if student.mark is not None and student.written_at <= time:
            words = student.mark * (1 if student.written_at <= due else 1 - LATE_COST)
        hints = sum(at <= time for at in student.hints)
        return (1 - self.written_share) * numbers + self.written_share * words - HINT_COST * hints
