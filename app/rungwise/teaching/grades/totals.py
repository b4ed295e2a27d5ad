"""A class's weighted total, which may drop each student's lowest grades."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sqlalchemy import Connection, select

from rungwise.store import rows
from rungwise.store.class_tables import Assignment, Course, Weighting
from rungwise.store.tables import table_of
from rungwise.teaching import typed
from rungwise.teaching.assignments.planning import assignments_of
from rungwise.teaching.grades import changes
from rungwise.teaching.grades.changes import Author
from rungwise.teaching.grades.grading import Grade
from rungwise.teaching.typed import TeachingError

WEIGHT, DROP = "weight:", "drop:"  # in front of an assignment's id, in the form
HEAVIEST = 1000
TOTAL = "Course total"

_ASSIGNMENT = table_of(Assignment)


class Share(NamedTuple):
    weight: float = 1
    may_be_dropped: bool = True


class Total(NamedTuple):
    shares: list[Share]  # in the order of the gradebook's columns
    drop_lowest: int

    def of(self, grades: Iterable[Grade]) -> float | None:
        """Of the work that is over. None if there is none yet, or if a grade is in doubt."""
        kept: list[tuple[float, float]] = []
        droppable: list[tuple[float, float]] = []
        for grade, (weight, may_be_dropped) in zip(grades, self.shares, strict=True):
            if weight and grade.is_final:
                if (percent := grade.percent) is None:
                    return None
                (droppable if may_be_dropped else kept).append((percent, weight))
        if droppable:
            # The rest of them take over the dropped weight, so dropping never lowers a total.
            droppable.sort(key=lambda each: (each[0], -each[1]))
            best = droppable[min(self.drop_lowest, len(droppable) - 1) :]
            kept.append((_mean(best), sum(weight for _, weight in droppable)))
        return _mean(kept) if kept else None

    def waits(self, grades: Iterable[Grade]) -> bool:
        """Whether a written answer that counts in it is still to be marked."""
        paired = zip(grades, self.shares, strict=True)
        return any(share.weight and grade.unmarked and grade.is_final for grade, share in paired)


def _mean(weighed: list[tuple[float, float]]) -> float:
    return sum(percent * weight for percent, weight in weighed) / sum(w for _, w in weighed)


def total_of(connection: Connection, course: Course, columns: list[Assignment]) -> Total | None:
    if course.drop_lowest is None:
        return None
    return Total(_shares(connection, course, columns), course.drop_lowest)


def _shares(connection: Connection, course: Course, columns: list[Assignment]) -> list[Share]:
    ours = select(_ASSIGNMENT.c.id).where(_ASSIGNMENT.c.course == course.id)
    found = rows.matching(connection, Weighting, table_of(Weighting).c.assignment.in_(ours))
    shares = {each.assignment: Share(each.weight, each.may_be_dropped) for each in found}
    return [shares.get(each.id, Share()) for each in columns]


def as_form(connection: Connection, course: Course, columns: list[Assignment]) -> dict[str, str]:
    form = {"drop_lowest": str(course.drop_lowest or 0)}
    for each, share in zip(columns, _shares(connection, course, columns), strict=True):
        form[f"{WEIGHT}{each.id}"] = f"{share.weight:g}"
        form[f"{DROP}{each.id}"] = "on" if share.may_be_dropped else ""
    return form


def change(connection: Connection, course: int, form: Mapping[str, str], author: Author) -> None:
    """Removing the total keeps its weights, in case it is wanted again."""
    before = _in_words(connection, course)
    if form.get("do") == "remove":
        rows.change(connection, Course, {"id": course}, drop_lowest=None)
    else:
        _save(connection, course, form)
    if (after := _in_words(connection, course)) != before:
        changes.note(connection, course, TOTAL, author, after)


def _in_words(connection: Connection, course: int) -> str:
    """For the history of grades."""
    columns = assignments_of(connection, course)
    total = total_of(connection, rows.get(connection, Course, id=course), columns)
    if total is None:
        return "Removed"
    weights = [
        f"“{each.title}” {weight:g}{'' if may_be_dropped else ' (never dropped)'}"
        for each, (weight, may_be_dropped) in zip(columns, total.shares, strict=True)
    ]
    return f"Weights set, dropping the lowest {total.drop_lowest}: {'; '.join(weights)}"


def _save(connection: Connection, course: int, form: Mapping[str, str]) -> None:
    """An assignment that was set since the form was made is not in it, and is left as it is."""
    drop = typed.whole(form.get("drop_lowest", "").strip() or "0", "The number to drop", 0, 99)
    for each in rows.matching(connection, Assignment, course=course):
        if (weight := form.get(f"{WEIGHT}{each.id}")) is not None:
            share = Share(_weight(weight, each.title), bool(form.get(f"{DROP}{each.id}")))
            rows.put(connection, Weighting, {"assignment": each.id}, **share._asdict())
    rows.change(connection, Course, {"id": course}, drop_lowest=drop)


def _weight(text: str, title: str) -> float:
    try:
        if 0 <= (weight := float(text.strip(" %").replace(",", "."))) <= HEAVIEST:
            return round(abs(weight), 3)
    except ValueError:
        pass
    raise TeachingError(f"The weight of “{title}” must be a number from 0 to {HEAVIEST:,}.")
