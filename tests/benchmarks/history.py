"""Pages for a student with a long history, made through the same code as a real one."""

import random
import tempfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import httpx2

from rungwise.accounts.logins import enrol, new_token
from rungwise.learning.attempts.attempt import Submission
from rungwise.learning.attempts.library import Library
from rungwise.learning.memory import Moment
from rungwise.learning.practice import Practice
from rungwise.learning.recall import reviews
from rungwise.store.database import Database, utc_now
from tests.benchmarks.timing import typical
from tests.helpers import BANK
from tests.server import Server


def study(connection, token, attempts):
    dice, library = random.Random(1), Library(connection, BANK)
    person, exercises = enrol(connection, token, utc_now()), list(BANK.exercises.values())
    for count in range(attempts):
        now = Moment.where(utc_now() - timedelta(hours=attempts - count), "")
        exercise = dice.choice(exercises)
        practice = Practice(connection, library, person, exercise, now, exercise.id)
        attempt = practice.open(str(count + 1))
        answers = practice.exercise.solve(attempt.variant)
        field = dice.choice(list(answers))
        practice.submit(
            attempt, Submission(checks={field: f"-({answers[field]})"} if count % 3 else {})
        )
        practice.submit(attempt, Submission(checks=answers))
        card = dice.choice(list(BANK.cards))
        reviews.review(connection, person, card, dice.choice(list(reviews.Outcome)[1:]), now)


def measure():
    token = new_token()
    with tempfile.TemporaryDirectory() as folder:
        with closing(Database(Path(folder))) as database:
            database.write_now(study, token, 2000)
        with (
            Server(Path(folder)) as server,
            httpx2.Client(cookies={"rungwise": token}, trust_env=False) as client,
        ):
            for page in ["/progress", "/recall", "/"]:
                yield (
                    f"page {page}, after 2,000 attempts",
                    typical(client.get, [(server.address + page,)] * 50),
                )
