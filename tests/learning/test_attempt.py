from rungwise.learning.attempts.attempt import Attempt, Submission
from rungwise.learning.views.view import View
from tests.helpers import BANK


def start(name):
    exercise = BANK.exercises[f"line/{name}"]
    return Attempt(exercise, "0", exercise.draw(0))


def enter(attempt, entries):
    attempt.submit(Submission(checks=entries))
    return View(attempt)


def test_a_wrong_value_costs_one_try_however_it_is_written():
    attempt = start("fit-four-points")
    for text in ["2.5", "5/2", "oops", "1.5", "2.50", "7"]:
        enter(attempt, {"x_mean": text})
    assert attempt.tries == 2


def test_mending_asks_for_what_followed_to_be_redone_at_no_cost():
    attempt = start("fit-four-points")
    view = enter(attempt, {"x_mean": "2", "dx.1": "-2", "dx2.1": "4", "dx.2": "9"})
    assert list(view.statuses.values()) == ["wrong", "carried", "wrong", "carried"]
    view = enter(attempt, {"x_mean": "1.5", "dx.1": "-2"})
    assert view.statuses == {"x_mean": "right", "dx.1": "redo", "dx.2": "wrong", "dx2.1": "redo"}
    assert attempt.tries == 2


def test_a_draft_is_kept_but_not_judged():
    attempt = start("fit-four-points")
    attempt.submit(Submission(drafts={"x_mean": "1"}))
    view = View(attempt)
    assert (view.texts, view.statuses, attempt.tries) == ({"x_mean": "1"}, {"x_mean": "draft"}, 0)
    assert enter(attempt, {"x_mean": "1"}).statuses == {"x_mean": "wrong"}


def test_a_prediction_is_sealed_until_it_is_tested():
    attempt = start("nudge-a-point")
    assert [part.is_open for part in View(attempt).parts] == [True, False, False, False]
    assert enter(attempt, {"direction": "down"}).parts[1].is_open
    view = enter(attempt, {"direction": "up"})
    assert (view.texts["direction"], view.statuses["direction"]) == ("down", "sealed")
    view = enter(attempt, attempt.exercise.parts[1].solve(attempt.variant))
    assert view.statuses["direction"] == "wrong"
    assert enter(attempt, {"direction": "up"}).statuses["direction"] == "right"


def test_a_part_that_is_not_open_shows_no_verdict_and_uncovers_nothing():
    attempt = start("extrapolation")
    attempt.submit(Submission(checks={"reason": "range"}, uncover="model:own-words"))
    assert (View(attempt).statuses, attempt.state.help) == ({}, {})


def test_a_part_stays_open_after_a_later_slip():
    attempt = start("extrapolation")
    enter(attempt, {"claim": "arithmetic-only"})
    assert enter(attempt, {"claim": "neither"}).parts[2].is_open


def test_solving_after_the_solution_is_solving_with_help():
    peeked, honest = start("predict"), start("predict")
    peeked.submit(Submission(uncover="solution"))
    for attempt in (peeked, honest):
        enter(attempt, {"prediction": "27"})
    honest.submit(Submission(uncover="solution"))
    assert (peeked.standing, honest.standing) == ("helped", "flawless")
