"""In any exercise, working from the givens as they are shown is right."""

import pytest

from rungwise.bank.exchange import given_from_json
from rungwise.learning.exhibits import data_of
from tests.helpers import exercise_from, verdicts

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
