import random
from collections import Counter
from fractions import Fraction
from statistics import median

import pytest

from rungwise.bank.json_values import by_field
from tests.helpers import BANK, WHOLE_FIT, exercise_from, fields_marked, mark_fit, sample
from tests.students import HABITS, to_places, untidy_data, work
from tests.wrong_methods import WRONG_METHODS

X, Y = [1, 3, 4, 8], [12, 31, 47, 70]


def drawn(number):
    variant = WHOLE_FIT.draw(number)
    return variant, [[int(cell) for cell in variant.given[name]] for name in "xy"]


def test_the_worksheet_lists_the_same_wrong_methods():
    listed = {(step.name, each.id) for step in WHOLE_FIT.sheet.route for each in step.mistakes}
    assert listed == set(WRONG_METHODS)
    assert all(each.card in BANK.cards for each in WHOLE_FIT.mistakes.values())


@pytest.mark.parametrize("habit", ["4 places", "3 figures"])
def test_one_listed_mistake_is_blamed_alone_and_named(habit):
    dice, seen = random.Random(habit), Counter()
    for number in range(1, sample(41, 16)):
        variant, (x, y) = drawn(number)
        for (step, mistake), method in WRONG_METHODS.items():
            if work(x, y, instead={step: method})[step] == work(x, y)[step]:
                assert mistake in ("sum-ignores-signs", "sxy-made-positive", "median-for-mean")
                continue
            entries = work(x, y, HABITS[habit], lambda: dice.random() < 0.5, {step: method})
            result = WHOLE_FIT.mark(variant, by_field(entries))
            wrong = fields_marked(result, "wrong")
            seen["sheets"] += 1
            seen["blamed"] += {field.partition(".")[0] for field in wrong} == {step}
            seen["named"] += {result.marks[field].mistakes[:1] for field in wrong} == {(mistake,)}
    print(dict(seen))
    assert seen["blamed"] >= 0.995 * seen["sheets"]
    assert seen["named"] >= 0.97 * seen["sheets"]


def swap_digits(text):
    at = next(
        (i for i in range(len(text) - 1) if text[i : i + 2].isdigit() and text[i] != text[i + 1]),
        None,
    )
    return text if at is None else text[:at] + text[at + 1] + text[at] + text[at + 2 :]


def slips(entries, dice):
    """(slip, field, text), made from the student's own sheet."""
    write, cells = to_places(4), {field: Fraction(text) for field, text in entries.items()}
    for field, value in cells.items():
        yield "sign", field, write(-value)
        yield "decimal-point", field, to_places(6)(value * dice.choice([10, Fraction(1, 10), 100]))
        yield "digits-swapped", field, swap_digits(entries[field])
        step, _, row = field.partition(".")
        if row and row != "1":
            yield "wrong-row", field, entries[f"{step}.{int(row) - 1}"]
    for total, column in {"sxy": "dxdy", "sxx": "dx2", "rss": "residual2", "tss": "dy2"}.items():
        term = cells[f"{column}.{dice.randint(1, 5)}"]
        yield "row-missed", total, write(cells[total] - term)
        yield "row-twice", total, write(cells[total] + term)
    yield "operands-swapped", "intercept", write(cells["slope"] * cells["x_mean"] - cells["y_mean"])
    yield "operands-swapped", "r2", write(1 - cells["tss"] / cells["rss"])
    yield "wrong-operator", "slope", write(cells["sxy"] * cells["sxx"])
    yield "wrong-operator", "dxdy.1", write(cells["dx.1"] - cells["dy.1"])
    yield "wrong-operator", "r2", write(1 + cells["rss"] / cells["tss"])


def test_unlisted_slips_are_diagnosed():
    dice, seen = random.Random(1), Counter()
    for number in range(1, 16):
        variant, (x, y) = drawn(number)
        entries = by_field(work(x, y, HABITS["drops zeros"] if number % 2 else to_places(4)))
        for slip, field, text in slips(entries, dice):
            mark = WHOLE_FIT.mark(variant, entries | {field: text}).marks[field]
            if mark.verdict == "wrong":
                seen.update(slips=1, diagnosed=bool(mark.mistakes), as_made=slip in mark.mistakes)
    print(dict(seen))
    assert seen["diagnosed"] >= 0.98 * seen["slips"] > 2000
    assert seen["as_made"] >= 0.9 * seen["slips"]


def test_a_random_wrong_number_is_seldom_explained():
    dice, seen = random.Random(2), Counter()
    for number in range(1, 41):
        variant, (x, y) = drawn(number)
        entries = by_field(work(x, y))
        for field, text in entries.items():
            value = float(Fraction(text))
            guess = f"{value + dice.uniform(-1, 1) * max(abs(value), 1):.2f}"
            mark = WHOLE_FIT.mark(variant, entries | {field: guess}).marks[field]
            seen.update(wrong=mark.verdict == "wrong", explained=bool(mark.mistakes))
    print(dict(seen))
    assert seen["explained"] < 0.05 * seen["wrong"]


def test_a_mistake_is_recognised_on_top_of_an_earlier_slip():
    instead = {"x_mean": lambda w: median(w.x), "slope": lambda w: w.sxx / w.sxy}
    marks = mark_fit(X, Y, work(X, Y, to_places(4), instead=instead)).marks
    assert (marks["x_mean"].mistakes, marks["slope"].mistakes) == (
        ("median-for-mean",),
        ("slope-inverted",),
    )


