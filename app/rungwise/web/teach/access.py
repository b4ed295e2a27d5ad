"""Who may open an instructor's page. A handler names what it needs, and gets it only by right."""

from typing import Annotated

from fastapi import Depends, HTTPException

from rungwise.accounts.people import Account
from rungwise.store import rows
from rungwise.store.class_tables import Assignment, Course, Draft, Seat
from rungwise.store.rows import MissingError
from rungwise.teaching.classes import courses
from rungwise.teaching.classes.instructors import is_instructor
from rungwise.web.site import LARGEST_ID, Number, SignedIn, Visitor


async def _instructor(visit: Visitor, account: SignedIn) -> Account:
    if await visit.database.read(is_instructor, account.person):
        return account
    raise HTTPException(
        403, "This page is for instructors. One of them can send you an invitation."
    )


Instructor = Annotated[Account, Depends(_instructor)]


async def _taught(visit: Visitor, account: Instructor, course: Number) -> Course:
    return await visit.database.read(courses.taught, account.person, course)


Taught = Annotated[Course, Depends(_taught)]


async def _seated(visit: Visitor, course: Taught, seat: Number) -> Seat:
    return await visit.database.read(lambda found: rows.get(found, Seat, id=seat, course=course.id))


async def _set(visit: Visitor, course: Taught, assignment: Number) -> Assignment:
    key = {"id": assignment, "course": course.id}
    return await visit.database.read(lambda found: rows.get(found, Assignment, **key))


async def _authored(visit: Visitor, account: Instructor, draft: Number) -> Draft:
    key = {"id": draft, "author": account.person}
    return await visit.database.read(lambda found: rows.get(found, Draft, **key))


Seated = Annotated[Seat, Depends(_seated)]
Set = Annotated[Assignment, Depends(_set)]
Authored = Annotated[Draft, Depends(_authored)]


def home_of(course: Course) -> str:
    return f"/teach/classes/{course.id}"


def id_in(text: str) -> int:
    """From one of a form's own fields, which nobody types."""
    if text.isdecimal() and len(text) < 11 and int(text) <= LARGEST_ID:
        return int(text)
    raise MissingError
