"""One student on two devices, doing things in any order, against `student_model.py`."""

import itertools
import re
from datetime import timedelta
from fractions import Fraction

from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.helpers import sample
from tests.web.school import Someone, by_hand
from tests.web.student_model import CELLS, FIT, PREDICT, WRONG, Learner

SKILLS = {PREDICT: "Reading and using a line", FIT: "Means"}
PASSWORD = "correct horse"
NAMES = (f"Student {number}" for number in itertools.count())

DEVICES = st.sampled_from([0, 1])
PLACES = st.sampled_from(
    [((name, variant), cell) for name in CELLS for cell in CELLS[name] for variant in (0, 1)]
)


class Device(Someone):
    def __init__(self, client):
        super().__init__(client)
        self.become_a_guest(was_signed_out=False)

    def become_a_guest(self, was_signed_out):
        self.learner, self.until, self.was_signed_out = Learner(), None, was_signed_out

    def sheet(self, key):
        return self.at(f"/learn/{key[0]}?variant={key[1]}")

    def attempts_at(self, exercise):
        """The links on every page of the list."""
        pages = (self.at(f"/learn/{exercise}/attempts?page={n}") for n in itertools.count())
        return itertools.chain(*itertools.takewhile(bool, (each.all(".rows a") for each in pages)))


def entries_on(page, exercise):
    return {cell: text for cell in CELLS[exercise] if (text := page.fields[cell])}


def truth(page, cell):
    """From the numbers that are printed."""
    if cell != "prediction":
        return by_hand(page)[cell]
    question = page.texts(".question")[0].replace("−", "-")
    a, b, x = re.search(r"=([\d.]+)([-+][\d.]*)x.*x=([\d.]+)", question).groups()
    return str(Fraction(a) + Fraction(b if b[1:] else b + "1") * Fraction(x))


def runs_on(page):
    shown = {
        exercise: re.search(rf"{skill} (?:(\d) of 3 in a row|(?:✓ )?mastered)", page.text)
        for exercise, skill in SKILLS.items()
    }
    return {exercise: int(found[1] or 3) for exercise, found in shown.items() if found}


class TwoDevices(RuleBasedStateMachine):
    def __init__(self, client, clock):
        super().__init__()
        self.clock, self.name, self.account = clock, next(NAMES), None
        self.devices = [Device(client), Device(client)]
        self.unmet, self.unseen = itertools.count(2), []

    def use(self, number):
        device = self.devices[number]
        self.unseen.append(device)
        return device

    def enter(self, device, key, cell, is_right):
        page = device.sheet(key)
        assert entries_on(page, key[0]) == device.learner.sheet(key).entries
        text = truth(page, cell) if is_right else WRONG
        assert page.submit({cell: text}).verdicts[cell] == ("right" if is_right else "wrong")
        device.learner.enter(key, cell, text, self.clock.now)

    @initialize(count=st.sampled_from([3, 2, 0]))
    def begin(self, count):
        self.practise(0, count)

    @rule(number=DEVICES, count=st.sampled_from([1, 3]))
    def practise(self, number, count):
        for variant in itertools.islice(self.unmet, count):
            self.enter(self.use(number), (PREDICT, variant), "prediction", is_right=True)

    @rule(number=DEVICES, place=PLACES, is_right=st.booleans())
    def work(self, number, place, is_right):
        self.enter(self.use(number), *place, is_right)

    @rule(place=PLACES, are_right=st.tuples(st.booleans(), st.booleans()))
    def work_on_both(self, place, are_right):
        for number, is_right in enumerate(are_right):
            self.work(number, place, is_right)

    @rule(number=DEVICES, place=PLACES, then_slips=st.booleans())
    def take_a_hint(self, number, place, then_slips):
        device, (key, cell) = self.use(number), place
        sheet = device.learner.sheet(key)
        if cell not in sheet.hinted and not sheet.is_right(cell):
            device.sheet(key).submit(_do=f"show:hint:{cell}")
            device.learner.take_hint(key, cell, self.clock.now)
        if then_slips:
            self.enter(device, key, cell, is_right=False)

    @rule(number=DEVICES, own_device=st.booleans())
    def sign_up_or_in(self, number, own_device):
        device = self.use(number)
        form = device.at("/sign-in" if self.account else "/sign-up")
        form.submit({"own_device": "on"} if own_device else {}, name=self.name, password=PASSWORD)
        self.account = self.account or device.learner
        if device.learner is not self.account:
            self.account.take_in(device.learner, runs_on(device.at("/progress")))
            self.assert_no_sheet_is_lost(device)
        device.learner, device.was_signed_out = self.account, False
        device.until = self.clock.now + timedelta(hours=180 * 24 if own_device else 12)

    @precondition(lambda self: self.account)
    @rule(number=DEVICES)
    def sign_out(self, number):
        device = self.use(number)
        if device.learner is self.account:
            device.send("/sign-out")
            device.become_a_guest(was_signed_out=False)

    @rule(hours=st.sampled_from([13, 5, 30 * 24]))
    def wait(self, hours):
        self.clock.now += timedelta(hours=hours)
        for device in map(self.use, [0, 1]):
            if device.until and device.until <= self.clock.now:
                device.become_a_guest(was_signed_out=True)

    def assert_no_sheet_is_lost(self, device):
        for exercise in CELLS:
            if latest := self.account.latest(exercise):
                opened = device.at(f"/learn/{exercise}")
                assert opened.fields["_variant"] == str(latest[1])
                assert entries_on(opened, exercise) == self.account.sheets[latest].entries
            links = device.attempts_at(exercise)
            copies = [device.at(each.attrs["href"]) for each in links if "copy" in each.text()]
            expected = [entries for name, entries in self.account.copies if name == exercise]
            assert in_order(entries_on(each, exercise) for each in copies) == in_order(expected)

    @invariant()
    def progress_is_as_promised(self):
        for device in dict.fromkeys(self.unseen):
            page, learner = device.at("/progress"), device.learner
            assert runs_on(page) == learner.runs
            assert ("You were signed out" in page.text) == device.was_signed_out
            climbed = any(sheet.solved for sheet in learner.sheets.values())
            assert page.texts(".tally")[0] == f"{climbed:d} of 22 climbed"
            if (latest := learner.latest()) and not learner.sheets[latest].solved:
                onward = page.one(".next-step a").attrs["href"]
                assert onward == f"/learn/{latest[0]}?variant={latest[1]}"
        self.unseen.clear()


def in_order(sheets):
    return sorted(sorted(entries.items()) for entries in sheets)


def test_one_student_on_two_devices(client, clock):
    run_state_machine_as_test(
        seed(1)(lambda: TwoDevices(client, clock)),
        settings=settings(
            max_examples=sample(20, 8),
            stateful_step_count=20,
            suppress_health_check=list(HealthCheck),
        ),
    )
