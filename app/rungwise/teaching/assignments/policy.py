"""An assignment's policy: when it opens, what a sheet allows, what counts and what that earns."""

from datetime import datetime
from typing import Any, NamedTuple, Protocol

from sqlalchemy import Row

from rungwise.learning.attempts.assigned import Rules
from rungwise.store.class_tables import Assignment
from rungwise.teaching.assignments.deadlines import Deadline


class Work(Protocol):
    """What a student did on one sheet, before and after its due time."""

    when_due: float
    when_closed: float
    hints: tuple[tuple[int, bool], ...]
    written: tuple[tuple[float, bool], ...]


class Policy(NamedTuple):
    """The rules that are the same for every student. Its fields are columns of `Assignment`."""

    opens: datetime | None
    feedback: bool
    tries: int | None
    hand_ins: int
    hints: bool
    hint_cost: int
    late_cost: int
    written_share: int
    scaffold: str
    formulas: bool

    @classmethod
    def of(cls, assignment: Assignment | Row[*tuple[Any, ...]]) -> "Policy":
        return cls(*[getattr(assignment, name) for name in cls._fields])

    def has_opened(self, now: datetime) -> bool:
        return self.opens is None or self.opens <= now

    def rules(self, deadline: Deadline, now: datetime) -> Rules:
        hint_cost = self.hint_cost / 100 if self.hints else None
        return Rules(
            feedback=self.feedback,
            tries=self.tries,
            hand_ins=self.hand_ins,
            hint_cost=hint_cost,
            closed=deadline.has_closed(now),
            scaffold=self.scaffold,
            formulas=self.formulas,
        )

    def percent(self, work: Work) -> float:
        """What work earns. Lateness costs a share of late gains, so going on loses nothing."""
        if not work.hints and not work.written and work.when_closed <= work.when_due:
            return max(0.0, 100 * work.when_due)  # as most are, in a gradebook of thousands
        marks, hints = self._counting(work)
        return max(0.0, marks - hints)

    def cost_of_hints(self, work: Work, in_the_score: float) -> float:
        """The percent lost to hints, with those of 0.1.0, which came off the score itself."""
        share = self.written_share if work.written else 0
        return (100 - share) * in_the_score + self._counting(work)[1]

    def _counting(self, work: Work) -> tuple[float, int]:
        """The marks and the cost of hints: when due or when closed, whichever is better."""
        in_time = sum(cost for cost, late in work.hints if not late)
        in_all = sum(cost for cost, _ in work.hints)
        when_due = self._marks(work, 0)
        when_closed = self._marks(work, 1 - self.late_cost / 100)
        return (
            (when_due, in_time)
            if when_due - in_time >= when_closed - in_all
            else (when_closed, in_all)
        )

    def _marks(self, work: Work, kept: float) -> float:
        """The percent before hints. `kept` is the share that counts, of what was gained late."""
        percent = 100 * (work.when_due + kept * max(0, work.when_closed - work.when_due))
        if work.written:
            marks = [mark * kept if late else mark for mark, late in work.written]
            share = self.written_share / 100
            percent = (1 - share) * percent + share * sum(marks) / len(marks)
        return percent
