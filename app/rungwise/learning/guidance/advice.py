"""What a student should do next, and why."""

import secrets
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rungwise.bank.exercise import Exercise
from rungwise.learning.guidance.progress import Progress
from rungwise.learning.practice import FRESH_VARIANTS

WORTH_A_SITTING = 3  # new cards; fewer wait until there is nothing else to do


class Advice(NamedTuple):
    title: str
    address: str
    why: str
    exercise: Exercise | None = None


def fresh_seed() -> int:
    return secrets.randbelow(FRESH_VARIANTS) + 1


def next_step(progress: Progress) -> Advice | None:
    """None only when every skill of their ladders is mastered, and none of their cards waits."""
    return next(_in_order_of_use(progress), None)


def _in_order_of_use(progress: Progress) -> Iterator[Advice]:
    waiting, overdue = (
        _chosen(progress, progress.deck.due),
        _chosen(progress, progress.deck.overdue),
    )
    yield from _last_sheet(progress)
    if overdue:
        yield _recall(overdue, "due. A few minutes now keeps them learned.")
    yield from _slipping_skills(progress)
    if len(waiting) >= WORTH_A_SITTING:
        yield _recall(waiting, "waiting to be learned.")
    yield from _rungs(progress)
    yield from _unmastered_skills(progress)
    if waiting:
        yield _recall(waiting, "waiting to be learned.")


def _chosen(progress: Progress, cards: list[str]) -> list[str]:
    return [name for name in cards if name.partition("/")[0] in progress.chosen]


def _recall(cards: list[str], state: str) -> Advice:
    count = f"{len(cards)} cards are" if cards[1:] else "One card is"
    return Advice("Recall", "/recall", f"{count} {state}")


def _last_sheet(progress: Progress) -> Iterator[Advice]:
    rungs = {each.id: each for each in progress.exercises}
    last = next((name for name in reversed(progress.sheets) if name in rungs), None)
    if last and progress.sheets[last].is_half_done:
        yield _sheet(progress, rungs[last], "You have not finished this sheet.")


def _slipping_skills(progress: Progress) -> Iterator[Advice]:
    """On exercises that they have met, so that practice brings nothing new to learn."""
    for skill, mastery in sorted(progress.masteries.items(), key=lambda each: -each[1].slips):
        is_slipping = mastery.is_weak or mastery.is_fading(progress.today)
        if is_slipping and (exercise := quickest(progress.met, skill)):
            why = (
                "has not come out right lately."
                if mastery.is_weak
                else "is fading. One problem will keep it."
            )
            yield _sheet(progress, exercise, f"“{progress.bank.skill_name(skill)}” {why}")


def _rungs(progress: Progress) -> Iterator[Advice]:
    rungs = progress.exercises
    start = next((at for at, each in enumerate(rungs) if each.id == progress.latest), 0)
    for rung in filter(progress.is_to_climb, rungs[start:] + rungs[:start]):
        state = progress.state_of(rung)
        if state == "helped":
            yield _sheet(progress, rung, "You solved it with help. Now try it on new numbers.")
        else:
            why = "You have begun this rung." if state == "started" else "This is the next rung."
            yield Advice(rung.file.title, f"/learn/{rung.id}", why, rung)


def _unmastered_skills(progress: Progress) -> Iterator[Advice]:
    """A skill that only a skipped rung shows is practised there."""
    for skill in dict.fromkeys(skill for rung in progress.exercises for skill in rung.skills):
        exercise = quickest(progress.met, skill) or quickest(progress.exercises, skill)
        if exercise and not progress.mastery(skill).is_mastered:
            name = progress.bank.skill_name(skill)
            yield _sheet(progress, exercise, f"“{name}” is not yet mastered.")


def _sheet(progress: Progress, exercise: Exercise, why: str) -> Advice:
    """On new numbers, unless that would leave a sheet of it half done."""
    latest = progress.sheets.get(exercise.id)
    seed = latest.seed if latest and latest.is_half_done else fresh_seed()
    return Advice(exercise.file.title, f"/learn/{exercise.id}?variant={seed}", why, exercise)


def quickest(exercises: Iterable[Exercise], skill: str) -> Exercise | None:
    showing = [each for each in exercises if skill in each.skills]
    return min(showing, key=lambda each: each.minutes, default=None)
