"""In any exercise, working from the givens as they are shown is right."""

import pytest

from rungwise.bank.json_values import given_from_json
from rungwise.learning.views.exhibits import data_of
from rungwise.parts.worked import worked_steps
from rungwise.text.prose import Prose
from tests.helpers import WHOLE_FIT, exercise_from, verdicts

SCALED = """
    original: {a: 1, x: [1, 2]}
    steps: {scaled: 1000 * (a + sum(x) - 1)}
    parts: [{id: scale, ask: [scaled]}]
"""


@pytest.mark.parametrize(
    ("a", "x", "shown", "answer"),
    [
        ("0", ["1.00001234", "-0.0000000123"], ["1.00001234", "−0.0000000123"], "0.0123277"),
        ("0", ["1/3", "5/7"], ["0.3333", "0.7143"], "47.600"),
        ("0.12345678", ["0.5", "0.5"], ["0.5", "0.5"], "123.500"),  # prose has a as 0.1235
    ],
)
def test_what_is_shown_is_what_is_marked(a, x, shown, answer):
    exercise = exercise_from(SCALED)
    variant = exercise.variant(given_from_json({"a": a, "x": x}), {})
    assert variant.printed("x") == shown
    assert [column.cells for column in data_of(exercise, variant)] == [shown]
    assert verdicts(exercise.mark(variant, {"scaled": answer})) == {"scaled": "right"}
    assert verdicts(exercise.mark(variant, {"scaled": "0.000"})) == {"scaled": "wrong"}


def test_prose_and_the_worked_solution_keep_the_digits_too():
    given = {"x": ["51.5073509", "51.5074123", "51.5073001"], "y": ["1", "2", "4"]}
    variant = WHOLE_FIT.variant(given_from_json(given), {})
    for source in ["<<x>>", "$<<x>>$", "`<<x>>`"]:
        assert "51.5074123" in Prose(source).fill(variant.values)
    assert worked_steps(["dx"], variant)[0].lines[1].startswith("51.5073509 - 51.5073544 ")
