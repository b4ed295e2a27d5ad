"""Real pages, damaged at random. Each must still be marked, and shown."""

import random

from tests.fuzzing.targets import page
from tests.helpers import sample
from tests.pages.test_students import SOLUTIONS

SCRAPS = [
    *"=()[]{}|&^/*-+±√Σ²,.:;%$\\_<>0\t\n ",
    *[
        "undefined",
        "0/0",
        "1e99",
        "^99",
        "x",
        "y",
        "ŷ",
        "n",
        "u = ",
        " is ",
        " to ",
        "mean ",
        "sum(",
    ],
    *["\\frac", "\\bar", "Total", "---", "CI", "t*", "...", "abs(", "ln", "exp(", "y(1)", "| 1 |"],
]


def damaged(dice):
    text = dice.choice(SOLUTIONS)["working"]
    for _ in range(dice.randint(1, 12)):
        at = dice.randrange(len(text) + 1)
        start = dice.randrange(len(text) + 1)
        scrap = dice.choice([dice.choice(SCRAPS)] * 3 + ["", text[start : start + 12]])
        text = text[:at] + scrap + text[at + dice.choice([0, 0, 1, 5]) :]
    return text


def test_each_line_of_a_damaged_page_has_a_verdict():
    for seed in range(sample(400, 150)):
        text = damaged(random.Random(seed))
        assert len(page(text)) == text.count("\n") + 1, seed
