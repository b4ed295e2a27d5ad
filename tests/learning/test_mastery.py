"""Simulated learners, over every exercise in the bank."""

import random
from datetime import date, timedelta

from rungwise.learning.attempts.attempt import Attempt, Submission
from rungwise.learning.mastery.evidence import Showing, new_showings
from rungwise.learning.mastery.standings import Mastery
from rungwise.parts.options import Picking
from tests.helpers import BANK, sample

DAY = date(2027, 3, 1)
FOUR = BANK.exercises["line/fit-four-points"]


def showings(exercise, number, *submissions):
    attempt = Attempt(exercise, str(number), exercise.draw(number))
    for submission in submissions:
        attempt.submit(submission)
        attempt.state.shown |= new_showings(attempt)
    return attempt.state.shown


def ever_mastered(exercise, numbers, behaviour):
    masteries, mastered = dict.fromkeys(exercise.skills, Mastery()), set()
    for number in numbers:
        for skill, showing in showings(exercise, number, *behaviour(exercise.draw(number))).items():
            masteries[skill] = masteries[skill].after(showing, DAY)
        mastered |= {skill for skill, mastery in masteries.items() if mastery.is_mastered}
    return mastered


def test_a_solution_reader_masters_nothing(exercise):
    def copy(variant):
        return Submission(uncover="solution"), Submission(checks=exercise.solve(variant))

    assert ever_mastered(exercise, range(6), copy) == set()


def test_a_competent_student_masters_within_four_variants(exercise):
    """Even if their first variant goes wrong from start to finish."""
    turns = iter(range(4))

    def work(variant):
        first = [Submission(checks=dict.fromkeys(exercise.solve(variant), "-77.7"))] * (
            next(turns) == 0
        )
        return *first, Submission(checks=exercise.solve(variant))

    assert ever_mastered(exercise, range(4), work) == set(exercise.skills)


def test_a_guesser_masters_under_five_per_cent():
    dice, mastered, skills = random.Random(1), 0, 0
    for exercise in list(BANK.exercises.values()) * sample(3, 1):

        def guess(variant, exercise=exercise):
            guesses = {field: str(dice.randint(0, 5)) for field in exercise.fields(variant)}
            for part in [each for each in exercise.parts if isinstance(each, Picking)]:
                guesses |= {
                    field: dice.choice(list(part.offered(field, variant))) for field in part.lists
                }
            return [Submission(checks=guesses)]

        mastered += len(ever_mastered(exercise, dice.sample(range(1, 999), 5), guess))
        skills += len(exercise.skills)
    assert mastered < 0.05 * skills


def test_a_mended_rough_entry_counts_and_a_carried_one_does_not():
    rough, mended = Submission(checks={"r2": "0.8"}), Submission(checks={"r2": "0.75"})
    assert showings(BANK.exercises["line/r-squared"], 0, rough, mended) == {"r-squared": "success"}
    assert showings(FOUR, 0, Submission(checks={"sxx": "4", "slope": "2"})) == {
        "sums-of-squares": "slip"
    }


def test_a_skill_counts_once_for_a_variant_and_a_hint_touches_only_its_own():
    answers = Submission(checks=FOUR.solve(FOUR.draw(0)))
    shown = showings(
        FOUR, 0, Submission(uncover="hint:dx.2"), answers, Submission(checks={"slope": "9"})
    )
    assert shown == dict.fromkeys(FOUR.skills, "success") | {"deviations": "aided"}


def test_a_sealed_prediction_shows_nothing_yet():
    assert (
        showings(BANK.exercises["line/nudge-a-point"], 0, Submission(checks={"direction": "down"}))
        == {}
    )


def test_mastery_fades_is_renewed_by_one_problem_and_is_lost_by_a_slip():
    mastery = Mastery()
    for _ in range(3):
        mastery = mastery.after(Showing.SUCCESS, DAY)
    later = DAY + timedelta(days=10)
    assert (mastery.is_fading(DAY), mastery.is_fading(later)) == (False, True)
    assert not mastery.after(Showing.SUCCESS, later).is_fading(later + timedelta(days=10))
    assert mastery.after(Showing.AIDED, later).is_mastered
    assert not mastery.after(Showing.SLIP, later).is_mastered


def test_help_and_then_a_wrong_entry_are_one_failure_and_end_mastery():
    hint, wrong = Submission(uncover="hint:x_mean"), Submission(checks={"x_mean": "-77"})
    assert showings(FOUR, 0, hint, wrong) == {"mean": "aided-slip"}
    for run in (0, 2, 3):
        mastery = Mastery(run).after(Showing.AIDED, DAY).after(Showing.AIDED_SLIP, DAY)
        assert (mastery.run, mastery.slips) == (0, 1)
