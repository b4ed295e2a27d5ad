"""Whole pages, by simulated students and from written-out solutions."""

import random
from pathlib import Path

import pytest
import yaml

from tests.helpers import sample
from tests.pages import writers
from tests.pages.pages import ANYTHING, mark_page, wrong_lines

SOLUTIONS = yaml.safe_load(Path(__file__).with_name("solutions.yaml").read_text(encoding="utf-8"))


def simulated(count, slip):
    for seed in range(count):
        dice = random.Random(seed)
        x, y = writers.data(dice)
        page = writers.write(dice, x, y, slip)
        yield page, mark_page(page.lines, x, y)


def test_no_honest_page_has_a_wrong_line_and_nearly_all_are_solved():
    pages = list(simulated(sample(600, 200), slip=False))
    assert [page.lines for page, result in pages if wrong_lines(result)] == []
    assert sum(result.solved for _, result in pages) >= 0.95 * len(pages)
    assert len({page.route for page, _ in pages}) >= 8
    assert len({page.notation for page, _ in pages}) >= 12


def test_one_slip_makes_its_own_line_wrong_and_no_other():
    pages = list(simulated(sample(600, 200), slip=True))
    found = [wrong_lines(result) == [page.slip_at + 1] for page, result in pages]
    assert sum(found) >= 0.97 * len(pages)


@pytest.mark.parametrize("solution", SOLUTIONS, ids=lambda each: each["name"])
def test_a_written_solution_is_blamed_for_its_slip_alone(solution):
    result = mark_page(solution["working"].split("\n"), solution["x"], solution["y"], ANYTHING)
    assert wrong_lines(result) == ([solution["slip"]] if "slip" in solution else [])
