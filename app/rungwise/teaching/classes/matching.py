"""Students who joined by code, and the empty places on the roster that may be theirs."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from rungwise.accounts.people import name_key
from rungwise.store import rows
from rungwise.store.class_tables import Seat
from rungwise.store.tables import table_of
from rungwise.teaching.classes import seats
from rungwise.teaching.classes.roster_columns import IDS
from rungwise.teaching.typed import TeachingError

MOST_PROPOSED = 2000  # on one page, since a form has only so many fields


class Unmatched(NamedTuple):
    proposed: list[tuple[Seat, Seat]]  # a student, and their likely place
    others: list[Seat]
    places: list[Seat]


def how_many(connection: Connection, course: int) -> int:
    """Students who are not on the roster, while it has an empty place."""
    places, filled = seats.head_count(connection, course)
    off_it = select(func.count()).where(seats.in_class(course), ~table_of(Seat).c.rostered)
    return connection.execute(off_it).scalar_one() if filled < places else 0


def unmatched(connection: Connection, course: int) -> Unmatched:
    """The likely matches. They are only proposed, since anyone can make an account in any name."""
    everyone = seats.seats_of(connection, course)
    places = [each for each in everyone if not each.person]
    students = [each for each in everyone if places and not each.rostered]
    index = _Index(places)
    likely = {each.id: index.only_place_for(each.name) for each in students}
    wanted = Counter(place.id for place in likely.values() if place)
    sole = {number: place for number, place in likely.items() if place and wanted[place.id] == 1}
    proposed = [(each, sole[each.id]) for each in students if each.id in sole]
    return Unmatched(
        proposed[:MOST_PROPOSED], [each for each in students if each.id not in sole], places
    )


def likely_places(connection: Connection, course: int, students: Iterable[int]) -> dict[int, int]:
    """For seats that are off the roster, the place that each name suggests, taken or not."""
    everyone = {each.id: each for each in seats.seats_of(connection, course)}
    index = _Index([each for each in everyone.values() if each.rostered])
    found = {
        each: index.only_place_for(everyone[each].name) for each in students if each in everyone
    }
    return {student: place.id for student, place in found.items() if place}


class _Index:
    def __init__(self, places: list[Seat]) -> None:
        self._places = {each.id: each for each in places}
        self._by_id: dict[str, set[int]] = defaultdict(set)
        self._by_word: dict[str, set[int]] = defaultdict(set)
        for place in places:
            ids = [getattr(place, kind) for kind in IDS] + [place.email.partition("@")[0]]
            for each in filter(None, ids):
                self._by_id[name_key(each)].add(place.id)
            for word in _words(place.name):
                self._by_word[word].add(place.id)

    def only_place_for(self, name: str) -> Seat | None:
        """The place with this id, or this whole name in any order, or else a part of one name."""
        words = _words(name)
        holding = set.intersection(*[self._by_word[word] for word in words] or [set()])
        whole = {each for each in holding if _words(self._places[each].name) == words}
        found = self._by_id[name_key(name)] or whole or holding
        return self._places[min(found)] if len(found) == 1 else None


def _words(name: str) -> set[str]:
    letters = unicodedata.normalize("NFKD", name_key(name))
    plain = "".join(each for each in letters if not unicodedata.combining(each))
    return set(re.split(r"[\s,._-]+", plain)) - {""}


def confirm(connection: Connection, course: int, pairs: Iterable[tuple[int, int]]) -> None:
    """Matches each student's seat to its empty place. Either all pairs are matched, or none."""
    for student, place in pairs:
        own = rows.find(connection, Seat, id=student, course=course)
        empty = rows.get(connection, Seat, id=place, course=course)
        if own is None and empty.person:  # it has been matched since the page was made
            continue
        if own is None or own.person is None or empty.removed:
            raise TeachingError("Nobody was matched, because the class has changed. Look again.")
        if empty.person:
            raise TeachingError(f"Nobody was matched, because two would be {empty.name}.")
        seats.claim(connection, empty, own.person)
