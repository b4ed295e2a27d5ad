"""The mistakes in a submission that have a name."""

from typing import NamedTuple

from rungwise.engine.verdicts import Verdict
from rungwise.learning.attempt import Attempt, Happening

# Between an exercise's id and the option of it that was wrongly picked.
PICKED = "#"


class Slip(NamedTuple):
    mistake: str
    skill: str
    field: str
    text: str


def new_slips(attempt: Attempt, happenings: list[Happening]) -> list[Slip]:
    """Each is noted in the attempt, so that it counts once however often it is made there."""
    exercise, slips = attempt.exercise, []
    for each in [each for each in happenings if each.verdict is Verdict.WRONG]:
        part, name = exercise.fields(attempt.variant)[each.field].part, each.mistake
        if part.options_at(each.field, attempt.variant):
            name = PICKED.join([exercise.id, each.field, each.text.strip()])
        # Where two mistakes explain an entry equally well, neither is held against them.
        if name and " " not in name and name not in attempt.state.slips:
            attempt.state.slips.append(name)
            skill = exercise.skill_of(part, each.field.partition(".")[0])
            slips.append(Slip(name, skill, each.field, each.text))
    return slips
