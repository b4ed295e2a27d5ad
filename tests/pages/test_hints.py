"""A hint offers the next step on the student's own route."""

import pytest

from rungwise.parts.page_hints import next_step
from tests.pages.pages import mark_page


def step_after(lines, is_blind=False):
    step = next_step(mark_page(lines).parts["page"].page, ["slope", "intercept"], is_blind)
    return step and (step.step, step.slip)


@pytest.mark.parametrize(
    ("lines", "step"),
    [
        (["x̄ = 3", "ȳ = 4"], "sxy"),
        (["Σx = 15", "Σy = 20", "Σxy = 66", "Σx² = 55"], "slope"),
        (["cov(x, y) = 1.5", "var(x) = 2.5"], "slope"),
        (["Sxy = 6", "Sxx = 10", "b = 0.6", "x̄ = 3", "ȳ = 4"], "intercept"),
    ],
)
def test_it_goes_on_from_what_they_have(lines, step):
    assert step_after(lines) == (step, 0)


def test_it_goes_back_to_a_slip_unless_verdicts_are_withheld():
    lines = ["x̄ = 3, ȳ = 4", "Sxy = 6, Sxx = 10", "b = 10/6"]
    assert (step_after(lines), step_after(lines, is_blind=True)) == (("slope", 3), ("intercept", 0))


def test_there_is_none_once_the_results_are_right():
    assert step_after(["y = 2.2 + 0.6x"]) is None
