"""What a student should do next, and why."""

import secrets
from collections.abc import Iterator
from typing import NamedTuple

from rungwise.bank.exercise import Exercise
from rungwise.learning.practice import FRESH_VARIANTS
from rungwise.learning.progress import Progress

REVISION_MINUTES = 20


class Advice(NamedTuple):
    title: str
    address: str
    why: str
    exercise: Exercise | None = None


def fresh_seed() -> int:
    return secrets.randbelow(FRESH_VARIANTS) + 1


def next_step(progress: Progress) -> Advice | None:
    return next(_in_order_of_use(progress), None)


def _in_order_of_use(progress: Progress) -> Iterator[Advice]:
    cards = [name for name in progress.deck.overdue if name.partition("/")[0] in progress.chosen]
    if cards:
        count = f"{len(cards)} cards are" if cards[1:] else "One card is"
        yield Advice("Recall", "/recall", f"{count} due. A few minutes now keeps them learned.")
    for skill, grip in sorted(progress.grips.items(), key=lambda each: -each[1].slips):
        name = progress.bank.skill_name(skill)
        if grip.is_weak:
            yield from _practice(progress, skill, f"“{name}” has not come out right lately.")
        elif grip.is_fading(progress.today):
            yield from _practice(progress, skill, f"“{name}” is fading. One problem will keep it.")
    rungs = progress.exercises
    start = next((at for at, each in enumerate(rungs) if each.id == progress.latest), 0)
    for rung in rungs[start:] + rungs[:start]:
        if not progress.is_climbed(rung) and rung.id not in progress.tested_out:
            yield _rung(progress, rung)
    for skill in dict.fromkeys(skill for rung in rungs for skill in rung.skills):
        if not progress.grip(skill).is_mastered:
            name = progress.bank.skill_name(skill)
            yield from _practice(progress, skill, f"“{name}” is not yet mastered.")


def _rung(progress: Progress, rung: Exercise) -> Advice:
    address, state = f"/learn/{rung.id}", progress.state_of(rung)
    if state == "helped":
        why = "You solved it with help. Now try it on new numbers."
        return Advice(rung.file.title, f"{address}?variant={fresh_seed()}", why, rung)
    why = "You have begun this rung." if state == "started" else "This is the next rung."
    return Advice(rung.file.title, address, why, rung)


def _practice(progress: Progress, skill: str, why: str) -> Iterator[Advice]:
    if exercise := _quickest(progress, skill):
        address = f"/learn/{exercise.id}?variant={fresh_seed()}"
        yield Advice(exercise.file.title, address, why, exercise)


def _quickest(
    progress: Progress, skill: str, other_than: list[Exercise] | None = None
) -> Exercise | None:
    """Of the exercises that they have met, so that practice brings nothing new to learn."""
    met = [
        each
        for each in progress.exercises
        if each.id in progress.standings and skill in each.skills
    ]
    return min(
        (each for each in met if each not in (other_than or [])),
        key=lambda each: each.minutes,
        default=None,
    )


def revision_set(progress: Progress) -> list[Exercise]:
    """About twenty minutes of different exercises, for the weakest skills first."""

    def strength(skill: str) -> tuple[bool, int, int]:
        grip = progress.grip(skill)
        return grip.is_mastered and not grip.is_fading(progress.today), -grip.slips, grip.run

    skills = sorted(progress.grips, key=strength)
    chosen: list[Exercise] = []
    # First one exercise for each skill that none so far covers, and then a second for any.
    for again in (False, True):
        for skill in skills:
            covered = any(skill in each.skills for each in chosen)
            exercise = _quickest(progress, skill, chosen) if again or not covered else None
            left = REVISION_MINUTES - sum(each.minutes for each in chosen)
            if exercise and (exercise.minutes <= left + 2 or not chosen):
                chosen.append(exercise)
    return chosen
