"""Marking a page on any data. The usual data are those of `X` and `Y`."""

from textwrap import dedent

from rungwise.bank.json_values import given_from_json
from tests.helpers import BANK

# By hand: Σx = 15, Σy = 20, Σxy = 66, Σx² = 55, Σy² = 86, so Sxy = 6, Sxx = 10 and Syy = 6.
# The line is y = 2.2 + 0.6x, with RSS = 2.4, R² = 0.6, s = 0.8944 and SE(b) = 0.2828.
X, Y = [1, 2, 3, 4, 5], [2, 4, 5, 4, 5]
LINE, ANYTHING = "line/blank-page", "own/check"


def mark_page(lines, x=X, y=Y, name=LINE):
    exercise = BANK.everything[name]
    text = dedent(lines).strip("\n") if isinstance(lines, str) else "\n".join(lines)
    given = given_from_json({"x": list(map(str, x)), "y": list(map(str, y))})
    return exercise.mark(exercise.variant({**exercise.original, **given}, {}), {"page": text})


def marks_of(result):
    return [line.mark for line in result.parts["page"].page.lines]


def wrong_lines(result):
    """Counted from 1."""
    return [number for number, mark in enumerate(marks_of(result), 1) if mark.verdict == "wrong"]
