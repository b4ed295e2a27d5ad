"""Going through a sheet's events under the key that it already has must change nothing."""

import random
from datetime import datetime, timedelta

import pytest

from rungwise.bank.scaffolds import Scaffold
from rungwise.learning.attempts.assigned import Assigned, Rules
from rungwise.learning.attempts.attempt import State, Submission
from rungwise.learning.mastery.evidence import new_showings
from rungwise.store.tables import Event
from rungwise.teaching.grades.replaying import Record, charged_in, replay
from tests.helpers import BANK, sample

START = datetime(2027, 3, 1)  # noqa: DTZ001 (the store keeps UTC without a zone)


def any_submission(sheet, dice):
    key = sheet.exercise.solve(sheet.variant)
    names = dice.sample(sorted(key), dice.randint(1, min(4, len(key))))
    half = {name: "\n".join(key[name].splitlines()[: dice.randint(1, 9)]) for name in names}
    typed = {name: dice.choice([key[name], half[name] + "7", "3", ""]) for name in names}
    if sheet.is_over:
        return Submission(move="take-back")
    move = dice.choice(["hand-in", f"past:{dice.choice(sheet.exercise.parts).id}", *[""] * 8])
    return Submission(move=move, **{dice.choice(["checks", "checks", "drafts"]): typed})


def work_at_random(exercise, variant, rules, dice):
    """Each request opens the sheet afresh from its stored state, as the site does."""
    sheet, events = Assigned(exercise, "", variant, rules=rules), []
    for request in range(12):
        made = sheet.submit(any_submission(sheet, dice))
        if made and exercise.file.listed and sheet.gives_evidence:
            sheet.state.shown |= new_showings(sheet)
        shared = {"request_key": "", "at": START + timedelta(minutes=request), "score": sheet.score}
        events += [Event(seq=n, **shared, **e._asdict()) for n, e in enumerate(made, len(events))]
        state = State.from_json(sheet.state.to_json())
        sheet = Assigned(exercise, "", variant, state, sheet.standing, 1, 0, sheet.score, rules)
    return sheet, events


@pytest.mark.parametrize("name", sorted(BANK.exercises)[:: sample(3, 12)])
def test_the_same_key_gives_the_same_marks(name):
    exercise, dice = BANK.exercises[name], random.Random(name)
    variant = exercise.draw(1)
    for scaffold in Scaffold:
        rules = Rules(dice.random() < 0.7, tries=2, hand_ins=3, scaffold=scaffold)
        sheet, events = work_at_random(exercise, variant, rules, dice)
        old = sheet.state
        new = replay(exercise, variant, rules, Record(old, events, charged_in(old), None))
        assert new.scores == {each.seq: each.score for each in events}
        assert (new.standing, new.put_back) == (sheet.standing, False)
        for part in ("texts", "wrong", "forgiven", "verdicts", "shown", "first_error", "told"):
            assert getattr(new.state, part) == getattr(old, part), part
