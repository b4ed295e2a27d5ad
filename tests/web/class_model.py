"""A class with one assignment, as the manual describes it. This shares no code with the site.

The assignment is homework or a quiz. Its main exercise has three numbers that weigh the same, and
a written answer, and is set with a sign error in its key. Nobody works at its spare exercise.
Time is in hours.
"""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

NUMBERS = 3
HAND_INS = 2
ATTEMPTS = 2
HINT_COST = 5
LATE_COST = Fraction(1, 5)
QUIZ_LASTS = 1.25
GRACE = 30 / 3600
INSTANT = 1e-6
MAIN, SPARE = "mine/sums", "mine/spare"
WEIGHTS = {MAIN: 3, SPARE: 1}
RIGHT, NEGATED = 0, -1  # any other answer is how far it is from the right one
SOUND_KEY = {"twice": RIGHT, "thrice": RIGHT}
FAULTY_KEY = SOUND_KEY | {"twice": NEGATED}


@dataclass
class Entry:
    at: float
    box: str
    off: int
    was_called_wrong: bool
    cost_a_try: bool


@dataclass
class Sheet:
    key: dict[str, int] | None = None  # fixed when it is begun
    entries: list[Entry] = field(default_factory=list)
    answers: dict[str, int] = field(default_factory=dict)
    tried: dict[str, set[int]] = field(default_factory=dict)
    given: set[tuple[str, int]] = field(default_factory=set)  # to repeat one costs no try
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

    @property
    def is_finished(self):
        return self.handed_in or self.saw_solution

    @property
    def wrong(self):
        return [box for box, off in self.answers.items() if off != self.key[box]]

    def right_by(self, time):
        return [0, *[share for at, share in self.history if at <= time]][-1]

    def take(self, entry):
        self.answers[entry.box] = entry.off
        self.given.add((entry.box, entry.off))
        if entry.cost_a_try and entry.box in self.wrong:
            self.tried.setdefault(entry.box, set()).add(entry.off)
        self.history.append((entry.at, Fraction(len(self.answers) - len(self.wrong), NUMBERS)))

    def mark_again(self, key):
        """A right answer that was called wrong stands, and the guesses after it are void."""
        self.key, self.answers, self.tried, self.given, self.history = key, {}, {}, set(), []
        misled = set()
        for entry in self.entries:
            if entry.box not in misled:
                self.take(entry)
            if entry.was_called_wrong and entry.off == key[entry.box]:
                misled.add(entry.box)


class Override(NamedTuple):
    task: str
    percent: int | None


@dataclass
class Student:
    """Or an empty place on the roster."""

    in_section: bool = False
    is_matched: bool = False
    is_removed: bool = False
    extension: int | None = None
    extra_time: int = 0
    overrides: list[Override] = field(default_factory=list)
    sheets: list[Sheet] = field(default_factory=lambda: [Sheet()])
    queries: int = 0  # that wait for an answer
    # In a quiz:
    started: float | None = None
    stops: float | None = None
    until: int | None = None  # an extension that was given after the start

    @property
    def sheet(self):
        return self.sheets[-1]

    @property
    def has_records(self):
        return bool(self.sheets[0].key or self.overrides) or self.extension is not None

    def override(self, task):
        return [None, *[each.percent for each in self.overrides if each.task == task]][-1]


