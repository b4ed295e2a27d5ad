"""All that the class page says in answer to: what should I reteach tomorrow?"""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from rungwise.learning.attempts.library import Library
from rungwise.learning.mastery.standings import Mastery
from rungwise.store.class_tables import Seat
from rungwise.teaching.assignments.visible_work import Scope
from rungwise.teaching.classes.seats import head_count, seats_of
from rungwise.teaching.grades import queries, written
from rungwise.teaching.grades.grading import Grades
from rungwise.teaching.reports import heat, insight

SKILLS_SHOWN = 8


@dataclass
class Briefing:
    head_count: tuple[int, int]
    to_mark: int
    to_answer: int
    titles: dict[str, str]  # of exercises, by id
    mistakes: list[insight.Common]
    tallies: dict[str, heat.Tally]
    heat_map: heat.HeatMap | None
    stuck: list[insight.Stuck]
    holds: list[insight.Hold]
    seats: list[Seat]  # a page of them
    masteries: dict[tuple[int, str], Mastery]
    grades: Grades


def briefing(
    connection: Connection, library: Library, scope: Scope, exercise: str, page: int, now: datetime
) -> Briefing:
    course, sections = scope.course, scope.sections
    seats = seats_of(connection, course, page, sections=sections)
    tallies = heat.first_errors(connection, scope)
    titles = {name: each.title for name, each in scope.catalogue.items()}
    return Briefing(
        head_count(connection, course, sections),
        written.count_waiting(connection, course, now, sections),
        queries.count_waiting(connection, course, sections),
        titles,
        insight.commonest(connection, library, scope),
        tallies,
        heat.chosen_map(connection, library, scope, tallies, exercise),
        insight.stuck(connection, scope),
        insight.holds(connection, scope, library.bank.skills.keys() | titles)[:SKILLS_SHOWN],
        seats,
        insight.masteries_of(connection, seats),
        Grades(connection, course, seats, now),
    )
