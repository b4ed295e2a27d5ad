"""What must hold of every exercise, and of every ladder, in the shipped bank."""

from fractions import Fraction
from statistics import mean

import pytest
from gmpy2 import mpq

from rungwise.bank.checking import check_cards, check_exercise, check_ladder
from rungwise.engine.values import UNDEFINED, cells
from rungwise.engine.worksheet import fields_of
from rungwise.parts.options import Picking
from tests.helpers import BANK, fields_marked
from tests.students import HABITS


def test_every_exercise_checks_clean(exercise):
    assert check_exercise(exercise, 20) == []


def test_a_variant_is_always_the_same(exercise):
    assert exercise.draw(7).given == exercise.draw(7).given


def test_there_are_200_distinct_variants(exercise):
    seen = set()
    for number in range(1, 1500):
        seen.add(str(exercise.draw(number).given))
        if len(seen) == 200:
            break
    assert len(seen) == 200 or not exercise.file.vary


@pytest.mark.parametrize("ladder", BANK.ladders.values(), ids=list(BANK.ladders))
def test_a_ladder_has_every_level_a_primer_and_cards(ladder):
    assert {each.file.level for each in ladder.exercises} == {1, 2, 3, 4, 5}
    assert [f"{ladder.file.id}/{rung}" for rung in ladder.file.rungs] == [
        each.id for each in ladder.exercises
    ]
    assert ladder.file.primer.plot
    assert len(ladder.cards) >= 10
    assert [*check_ladder(ladder), *check_cards(BANK)] == []


@pytest.mark.parametrize("ladder", BANK.ladders.values(), ids=list(BANK.ladders))
@pytest.mark.parametrize("habit", ["longest", "shortest", "second"])
def test_a_habit_of_picking_does_little_better_than_chance(ladder, habit):
    hits, chances = [], []
    for exercise in ladder.exercises:
        for variant in map(exercise.draw, range(12)):
            for part in [each for each in exercise.parts if isinstance(each, Picking)]:
                for field in part.lists:
                    options = list(part.offered(field, variant).values())
                    by_length = sorted(
                        options, key=lambda option: len(option.wording(variant.values))
                    )
                    picked = {
                        "longest": by_length[-1],
                        "shortest": by_length[0],
                        "second": options[1],
                    }[habit]
                    hits.append(picked.is_right(variant.values))
                    chances.append(1 / len(options))
    assert mean(hits) < mean(chances) + 0.1


def work_through(exercise, variant, write, slip_at=None):
    """Each step from the student's own written numbers. At `slip_at`, they go 37% wrong."""
    values, entries = dict(variant.values), {}
    for step in exercise.sheet.route:
        values[step.name] = value = step.formula(values)
        if step.name in exercise.sheet.asked:
            slip = Fraction(137, 100) if step.name == slip_at else 1
            exact = [
                cell if cell is UNDEFINED else Fraction(str(cell)) * slip for cell in cells(value)
            ]
            texts = ["undefined" if cell is UNDEFINED else write(cell) for cell in exact]
            entries.update(zip(fields_of(step.name, value), texts, strict=True))
            written = [
                cell if cell is UNDEFINED else mpq(text)
                for cell, text in zip(exact, texts, strict=True)
            ]
            values[step.name] = tuple(written) if type(value) is tuple else written[0]
    return exercise.mark(variant, entries)


def test_honest_rounding_is_never_wrong_and_one_slip_costs_one_step(exercise):
    for variant in map(exercise.draw, range(6)):
        for habit in ["2 places", "3 figures", "drops zeros"]:
            assert fields_marked(work_through(exercise, variant, HABITS[habit]), "wrong") == []
        for step in exercise.sheet.asked:
            wrong = fields_marked(
                work_through(exercise, variant, HABITS["4 figures"], step), "wrong"
            )
            assert {field.partition(".")[0] for field in wrong} <= {step}
