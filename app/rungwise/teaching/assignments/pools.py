"""Pools of exercises in a quiz, from each of which every student is dealt a few."""

from collections.abc import Callable, Iterable

from rungwise.store.class_tables import Task


def by_pool(tasks: Iterable[Task]) -> dict[str, list[Task]]:
    pools: dict[str, list[Task]] = {}
    for task in tasks:
        if task.pool:
            pools.setdefault(task.pool, []).append(task)
    return pools


def undrawn(
    tasks: Iterable[Task], draws: int, luck: Callable[[Task], str | bool] | None = None
) -> str:
    """The tasks that one student does not get. With no luck, they get each pool's first."""
    pools = [sorted(each, key=luck) if luck else each for each in by_pool(tasks).values()]
    return " ".join(str(task.id) for pool in pools for task in pool[draws:])


def ids_in(stored: str) -> set[int]:
    return set(map(int, stored.split()))
