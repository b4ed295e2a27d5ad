"""Every exercise, in each of the ways in which it can be met."""

from pathlib import Path

import pytest

from rungwise.bank.loading import load_bank
from rungwise.bank.scaffolds import scaffolds_of
from rungwise.parts.page_hints import RUNGS, hints_towards, next_step
from rungwise.text.markdown import tex_faults
from tests.helpers import BANK

EXAMPLE = load_bank(Path(__file__).parents[2] / "examples" / "chi-square")
WAYS = {
    f"{exercise.id}-{scaffold}": way
    for exercise in [*BANK.exercises.values(), *EXAMPLE.exercises.values()]
    for scaffold, way in scaffolds_of(exercise).items()
}
PAGES = [name for name, way in WAYS.items() if way.pages]
VARIANTS = [0, 7]


@pytest.mark.parametrize("name", WAYS)
def test_its_own_answers_solve_it_and_an_empty_sheet_earns_nothing(name):
    exercise = WAYS[name]
    for variant in map(exercise.draw, VARIANTS):
        result = exercise.mark(variant, exercise.solve(variant))
        assert (result.solved, result.score) == (True, 1)
        assert exercise.mark(variant, {}).score == 0


@pytest.mark.parametrize("name", PAGES)
def test_each_hint_renders_as_the_page_fills(name):
    exercise = WAYS[name]
    [(part, _)] = exercise.pages
    for variant in map(exercise.draw, VARIANTS):
        lines = part.solve(variant)[part.id].splitlines()
        for written in range(len(lines) + 1):
            marked = exercise.mark(variant, {part.id: "\n".join(lines[:written])}).parts[part.id]
            page = marked.page
            step = next_step(page, part.page, is_blind=False)
            assert (step is None) == marked.solved, lines[:written]
            if step:
                hints = [text for _, text in hints_towards(step, len(RUNGS), page, variant)]
                assert len(hints) == len(RUNGS)
                assert all(hints)
                assert [fault for text in hints for fault in tex_faults(text)] == []