@dataclass
class Class:
    is_quiz: bool
    feedback: bool
    tries: int
    written_share: Fraction
    due: int
    grace: int  # for late work
    key: dict[str, int]
    students: dict[str, Student]
    places: dict[str, Student]
    section_due: int | None = None
    dropped: set[str] = field(default_factory=set)
    remedies: dict[str, list] = field(default_factory=lambda: {MAIN: [], SPARE: []})
    now: float = 0.5  # so never on the stroke of a deadline

    # Times

    def unextended(self, student):
        has_own = student.in_section and self.section_due is not None
        return self.section_due if has_own else self.due

    def last_start(self, student):
        usual = self.unextended(student)
        return max(usual, student.extension or usual)

    def due_for(self, student):
        return student.stops or self.last_start(student)

    def close_for(self, student):
        return student.stops or max(self.unextended(student) + self.grace, self.due_for(student))

    def is_closed(self, student):
        return self.now > self.close_for(student)

    def start(self, student):
        if not (student.started or student.is_removed or self.is_closed(student)):
            student.started = self.now
            student.stops = self._clock(student, None)

    def _clock(self, student, until):
        last = max(student.started, self.last_start(student))
        ends = min(student.started + QUIZ_LASTS, last) + QUIZ_LASTS * student.extra_time / 100
        return max(ends, until or ends) + GRACE

    def follow_the_rules(self, *students):
        """Clocks that are running do, but they never go back."""
        for each in students:
            if each.started and not self.is_closed(each):
                each.stops = max(self._clock(each, each.until), self.now)
        self.now += INSTANT

    def extend(self, student, until):
        if not (student.started and (until or student.until)):
            student.extension = until
        elif not until or until > min(self._clock(student, None), student.stops):
            student.until, student.stops = until, self._clock(student, until)

    def is_embargoed(self, student):
        """While anyone is sitting the quiz, or may yet start it."""
        present = [each for each in self.students.values() if not each.is_removed]
        ends = [self.due, self.section_due, *[each.stops or each.extension for each in present]]
        is_sat = any(each and each >= self.now for each in ends)
        return self.is_quiz and (is_sat or not self.is_closed(student))

    # What a student does

    def has_a_sheet(self, student):
        is_dealt = student.started or not self.is_quiz
        return bool(is_dealt) and not student.is_removed and MAIN not in self.dropped

    def is_over(self, student):
        return student.sheet.is_finished or self.is_closed(student)

    def _at_work(self, student):
        """Their sheet, which is now begun, if they may change it."""
        if self.has_a_sheet(student) and not self.is_over(student):
            student.sheet.key = student.sheet.key or self.key
            return student.sheet
        return None

    def answer(self, student, box, off):
        sheet = self._at_work(student)
        if sheet and sheet.answers.get(box) != off and len(sheet.tried.get(box, ())) < self.tries:
            is_told = self.feedback and off != sheet.key[box]
            costs = is_told and (box, off) not in sheet.given
            sheet.entries.append(Entry(self.now, box, off, is_told, costs))
            sheet.take(sheet.entries[-1])

    def hint(self, student):
        if (sheet := self._at_work(student)) and len(sheet.hints) < 2:
            sheet.hints.append(self.now)

    def write(self, student):
        if sheet := self._at_work(student):
            sheet.written_at, sheet.mark = self.now, None

    def hand_in(self, student):
        if sheet := self._at_work(student):
            sheet.handed_in = True
            sheet.hand_ins += 1
            for entry in {each.box: each for each in sheet.entries}.values():
                entry.was_called_wrong |= not self.is_quiz and entry.box in sheet.wrong

    def _may_reopen(self, student):
        is_spent = student.sheet.saw_solution or self.is_closed(student)
        return self.has_a_sheet(student) and student.sheet.handed_in and not is_spent

    def take_back(self, student):
        if self._may_reopen(student) and student.sheet.hand_ins < HAND_INS and not self.is_quiz:
            student.sheet.handed_in = False

    def go_again(self, student):
        if self._may_reopen(student) and len(student.sheets) < ATTEMPTS and not self.is_quiz:
            student.sheets.append(Sheet())

    def look_at_solution(self, student):
        if self.has_a_sheet(student) and self.is_closed(student) and not self.is_embargoed(student):
            student.sheet.saw_solution, student.sheet.key = True, student.sheet.key or self.key

    def query(self, student, box):
        is_released = self.is_over(student) and not self.is_embargoed(student)
        is_told = self.feedback or is_released or student.sheet.saw_solution
        student.queries += self.has_a_sheet(student) and is_told and box in student.sheet.answers

    # What the staff do

    def reopen(self, student):
        if self._may_reopen(student):
            student.sheet.handed_in, student.sheet.tried = False, {}
            for entry in student.sheet.entries:
                entry.cost_a_try = False

    def seen_by(self, is_assistant):
        present = {name: each for name, each in self.students.items() if not each.is_removed}
        return {name: each for name, each in present.items() if each.in_section or not is_assistant}

    def to_mark(self, student):
        is_due = self.now > self.due_for(student)
        return [
            sheet
            for sheet in student.sheets
            if sheet.written_at and sheet.written_at <= self.close_for(student)
            if sheet.mark is None and (sheet.is_finished or is_due) and MAIN not in self.dropped
        ]

    def _stale_sheets(self):
        sheets = [sheet for each in self.students.values() for sheet in each.sheets]
        return [sheet for sheet in sheets if sheet.key not in (None, self.key)]

    def allows(self, action, task):
        if action == "undo":
            return bool(self.remedies[task])
        needs = {"remark": task == MAIN and self._stale_sheets(), "drop": not self.dropped}
        return task not in self.dropped and bool(needs.get(action, True))

    def remark(self, task):
        stale = self._stale_sheets()
        for sheet in stale:
            sheet.mark_again(self.key)
        self.remedies[task].append(lambda: [sheet.mark_again(FAULTY_KEY) for sheet in stale])

    def credit(self, task):
        full, everyone = Override(task, 100), [*self.students.values()]
        everyone += [] if self.is_in_doubt else self.places.values()
        for each in everyone:
            each.overrides.append(full)

        def undo():
            for each in everyone:
                each.overrides = [given for given in each.overrides if given is not full]

        self.remedies[task].append(undo)

    def drop(self, task):
        self.dropped.add(task)
        self.remedies[task].append(lambda: self.dropped.remove(task))

    def undo(self, task):
        self.remedies[task].pop()()

    # Grades

    @property
    def is_in_doubt(self):
        """Whether an empty place may be that of someone who has done something."""
        return any(each.has_records and not each.is_matched for each in self.students.values())

    def best(self, student):
        begun = [each for each in student.sheets if each.key] or student.sheets
        counting = [each for each in begun if each.is_finished or self.is_closed(student)]
        return max(counting or begun, key=lambda sheet: self._of_sheet(student, sheet))

    def standing(self, student):
        sheet = self.best(student)
        if sheet.handed_in:
            return "handed in"
        if not sheet.has_begun and student.override(MAIN) is None:
            return "not begun"
        return "closed" if sheet.saw_solution or self.is_closed(student) else "in progress"

    def grade(self, student, is_in_doubt=False):
        sheet = self.best(student)
        worked = {MAIN: self._of_sheet(student, sheet) if sheet.key else None, SPARE: None}
        percents = {
            task: worked[task] if student.override(task) is None else student.override(task)
            for task in WEIGHTS.keys() - self.dropped
        }
        if set(percents.values()) == {None} and (is_in_doubt or not self.is_closed(student)):
            return None
        total = sum(WEIGHTS[task] * (percent or 0) for task, percent in percents.items())
        return total / sum(WEIGHTS[task] for task in percents)

    def _of_sheet(self, student, sheet):
        due, closes = self.due_for(student), self.close_for(student)
        return max(0, self._earned(sheet, due, due), self._earned(sheet, due, closes))

    def _earned(self, sheet, due, time):
        in_time = sheet.right_by(due)
        numbers = 100 * (in_time + (1 - LATE_COST) * max(0, sheet.right_by(time) - in_time))
        words = 0
        if sheet.mark is not None and sheet.written_at <= time:
            words = sheet.mark * (1 if sheet.written_at <= due else 1 - LATE_COST)
        hints = sum(at <= time for at in sheet.hints)
        return (1 - self.written_share) * numbers + self.written_share * words - HINT_COST * hints