def test_a_column_is_judged_as_a_whole_before_its_cells():
    def mistakes_in_first_row(column):
        return mark_fit(X, Y, {"dx": column}).marks["dx.1"].mistakes

    assert mistakes_in_first_row(["3", "1", "0", "-4"]) == ("deviation-reversed",)
    assert mistakes_in_first_row(["3", "1", "0", "4"]) == ("deviation-absolute",)
    assert mistakes_in_first_row(["3", "-1", "0", "4"])[0] == "sign"
    assert mistakes_in_first_row(["3"]) == ("deviation-reversed", "deviation-absolute")


def test_a_small_whole_number_gets_a_question():
    assert mark_fit(X, Y, {"x_mean": "-4"}).marks["x_mean"].message.endswith("?")
    assert mark_fit(X, Y, {"y_mean": "-40"}).marks["y_mean"].message == "A sign has gone astray."


def test_a_coarse_match_is_no_diagnosis():
    assert mark_fit(X, Y, {"x_mean": "5.33"}).marks["x_mean"].mistakes == ("mean-over-n-minus-1",)
    assert mark_fit(X, Y, {"x_mean": "5.3"}).marks["x_mean"].mistakes == ()


@pytest.mark.parametrize(
    ("entries", "field", "words"),
    [
        ({"sxx": "-7.31"}, "sxx", "never be negative"),
        ({"r2": "1.37"}, "r2", "never be above 1"),
        ({"rss": "9000", "r2": "1 - 9000/1814"}, "r2", "never be negative"),
    ],
)
def test_an_impossible_value_is_called_that(entries, field, words):
    assert words in mark_fit(X, Y, entries).marks[field].message


def test_a_variant_that_no_draw_can_tell_apart_is_a_fault():
    exercise = exercise_from("""
        steps: {double: {is: 2 * v, mistakes: {added: v + v}}}
        mistakes: {added: {says: You added.}}
        original: {v: 1}
        vary: {v: 'integer(1, 9)'}
        ask: [double]
    """)
    with pytest.raises(ValueError, match="`exempt` can waive"):
        exercise.draw(1)


def test_one_mistake_is_blamed_alone_on_untidy_data_too():
    dice = random.Random(6)
    for _ in range(40):
        x, y = untidy_data(dice, rows=6)
        step = dice.choice(["intercept", "fitted", "residual"])
        method = next(each for (name, _), each in WRONG_METHODS.items() if name == step)
        wrong = fields_marked(
            mark_fit(x, y, work(x, y, to_places(4), instead={step: method})), "wrong"
        )
        assert {field.partition(".")[0] for field in wrong} == {step}


def test_zero_for_zero_over_zero_is_not_taken_for_another_method():
    marks = mark_fit([4, 4, 4], [1, 2, 6], {"sxy": "0", "sxx": "0", "slope": "0"}).marks
    assert marks["slope"].mistakes == ("has-no-value",)


def test_zeros_are_not_called_a_misplaced_decimal_point():
    entries = {"x_mean": "3", "dx": ["0", "0", "1", "2"]}
    marks = mark_fit([1, 2, 4, 5], [1, 3, 4, 6], entries).marks
    assert [(marks[cell].verdict, marks[cell].mistakes) for cell in ("dx.1", "dx.2")] == [
        ("wrong", ())
    ] * 2


def test_a_listed_mistake_is_named_in_one_cell_too():
    seen = Counter()
    for number in range(1, 16):
        variant, (x, y) = drawn(number)
        sound = by_field(work(x, y))
        for (step, mistake), method in WRONG_METHODS.items():
            for field, text in by_field(work(x, y, instead={step: method})).items():
                if field.startswith(f"{step}.") and text != sound[field]:
                    mark = WHOLE_FIT.mark(variant, sound | {field: text}).marks[field]
                    seen.update(cells=1, named=mistake in mark.mistakes)
    assert seen["named"] >= 0.97 * seen["cells"] > 1000


def test_one_doubled_square_is_called_that():
    mark = mark_fit(X, Y, {"dy2": ["784", "81", "49", "60"]}).marks["dy2.4"]
    assert (mark.mistakes, "You doubled" in mark.message) == (("doubled-not-squared",), True)


def test_no_sign_goes_astray_where_there_are_none():
    x, y = [1, 4, 5, 7, 8], [1, 2, 3, 4, 5]
    assert mark_fit(x, y, {"x_mean": "3"}).marks["x_mean"].mistakes == ()
    assert "sign" in mark_fit([-5, 4, 5, 7, 9], y, {"x_mean": "6"}).marks["x_mean"].mistakes


def test_nobody_divides_where_they_meant_to_subtract():
    assert mark_fit(X, Y, {"dy": ["0.3"]}).marks["dy.1"].mistakes == ()  # 12 / 40


def test_a_rounding_after_a_slip_leaves_the_blame_where_it_is():
    # Sxy is 211 and Sxx is 26. With 27 for Sxx, the slope is 7.8148.
    marks = mark_fit(X, Y, {"sxx": "27", "slope": "7.8", "intercept": "8.8"}).marks
    assert [(marks[step].verdict, marks[step].cause) for step in ("slope", "intercept")] == [
        ("carried", "sxx")
    ] * 2


def test_the_ratio_of_the_means_is_not_called_a_fit_through_the_origin():
    message = mark_fit(X, Y, {"slope": "10"}).marks["slope"].message
    assert "joins the origin to the point of means" in message
