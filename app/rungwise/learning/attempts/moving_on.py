"""Less help as a student succeeds: which scaffold their next sheet of an exercise starts with."""

from collections.abc import Sequence

from rungwise.bank.exercise import Exercise
from rungwise.bank.scaffolds import Scaffold, scaffolds_of
from rungwise.learning.attempts.attempt import Standing, State

SOLVED_IN_A_ROW = 2


def next_state(exercise: Exercise, latest: Sequence[tuple[State, str]]) -> State:
    """`latest` has their last sheets, newest first, with their standings. A choice lasts."""
    if not latest:
        return State()
    last, allowed = latest[0][0], list(scaffolds_of(exercise))
    solved = [
        state
        for state, standing in latest
        if standing in (Standing.SOLVED, Standing.FLAWLESS) and state.scaffold == last.scaffold
    ]
    if last.chose_scaffold or len(solved) < SOLVED_IN_A_ROW:
        return State(scaffold=last.scaffold, chose_scaffold=last.chose_scaffold)
    place = list(Scaffold).index(Scaffold(last.scaffold or Scaffold.TABLE))
    return State(scaffold=allowed[min(place + 1, len(allowed) - 1)])
