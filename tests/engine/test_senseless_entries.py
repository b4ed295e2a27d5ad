"""Whatever number a student types, the rest of the sheet is still marked."""

import random

import pytest

from rungwise.learning.attempts.attempt import Attempt, Submission
from rungwise.learning.views.view import View
from rungwise.parts.hints import hints_for
from tests.helpers import exercise_from, verdicts

ODD = ["0", "-1", "99", "0.5", "1e29", "-1e29", "1e-29", "undefined"]


@pytest.mark.parametrize("formula", ["at([5, 6, 7], k)", "sum(rows(k))", "rows(k)", "9^k"])
@pytest.mark.parametrize("entry", ["99999", "-1", "2.5", "3"])
def test_an_entry_that_a_later_formula_cannot_use(formula, entry):
    exercise = exercise_from(
        f"original: {{a: 1}}\nsteps: {{k: a + 1, later: '{formula}'}}\nask: [k, later]"
    )
    variant = exercise.draw(0)
    answers = exercise.solve(variant)
    result = exercise.mark(variant, answers | {"k": entry})
    assert verdicts(result) == dict.fromkeys(answers, "right") | {"k": "wrong"}
    hints = dict(hints_for(list(answers)[1], 4, variant, result.working))
    is_looked_up = formula.startswith(("at", "rows"))  # so their numbers would be the value
    assert is_looked_up or "mending first" in hints["With your numbers"]
    assert "The value" in hints


def test_odd_entries_on_every_shipped_sheet(exercise):
    variant, dice = exercise.draw(1), random.Random(exercise.id)
    boxes = list(exercise.mark(variant, {}).working.marks)
    for _ in range(6 if boxes else 0):
        odd = {box: dice.choice(ODD) for box in dice.sample(boxes, min(3, len(boxes)))}
        attempt = Attempt(exercise, "1", variant)
        attempt.submit(Submission(checks=exercise.solve(variant) | odd))
        assert (View(attempt).figure is None) == (exercise.file.plot is None)
        for box in boxes[-3:]:
            assert hints_for(box, 4, variant, attempt.result.working)[-1][0] == "The value"
