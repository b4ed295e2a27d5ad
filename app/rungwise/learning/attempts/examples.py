"""A worked example: the same exercise on numbers that give none of the student's answers away."""

from functools import lru_cache

from rungwise.bank.exercise import Exercise
from rungwise.parts.variant import Variant

CANDIDATES = 12


def has_example(exercise: Exercise) -> bool:
    return bool(exercise.file.example and exercise.sheet.asked and exercise.file.vary)


def example_for(exercise: Exercise, variant: Variant) -> Variant:
    def answers_shared(other: Variant) -> int:
        return sum(other.values[name] == variant.values[name] for name in exercise.sheet.asked)

    return min(_candidates(exercise), key=answers_shared)


@lru_cache(maxsize=256)
def _candidates(exercise: Exercise) -> list[Variant]:
    # These seeds are not numbers, so no student is ever set the same variant.
    return [exercise.draw(f"example {count}") for count in range(CANDIDATES)]
