"""Where in an exercise a class first goes wrong, laid out as the exercise is."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from rungwise.bank.exercise import Exercise
from rungwise.engine.worksheet import split_field
from rungwise.learning.attempts.library import Library
from rungwise.learning.views.posed import letters_of
from rungwise.parts.layout import Table
from rungwise.parts.numbers import Numbers
from rungwise.parts.page import Page
from rungwise.parts.variant import Variant
from rungwise.store.tables import Attempt, table_of
from rungwise.teaching.assignments.catalogue import exercise_of
from rungwise.teaching.assignments.places import label_of
from rungwise.teaching.assignments.visible_work import Scope
from rungwise.teaching.reports.storyless import storyless

SHADES = 4

_ATTEMPT = table_of(Attempt)

# How many attempts first went wrong at each field, or step of free working. The rest are under "".
Tally = Counter[str]


class Cell(NamedTuple):
    label: str
    field: str


@dataclass
class HeatMap:
    exercise: Exercise
    tally: Tally
    blocks: list[Table | list[Cell]]
    elsewhere: list[Cell]  # quantities that only a blank page reaches

    @property
    def errors(self) -> int:
        return self.tally.total() - self.tally[""]

    def shade(self, field: str) -> int:
        hottest = max([count for name, count in self.tally.items() if name], default=1)
        return -(-SHADES * self.tally[field] // hottest)


def first_errors(connection: Connection, scope: Scope) -> dict[str, Tally]:
    """By exercise, the one with the most first."""
    counts = (
        select(_ATTEMPT.c.exercise, _ATTEMPT.c.first_error, func.count())
        .where(scope.covers(_ATTEMPT, _ATTEMPT.c.touched))
        .group_by(_ATTEMPT.c.exercise, _ATTEMPT.c.first_error)
    )
    tallies: dict[str, Tally] = defaultdict(Counter)
    for exercise, field, count in connection.execute(counts):
        tallies[exercise][field or ""] = count
    return dict(sorted(tallies.items(), key=lambda each: each[1][""] - each[1].total()))


def chosen_map(
    connection: Connection, library: Library, scope: Scope, tallies: dict[str, Tally], asked: str
) -> HeatMap | None:
    """Unless another is asked for, of the working that has tripped the most."""
    names = [asked] if asked in tallies else [name for name, each in tallies.items() if any(each)]
    exercises = [exercise_of(connection, library, scope.catalogue[name]) for name in names]
    chosen = next(filter(_has_working, exercises), next(iter(exercises), None))
    return _heat_map(chosen, tallies[chosen.id]) if chosen else None


def _has_working(exercise: Exercise) -> bool:
    values = exercise.original_variant.values
    return bool(exercise.pages) or any(type(values[step]) is tuple for step in exercise.sheet.asked)


def _heat_map(exercise: Exercise, tally: Tally) -> HeatMap:
    variant, letters = storyless(exercise), letters_of(exercise.parts)
    blocks: list[Table | list[Cell]] = []
    for part in [each for each in exercise.parts if each.is_marked]:
        if isinstance(part, Page):
            blocks.append([Cell(variant.name_of(step), step) for step in part.page])
            continue
        if not isinstance(part, Numbers):
            labels = part.labels(variant).items()
            shown = [each for each in labels if tally[each[0]] or len(labels) < 8]
            blocks.append([Cell(f"({letters[part.id]}) {label}", name) for name, label in shown])
            continue
        for block in part.present(variant, []).blocks:
            if isinstance(block, Table):
                blocks.append(_without_numbers(block, tally))
            else:
                blocks.append([Cell(slot.words, slot.name) for slot in block.slots])
    return HeatMap(exercise, tally, blocks, _elsewhere(exercise, variant, tally, blocks))


def _elsewhere(
    exercise: Exercise, variant: Variant, tally: Tally, blocks: list[Table | list[Cell]]
) -> list[Cell]:
    """The places that the blocks leave out, the hottest first. A page's columns have no rows."""
    drawn = {"", *[cell.field for each in blocks if not isinstance(each, Table) for cell in each]}
    columns = [column for each in blocks if isinstance(each, Table) for column in each.columns]
    in_rows = {each.slot.name for each in columns if each.role == "asked"}
    drawn |= {each.total.name for each in columns if each.total}
    return [
        Cell(label_of(place, exercise, variant), place)
        for place, _ in tally.most_common()
        if place not in drawn and not ("." in place and split_field(place)[0] in in_rows)
    ]


def _without_numbers(table: Table, tally: Tally) -> Table:
    """Each student had their own, and some may have had more rows."""
    columns = [each for each in table.columns if each.role == "asked" or each.total]
    for column in columns:
        column.slot.printed = []
    places = [split_field(field) for field in tally]
    rows = [row or 0 for step, row in places if step in table.steps]
    return Table(columns, max([table.rows, *rows]))
