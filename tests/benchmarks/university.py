"""A class with a term's work behind it. A few students are simulated, and the rest are copies."""

import random
from datetime import timedelta

from sqlalchemy import func, insert, select
from sqlmodel import SQLModel

from rungwise.accounts import logins, people
from rungwise.learning.attempts.assigned import HAND_IN
from rungwise.learning.attempts.attempt import Submission
from rungwise.learning.attempts.library import Library
from rungwise.learning.memory import Moment
from rungwise.learning.practice import Practice
from rungwise.store.database import utc_now
from rungwise.teaching.assignments import planning
from rungwise.teaching.assignments.catalogue import catalogue_of
from rungwise.teaching.assignments.sheets import sheet_for
from rungwise.teaching.assignments.task_choices import EXERCISE
from rungwise.teaching.classes import courses, instructors, seats
from rungwise.teaching.grades import written
from tests.helpers import BANK, WHOLE_FIT

SIMULATED = 20
TASKS, PRACTISED = 30, 20  # 50 attempts in all
WORK = ["attempt", "event", "written", "skill", "evidence", "slip"]
TABLES = SQLModel.metadata.tables


def token_of(name):
    return name.replace(" ", "-").ljust(43, "_")


def new_account(connection, name):
    person = logins.enrol(connection, token_of(name), utc_now())
    naming = TABLES["person"].update().where(TABLES["person"].c.id == person)
    connection.execute(naming, {"name": name, "name_key": name.lower(), "password": ""})
    return people.account_of(connection, person)


def furnish(connection, students, busy, each_week=3, weeks_to_come=2, copied=WORK):
    """The instructor is "Teacher", and the students are "Student 1" and so on."""
    dice, library = random.Random(1), Library(connection, BANK)
    logins.site_secret(connection)
    teacher = new_account(connection, "Teacher").person
    instructors.appoint(connection, teacher, utc_now())
    course = courses.start(connection, teacher, "Statistics 101", "UTC")
    catalogue = catalogue_of(connection, library, course.id)
    weeks = TASKS // each_week
    for week in range(weeks + weeks_to_come):
        others = dice.sample(sorted(catalogue.keys() - {WHOLE_FIT.id}), each_week - 1)
        names = [WHOLE_FIT.id, *others * (week < weeks)]
        form = planning.blank_form(course, utc_now()) | {"title": f"Week {week + 1}"}
        form |= {EXERCISE + name: "on" for name in names}
        planning.save(connection, course, None, form, library, utc_now())
    for number in range(1, students + 1):
        account = new_account(connection, f"Student {number}")
        seats.add(connection, course.id, account.person, name=account.name, number=str(number))
        if number <= min(busy, SIMULATED):
            study(connection, library, account.person, dice)
    for copy in range(1, busy // SIMULATED):
        copy_work(connection, teacher, copy, copied)
    return connection.scalar(select(func.count()).select_from(TABLES["event"]))


def study(connection, library, person, dice):
    for count in range(1, TASKS + PRACTISED + 1):
        now = Moment.where(utc_now() - timedelta(hours=100 - count), "")
        if count <= TASKS:
            practice, seed, _ = sheet_for(connection, library, person, count, now)
        else:
            exercise = dice.choice([WHOLE_FIT] * 30 + list(BANK.exercises.values()))
            practice = Practice(connection, library, person, exercise, now, exercise.id)
            seed = str(person * 100 + count)
        attempt = practice.open(seed)
        answers = practice.exercise.solve(attempt.variant)
        field = dice.choice(list(answers))
        slips = [{field: f"-{times}*({answers[field]})"} for times in range(1, dice.randint(1, 4))]
        essays = {each.id: "My reasons." for each in practice.exercise.parts if not each.is_marked}
        work = [Submission(checks=each) for each in slips]
        work += [Submission(checks=answers | essays, move=HAND_IN)] * (dice.random() < 0.9)
        for submission in work or [Submission(checks={field: answers[field]})]:
            events = practice.submit(attempt, submission)
            if practice.task:
                written.note(connection, attempt, events, now.at)


def copy_work(connection, teacher, copy, copied):
    attempts = SIMULATED * (TASKS + PRACTISED)
    shifts = {"person": SIMULATED * copy, "attempt": attempts * copy}
    for name in copied:
        table = TABLES[name]
        moved = shifts | {"id": shifts["attempt"]}
        columns = [each for each in table.c if each.name != "id" or name == "attempt"]
        values = [each + moved[each.name] if each.name in moved else each for each in columns]
        simulated = (
            table.c.person <= teacher + SIMULATED
            if "person" in table.c
            else table.c.attempt <= attempts
        )
        connection.execute(insert(table).from_select(columns, select(*values).where(simulated)))
