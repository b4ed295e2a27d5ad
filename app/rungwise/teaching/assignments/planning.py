"""Setting work: an assignment's exercises, times and rules."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection

from rungwise.bank.scaffolds import Scaffold
from rungwise.store import rows
from rungwise.store.class_tables import Assignment, Course, Extension, Seat, Task
from rungwise.store.tables import table_of
from rungwise.teaching import typed
from rungwise.teaching.assignments.catalogue import Listed, tasks_set_in
from rungwise.teaching.typed import TeachingError

MOST_TASKS = 60
MOST_ASSIGNMENTS = 200
EXERCISE = "exercise:"  # in front of its id, in the form

_TASK = table_of(Task)
_TIMES = ("opens", "due", "closes")
_PAST = {
    "closes": "That time has passed, so students could see the solutions, and do no more work.",
    "due": "That due time has passed, so all work from now on would be late.",
}
_NUMBERS = {
    "hand_ins": ("The number of hand-ins", 1, 20),
    "hint_cost": ("The cost of a hint", 0, 100),
    "late_cost": ("The cost of being late", 0, 100),
    "written_share": ("The share for written answers", 0, 100),
}


class PastError(TeachingError):
    """A change that is made only once the instructor has ticked that they mean it."""


def blank_form(course: Course, now: datetime) -> dict[str, str]:
    """The defaults: a week to do it, full tables, three tries at each answer, and cheap hints."""
    day = typed.on_the_clock(now, course.zone).date() + timedelta(days=7)
    times = {"opens": "", "due": f"{day}T23:59", "closes": f"{day + timedelta(days=3)}T23:59"}
    rules = {"feedback": "now", "tries": "3", "hand_ins": "1", "hints": "yes", "late": "no"}
    costs = {"hint_cost": "5", "late_cost": "20", "written_share": "20"}
    return {"title": "", "scaffold": Scaffold.TABLE, "formulas": "yes"} | times | rules | costs


def as_form(assignment: Assignment, tasks: list[Task], zone: str) -> dict[str, str]:
    form = {name: str(getattr(assignment, name)) for name in ["title", "scaffold", *_NUMBERS]}
    form |= {name: typed.as_typed(getattr(assignment, name), zone) for name in _TIMES}
    form["tries"] = str(assignment.tries or "")
    form["feedback"] = "now" if assignment.feedback else "after"
    form["hints"] = "yes" if assignment.hints else "no"
    form["formulas"] = "yes" if assignment.formulas else "no"
    form["late"] = "yes" if assignment.closes > assignment.due else "no"
    return form | {EXERCISE + task.exercise: "on" for task in tasks}


def _from_form(form: Mapping[str, str], zone: str) -> dict[str, Any]:
    tries = form["tries"].strip()
    return {
        "title": typed.words(form["title"], "An assignment's name"),
        "feedback": form["feedback"] == "now",
        "tries": typed.whole(tries, "The number of tries", 1, 100) if tries else None,
        "hints": form["hints"] == "yes",
        "scaffold": _scaffold(form["scaffold"]),
        "formulas": form["formulas"] != "no",
        **{name: typed.whole(form[name], *rule) for name, rule in _NUMBERS.items()},
        **_times(form, zone),
    }


def _scaffold(chosen: str) -> str:
    if chosen and chosen not in list(Scaffold):
        raise TeachingError("Choose the full table, the results only, or a blank page.")
    return chosen or Scaffold.TABLE.value


def _times(form: Mapping[str, str], zone: str) -> dict[str, datetime | None]:
    opens = typed.moment(form["opens"], "The opening time", zone) if form["opens"] else None
    closes = due = typed.moment(form["due"], "The due time", zone)
    if opens and opens >= due:
        raise TeachingError("The assignment must open before it is due.")
    if form["late"] == "yes":
        closes = typed.moment(form["closes"], "The last time for late work", zone)
        if closes <= due:
            raise TeachingError("The last time for late work must be after the due time.")
    return {"opens": opens, "due": due, "closes": closes}


def save(
    connection: Connection,
    course: Course,
    assignment: int | None,
    form: Mapping[str, str],
    catalogue: Mapping[str, Listed],
    now: datetime,
) -> int:
    values = _from_form(form, course.zone)
    chosen = [each for name, each in catalogue.items() if form.get(EXERCISE + name)]
    if not 0 < len(chosen) <= MOST_TASKS:
        raise TeachingError(f"Tick from 1 to {MOST_TASKS} exercises.")
    others = [each for each in assignments_of(connection, course.id) if each.id != assignment]
    if values["title"].casefold() in [each.title.casefold() for each in others]:
        raise TeachingError("Another assignment has that name, and a gradebook would confuse them.")
    if len(others) >= MOST_ASSIGNMENTS:
        raise TeachingError(f"A class may have {MOST_ASSIGNMENTS} assignments at most.")
    if not form.get("past"):
        _refuse_the_past(connection, assignment, values, chosen, now)
    if assignment is None:
        assignment = rows.add(connection, Assignment, course=course.id, **values).id
    else:
        rows.change(connection, Assignment, {"id": assignment}, **values)
    _set_tasks(connection, assignment, chosen)
    return assignment


def _refuse_the_past(
    connection: Connection,
    assignment: int | None,
    values: Mapping[str, Any],
    chosen: list[Listed],
    now: datetime,
) -> None:
    """A time that has passed may stay as it is, but not be given anew or to another exercise."""
    before = rows.find(connection, Assignment, id=assignment)
    tasks = rows.matching(connection, Task, _TASK.c.position.is_not(None), assignment=assignment)
    has_more = {each.exercise for each in chosen} - {each.exercise for each in tasks}
    for name, words in _PAST.items():
        if values[name] <= now and (has_more or values[name] != getattr(before, name)):
            raise PastError(f"{words} Check the date, or tick that you mean it.")


def _set_tasks(connection: Connection, assignment: int, chosen: list[Listed]) -> None:
    rows.change(connection, Task, {"assignment": assignment}, position=None)
    for position, each in enumerate(chosen):
        key = {"assignment": assignment, "exercise": each.exercise}
        rows.put(connection, Task, key, revision=each.revision, position=position)


def assignments_of(connection: Connection, course: int) -> list[Assignment]:
    return sorted(rows.matching(connection, Assignment, course=course), key=lambda each: each.due)


def tasks_of(connection: Connection, course: int) -> dict[int, list[Task]]:
    """A class's tasks, by assignment."""
    in_order = tasks_set_in(course).where(_TASK.c.position.is_not(None)).order_by(_TASK.c.position)
    tasks: dict[int, list[Task]] = {}
    for task in rows.fetch(connection, Task, in_order):
        tasks.setdefault(task.assignment, []).append(task)
    return tasks


def extend(connection: Connection, course: Course, seat: Seat, number: int, until: str) -> None:
    """Gives a student a later due time. With no time, the extension is taken back."""
    assignment = rows.get(connection, Assignment, id=number, course=course.id)
    key = {"seat": seat.id, "assignment": assignment.id}
    if not until.strip():
        rows.remove(connection, Extension, **key)
        return
    due = typed.moment(until, "The extension", course.zone)
    if due <= assignment.due:
        raise TeachingError("An extension must be later than the assignment's own due time.")
    rows.put(connection, Extension, key, due=due, stays_with_the_place=False)
