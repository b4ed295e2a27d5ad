import random
from collections import Counter
from fractions import Fraction

import pytest

from rungwise.bank.json_values import by_field
from tests.helpers import exercise_from, fields_marked, mark_fit, sample, verdicts
from tests.students import HABITS, METHOD, to_places, untidy_data, work

X, Y = [0, 1, 2, 3], [1, 3, 4, 6]


def test_one_slip_is_one_wrong_and_the_rest_follows():
    result = mark_fit(X, Y, work(X, Y, instead={"y_mean": lambda w: Fraction(3)}))
    assert fields_marked(result, "wrong") == ["y_mean"]
    assert set(verdicts(result).values()) == {"wrong", "carried", "right"}
    assert {result.marks[field].cause for field in fields_marked(result, "carried")} == {"y_mean"}
    assert result.score == pytest.approx(17 / 18)
    assert not result.solved


def test_a_slip_in_one_row_is_blamed_for_that_row_alone():
    entries = {"dx": ["-1.5", "-5", "7", "1.5"], "dx2": ["2.25", "25", "49", "2.25"]}
    marks = mark_fit(X, Y, entries).marks
    assert [marks[f"dx2.{row}"].cause for row in (1, 2, 3, 4)] == ["", "dx.2", "dx.3", ""]


def test_a_blank_step_passes_on_what_the_earlier_entries_give():
    assert verdicts(mark_fit(X, Y, {"sxx": "4", "intercept": "0.5"}))["intercept"] == "carried"


def test_the_true_value_is_right_even_after_a_slip():
    assert verdicts(mark_fit(X, Y, {"sxx": "4", "slope": "1.6"}))["slope"] == "right"


def test_a_coarse_rounding_is_rough_and_earns_half():
    result = mark_fit([1, 2, 4], [2, 3, 7], {"x_mean": "2.3", "dx": ["-1.3", "-0.3", "1.7"]})
    assert list(verdicts(result).values()) == ["rough", "carried", "carried", "carried"]
    assert result.score == pytest.approx(1.5 / 18)


def test_the_places_for_a_columns_largest_cell_suffice_for_all():
    x, y = [1, 20, 40], [2, 3, 7]
    assert set(verdicts(mark_fit(x, y, {"dx": ["-19.3", "-0.3", "19.7"]})).values()) == {"right"}


def test_a_result_moved_by_accepted_rounding_is_right_with_a_note():
    # The slope is 12/7 and the mean of x is 7/3, so the intercept is exactly 10.
    mark = mark_fit([1, 2, 4], [12, 13, 17], {"slope": "1.71", "intercept": "10.01"}).marks
    assert mark["intercept"].verdict == "right"
    assert "it is 10." in mark["intercept"].message


def test_drift_names_the_entry_that_needs_more_digits():
    x, y = [101, 102, 104], [172, 173, 177]
    marks = mark_fit(x, y, {"x_mean": "102.3333", "slope": "1.71", "intercept": "-0.99"}).marks
    assert (marks["intercept"].verdict, marks["intercept"].cause) == ("rough", "slope")


def test_undefined_is_right_where_the_truth_is_undefined():
    assert verdicts(mark_fit([2, 2, 2], [1, 2, 4], {"slope": "0/0"})) == {"slope": "right"}
    assert verdicts(mark_fit([2, 2, 2], [1, 2, 4], {"slope": "0"})) == {"slope": "wrong"}
    assert verdicts(mark_fit([1, 2, 3], [4, 4, 4], {"r2": "undefined"})) == {"r2": "right"}
    assert verdicts(mark_fit(X, Y, {"slope": "undefined"})) == {"slope": "wrong"}


def test_undefined_is_carried_where_only_their_own_entry_makes_it_so():
    mark = mark_fit(X, Y, {"sxx": "0", "slope": "undefined"}).marks["slope"]
    assert (mark.verdict, mark.cause) == ("carried", "sxx")


def test_optional_working_is_marked_but_not_required():
    exercise = exercise_from("steps: {a: 2 + 2, b: a * 3}\nask: [a, b]\noptional: [a]")
    result = exercise.mark(exercise.draw(0), {"a": "5", "b": "12"})
    assert (result.marks["a"].verdict, result.solved, result.score) == ("wrong", True, 1)


def test_a_value_that_the_question_prints_may_be_used_as_printed():
    exercise = exercise_from(
        "original: {x: [1, 2, 3]}\nsteps: {t: x / 3, s: 1000 * first(t)}\ndata: [t]\nask: [s]"
    )
    assert exercise.mark(exercise.draw(0), {"s": "333.300"}).solved


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("reread", [0, 0.5, 1], ids=["from memory", "mixed", "from the page"])
@pytest.mark.parametrize("first_x", [0, 2005])
def test_honest_rounding_is_never_wrong(habit, reread, first_x):
    dice = random.Random(f"{habit} {reread}")
    for _ in range(60):
        x, y = untidy_data(dice, first_x=first_x)
        entries = work(x, y, HABITS[habit], lambda: dice.random() < reread)
        assert fields_marked(mark_fit(x, y, entries), "wrong") == [], (x, y, entries)


def test_a_sheet_worked_to_four_places_is_solved():
    dice = random.Random(4)
    for _ in range(200):
        x, y = untidy_data(dice)
        result = mark_fit(x, y, work(x, y, to_places(4)))
        tiny = [
            each
            for each in fields_marked(result, "rough")
            if "digits:" in result.marks[each].message
        ]
        assert result.solved or tiny, (x, y)
        assert result.score > 0.94


def test_three_per_cent_off_is_always_wrong():
    dice, tried = random.Random(3), 0
    for _ in range(40):
        x, y = untidy_data(dice)
        entries = by_field(work(x, y, to_places(4)))
        for field, text in entries.items():
            if abs(Fraction(text)) >= Fraction(1, 5):
                off = to_places(4)(Fraction(text) * dice.choice([97, 103]) / 100)
                assert mark_fit(x, y, entries | {field: off}).marks[field].verdict == "wrong"
                tried += 1
    assert tried > 1500


def test_a_guessed_r_squared_is_never_right_however_wide_its_range():
    dice, seen = random.Random(5), Counter()
    for _ in range(sample(60, 12)):
        x, y = untidy_data(dice, first_x=2005)
        honest, truth = work(x, y, HABITS["3 figures"]), Fraction(work(x, y)["r2"])
        entries = {step: honest[step] for step in list(METHOD)[:10]}
        for guess in (f"0.{hundredths}" for hundredths in range(10, 100)):
            if abs(Fraction(guess) - truth) >= Fraction(1, 100):
                seen[mark_fit(x, y, entries | {"r2": guess}).marks["r2"].verdict] += 1
    assert seen["right"] == 0
    assert seen["carried"] < seen.total() / 50  # 1.5 guesses in 90 round to their own value


def test_a_sheet_of_one_number_scores_next_to_nothing(exercise):
    variants = [exercise.draw(number) for number in range(sample(30, 8))]

    def scores(filler):
        return [
            exercise.mark(each, dict.fromkeys(exercise.fields(each), filler)).score
            for each in variants
        ]

    assert max(scores("0")) < 0.15
    assert sum(scores("1")) / len(variants) < 0.15
    assert sum(scores("undefined")) / len(variants) < 0.15
