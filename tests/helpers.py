"""Short ways to build and mark an exercise."""

import os
from textwrap import dedent

from rungwise.bank.building import build_exercise
from rungwise.bank.json_values import by_field, given_from_json
from rungwise.bank.loading import load_bank, shelf_for
from rungwise.resources import EXERCISES

BANK = load_bank(EXERCISES)
SHELF = shelf_for(EXERCISES)
WHOLE_FIT = BANK.exercises["line/whole-fit"]
HEAD = "id: test/one\nlevel: 1\ntitle: A test\nprompt: Work it out.\n"


def sample(whole, quick):
    """The size of a long sweep, which is made in full only if WHOLE_SWEEPS is set."""
    return whole if os.environ.get("WHOLE_SWEEPS") else quick


def exercise_from(text):
    return build_exercise((HEAD + dedent(text)).encode(), "one.yaml", SHELF)


def mark_fit(x, y, entries):
    """`line/whole-fit` on any data. A column's entries may be a list."""
    variant = WHOLE_FIT.variant(given_from_json({"x": list(x), "y": list(y)}), {})
    return WHOLE_FIT.mark(variant, by_field(entries))


def verdicts(result):
    return {field: mark.verdict for field, mark in result.marks.items() if mark.verdict != "blank"}


def fields_marked(result, verdict):
    return [field for field, mark in result.marks.items() if mark.verdict == verdict]
