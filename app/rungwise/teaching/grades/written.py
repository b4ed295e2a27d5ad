"""Written answers in assignments, which wait for an instructor's mark and comment."""

from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, or_, select

from rungwise.learning.attempts.attempt import Attempt, Event
from rungwise.learning.attempts.library import Library
from rungwise.parts.writing import Writing
from rungwise.store import rows, tables
from rungwise.store.class_tables import Assignment, Seat, Task, Written
from rungwise.store.tables import table_of
from rungwise.teaching import typed
from rungwise.teaching.assignments.deadlines import DUE
from rungwise.teaching.assignments.student_working import as_it_stands
from rungwise.teaching.classes.seats import in_class, sections_of
from rungwise.teaching.classes.staff import Sections
from rungwise.teaching.grades.grading import COUNTS, SAW_SOLUTION, SHEETS
from rungwise.teaching.typed import TeachingError

AT_A_TIME = 10

_WRITTEN, _ATTEMPT = table_of(Written), table_of(tables.Attempt)
_SEAT, _TASK, _ASSIGNMENT = table_of(Seat), table_of(Task), table_of(Assignment)


class Queued(NamedTuple):
    task: int
    seat: int
    student: str
    assignment: str
    answer: Written
    title: str
    question: str  # the rest are Markdown, on this student's numbers
    model: str
    rubric: list[str]


def note(connection: Connection, attempt: Attempt, events: list[Event], now: datetime) -> None:
    """A blank has a row too, since it counts. Words that change need marking afresh."""
    is_new, changed = attempt.version == len(events), {each.field for each in events}
    for part in attempt.exercise.parts if events else []:
        if not part.is_marked and (is_new or part.id in changed):
            text = attempt.state.texts.get(part.id, "").strip()
            key = {"attempt": attempt.id, "part": part.id}
            before = rows.find(connection, Written, **key)
            if before is None or before.text != text:
                comment = before.comment if before else ""
                rows.put(connection, Written, key, text=text, at=now, percent=None, comment=comment)


def _waiting(course: int, now: datetime, sections: Sections, *columns: Any) -> Any:
    """Not while the student is still at work on it in good time."""
    unmarked = _WRITTEN.c.percent.is_(None), COUNTS
    counting = (
        _ASSIGNMENT.c.course == course,
        in_class(course, sections),
        _TASK.c.position.is_not(None),
    )
    finished = or_(_ATTEMPT.c.handed_in.is_not(None), SAW_SOLUTION, now > DUE)
    return select(*columns).select_from(SHEETS.join(_WRITTEN)).where(*unmarked, *counting, finished)


def count_waiting(
    connection: Connection, course: int, now: datetime, sections: Sections = None
) -> int:
    return connection.scalar(_waiting(course, now, sections, func.count())) or 0


def waiting_by_section(
    connection: Connection, course: int, now: datetime, sections: Sections
) -> dict[str, int]:
    counted = _waiting(course, now, sections, _SEAT.c.section, func.count())
    counts = {row[0]: row[1] for row in connection.execute(counted.group_by(_SEAT.c.section))}
    names = [
        name for name in sections_of(connection, course) if sections is None or name in sections
    ]
    return {name: counts.get(name, 0) for name in names}


def queue(
    connection: Connection, library: Library, course: int, now: datetime, sections: Sections = None
) -> list[Queued]:
    """Answers to the same question come together, so that they are marked alike."""
    columns = *_SEAT.c["id", "name"], _ASSIGNMENT.c.title, *_WRITTEN.c["attempt", "part"]
    order = _ASSIGNMENT.c.due, _TASK.c.id, _WRITTEN.c.part, _WRITTEN.c.attempt
    waiting, queued = (
        _waiting(course, now, sections, *columns).order_by(*order).limit(AT_A_TIME),
        [],
    )
    for seat, student, assignment, attempt, part in connection.execute(waiting).all():
        answer = rows.get(connection, Written, attempt=attempt, part=part)
        row = rows.get(connection, tables.Attempt, id=attempt)
        with library.capped(row.exercise):
            asked = _as_asked(as_it_stands(connection, library, row), part)
        queued.append(Queued(row.task or 0, seat, student, assignment, answer, *asked))
    return queued


def _as_asked(attempt: Attempt, name: str) -> tuple[str, str, str, list[str]]:
    [part] = [each for each in attempt.exercise.parts if each.id == name]
    question = part.prompt.fill(attempt.variant.values)
    assert isinstance(part, Writing)
    essay = part.present(attempt.variant, part.help_ids)
    return attempt.exercise.file.title, question, essay.model, list(essay.rubric.values())


def is_news(
    connection: Connection, attempt: int, part: str, seen: str, percent: str, comment: str
) -> bool:
    """Saving the same mark again is no change to record."""
    given = rows.get(connection, Written, attempt=attempt, part=part)
    was = given.at.isoformat(), given.percent, given.comment
    return was != (seen, typed.percentage(percent), comment.strip())


def mark(
    connection: Connection, attempt: int, part: str, seen: str, percent: str, comment: str
) -> None:
    """`seen` is the time of the text that the instructor read."""
    key = {"attempt": attempt, "part": part}
    if rows.get(connection, Written, **key).at.isoformat() != seen:
        raise TeachingError("The student has changed this answer since. Read it again.")
    if len(comment) > typed.LONGEST_REMARK:
        raise TeachingError(f"A comment may have {typed.LONGEST_REMARK:,} characters at most.")
    given = typed.percentage(percent)
    rows.change(connection, Written, key, percent=given, comment=comment.strip())
