"""Listings, mending a line, and editing the data to run it again."""

import pytest

from rungwise.bank.checking import check_exercise
from rungwise.bank.faults import BankError
from rungwise.text.code import highlighted
from tests.helpers import exercise_from

SUMMING = """
    steps: {total: sum(y) + extra}
    original: {y: [1, -2.5, 3], extra: 0}
    parts:
      - id: only
        listing:
          code: |
            y = [<<y>>]
            print(f"{sum(y) + <<extra>>:z.2f}")
          prints: <<fixed(total, 2)>>
"""
MEND = """
          marked: 2
        mend:
          count: {text: print(len(y)), prints: <<count(y)>>, right: yes}
          call: {text: y(), prints: "TypeError: 'list' object is not callable", why: It is a list.}
"""
RERUN = """
        rerun: {edit: y, goal: total = 10, answer: '[2, 3, 5]', why: Aim for ten.}
"""
RERUN_ONE = """
        rerun: {edit: extra, goal: total = 10, answer: 8.5, why: Aim for ten.}
"""


def mark(kind, text):
    exercise = exercise_from(SUMMING + kind)
    return exercise.mark(exercise.draw(0), {"only": text}).marks["only"]


def test_a_listing_writes_numbers_as_python_does_and_keeps_its_output_until_solved():
    exercise = exercise_from(SUMMING + MEND)
    listing, values = exercise.parts[0].listing, exercise.draw(0).values
    assert listing.shown(values, solved=False).code.startswith("y = [1, -2.5, 3]\n")
    assert listing.shown(values, solved=False).output == ""
    assert listing.shown(values, solved=True).output == "1.50"


def test_the_marked_line_is_counted_through_blank_lines_and_code_is_escaped():
    rows = highlighted('\na\n\nb = "<i>"', 4).split('class="row">')
    assert len(rows) == 5
    assert rows[3].endswith("<mark ")
    assert "&lt;i&gt;" in rows[4]


def test_each_replacement_shows_its_own_output():
    assert mark(MEND, "count").verdict == "right"
    wrong = mark(MEND, "call")
    assert wrong.verdict == "wrong"
    assert wrong.message.startswith("With this line, it prints:")
    assert "TypeError: 'list' object" in wrong.message
    assert wrong.message.endswith("It is a list.")


@pytest.mark.parametrize("marked", [0, 3])
def test_mending_needs_a_marked_line(marked):
    with pytest.raises(BankError, match="marked"):
        exercise_from(SUMMING + MEND.replace("marked: 2", f"marked: {marked}"))


@pytest.mark.parametrize(
    "text",
    ["2, 3, 5", "2 3 5", "[2,3,5,]", "y = [2, 3, 5]", "y = np.array([2, 3, 5])", "+12., −2.5, .5"],
)
def test_a_list_may_be_typed_or_copied_from_the_listing(text):
    right = mark(RERUN, text)
    assert right.verdict == "right"
    assert "10.00" in right.message


def test_a_miss_shows_the_new_output_and_why():
    wrong = mark(RERUN, "1, 1, 1")
    assert wrong.verdict == "wrong"
    assert wrong.message == "With this edit, it prints:  \n`` 3.00 ``  \nAim for ten."


@pytest.mark.parametrize(
    ("kind", "text", "says"),
    [
        (RERUN, "1", "it needs 3 numbers, and has 1"),
        (RERUN, "[]", "it needs 3 numbers, and has 0"),
        (RERUN_ONE, "1, 2", "it needs one number, and has 2"),
        (RERUN, "1, 2, x", "“x” is not a number"),
        (RERUN, "1, 2, 1234567", "up to 6 digits"),
        (RERUN, "1, 2, print(3)", "is not a number"),
    ],
)
def test_anything_but_the_right_count_of_numbers_is_unreadable(kind, text, says):
    unread = mark(kind, text)
    assert unread.verdict == "unreadable"
    assert says in unread.message


def test_data_on_which_the_output_is_undefined_do_not_meet_the_goal():
    exercise = exercise_from((SUMMING + RERUN).replace("sum(y) + extra}", "20 / first(y)}"))
    assert not exercise.mark(exercise.draw(0), {"only": "0, 1, 2"}).solved


@pytest.mark.parametrize(("kind", "line"), [(RERUN, "y = [2, 3, 5]"), (RERUN_ONE, "extra = 8.5")])
def test_the_solution_is_a_line_of_python(kind, line):
    exercise = exercise_from(SUMMING + kind)
    assert f"`{line}`" in exercise.parts[0].worked(exercise.draw(0)).markdown


def test_a_goal_that_is_met_from_the_start_is_a_fault():
    exercise = exercise_from(SUMMING + RERUN.replace("total = 10", "total > 0"))
    assert "before any edit" in check_exercise(exercise, 1)[0].message
