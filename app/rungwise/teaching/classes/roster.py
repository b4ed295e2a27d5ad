"""Laying a roster over a class's seats. Doing it twice changes nothing, and nobody is removed."""

import re
from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import Connection

from rungwise.accounts.people import name_key
from rungwise.store import rows
from rungwise.store.class_tables import Seat
from rungwise.teaching.classes import seats
from rungwise.teaching.classes.roster_columns import IDS
from rungwise.teaching.classes.roster_file import Entry
from rungwise.teaching.classes.seats import DETAILS
from rungwise.teaching.typed import MOST_SEATS, TOO_MANY, TeachingError


class Match(NamedTuple):
    entry: Entry
    seat: Seat | None

    @property
    def changes(self) -> dict[str, str]:
        """The details that change. One that the file lacks, or has only moved, does not."""
        given = {name: getattr(self.entry, name) for name in DETAILS}
        if self.seat and _has_a_number_swapped(self.entry, self.seat):
            del given["number"], given["lms_id"]
        if self.seat and not self.entry.email and given["username"] == self.seat.email:
            del given["username"]  # the file for Canvas has it in place of one
        held = {name: getattr(self.seat, name, "") for name in given}
        return {k: new for k, new in given.items() if new and new not in _shortenings(held[k])}


def _shortenings(held: str) -> tuple[str, ...]:
    """The forms that an id may take, since a spreadsheet saves 00007 as 7."""
    return (held, held.lstrip("0")) if held.isdecimal() else (held,)


def _unmarked(held: str) -> str:
    """An id without the mark that Brightspace or our export puts before it, which 0.1.0 kept."""
    return held.casefold().lstrip("#'")


def match(connection: Connection, course: int, entries: list[Entry]) -> list[Match]:
    present = rows.matching(connection, Seat, course=course)
    by_id = {("username", seat.email.casefold()): seat for seat in present if not seat.username}
    for form in (_unmarked, str.casefold):
        by_id |= {(k, form(getattr(seat, k))): seat for seat in present for k in IDS}
    matches = [Match(entry, _by_id(entry, by_id)) for entry in entries]
    _refuse_shared_seats(matches)
    matches = _with_namesakes(matches, present)
    if len(present) + sum(each.seat is None for each in matches) > MOST_SEATS:
        raise TeachingError(TOO_MANY)
    return matches


def _by_id(entry: Entry, by_id: dict[tuple[str, str], Seat]) -> Seat | None:
    found = {by_id[key].id: by_id[key] for key in entry.ids if key in by_id}
    if len(found) > 1:
        names = " and ".join(seat.name for seat in found.values())
        raise TeachingError(f"Line {entry.line:,} has the ids of two students: {names}.")
    return next(iter(found.values()), None)


def _refuse_shared_seats(matches: list[Match]) -> None:
    lines: dict[int, int] = {}
    for entry, seat in matches:
        if seat and (first := lines.setdefault(seat.id, entry.line)) != entry.line:
            raise TeachingError(f"Lines {first:,} and {entry.line:,} both have {seat.name}'s ids.")


def _with_namesakes(matches: list[Match], present: list[Seat]) -> list[Match]:
    """Matches made by name, where no id says otherwise and just one on each side has that name."""
    taken = {each.seat.id for each in matches if each.seat}
    free: dict[str, list[Seat]] = defaultdict(list)
    unplaced: dict[str, list[int]] = defaultdict(list)
    for seat in [each for each in present if each.id not in taken]:
        free[_in_any_order(seat.name)].append(seat)
    for at, each in enumerate(matches):
        unplaced[_in_any_order(each.entry.name)] += [] if each.seat else [at]
    for name, places in unplaced.items():
        if len(places) == len(free[name]) == 1:
            entry, seat = matches[places[0]].entry, free[name][0]
            held = [(_unmarked(getattr(seat, kind)), new) for kind, new in entry.ids]
            disagrees = any(old and old.lstrip("0") != new.lstrip("0") for old, new in held)
            if not disagrees or _has_a_number_swapped(entry, seat):
                matches[places[0]] = Match(entry, seat)
    return matches


def _has_a_number_swapped(entry: Entry, seat: Seat) -> bool:
    """Whether the entry's one number is either of the seat's. A column headed ID may be either."""
    numbers = [each for each in (entry.number, entry.lms_id) if each]
    return len(numbers) == 1 and numbers[0] in (seat.number, seat.lms_id)


def _in_any_order(name: str) -> str:
    return " ".join(sorted(re.split(r"[ ,]+", name_key(name))))


def apply(connection: Connection, course: int, entries: list[Entry]) -> None:
    for each in match(connection, course, entries):
        if each.seat is None:
            seats.add(connection, course, None, **each.changes)
        elif each.changes or not each.seat.rostered:
            rows.change(connection, Seat, {"id": each.seat.id}, rostered=True, **each.changes)
