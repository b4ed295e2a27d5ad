"""Two students and their instructor act in any order, and the site agrees with the model."""

import re
from dataclasses import replace
from datetime import timedelta
from fractions import Fraction

import pytest
from fastapi.testclient import TestClient
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from rungwise.bank.joining import OwnBank
from rungwise.store.database import Database
from rungwise.web.app import create_app
from tests.helpers import BANK, sample
from tests.web import class_model as model
from tests.web.forms import Page
from tests.web.school import School, Someone

SUMS = """id: mine/sums
level: 1
title: Sums
original: {a: 210}
vary: {a: 'integer(100, 900)'}
steps: {twice: 2 * a, thrice: 3 * a, hard: 7 * a}
prompt: Start from <<a>>.
ask: [twice, thrice, hard]
parts:
  - {id: why, prompt: Say why., write: {model: Because.}}
"""
TIMES = {"twice": 2, "thrice": 3}
IDS = {"Ada": "a1", "Bo": "b2"}
anyone = st.sampled_from(["Ada", "Ada", "Bo"])
entries = st.dictionaries(st.sampled_from(list(TIMES)), st.sampled_from([0, 0, 1, 2]), min_size=1)


class Classroom(RuleBasedStateMachine):
    """Each run has a new class, and the same three accounts."""

    def __init__(self, school, people, query, start):
        super().__init__()
        self.school, self.people, self.query, self.start = school, people, query, start
        self.students = {name: model.Student() for name in IDS}
        self.csrf = {each: each.csrf for each in [school.teacher, *people.values()]}
        self.model = None

    def send(self, someone, address, **fields):
        """The time makes each post differ, so that none is taken for a double click."""
        fields |= {"_csrf": self.csrf[someone], "_at": str(self.school.clock.now)}
        response = someone.post(address, data=fields, follow_redirects=False)
        assert response.status_code < 500
        return response

    def work(self, name, **fields):
        self.send(self.people[name], self.sheet, **fields)

    def teach(self, name, end, **fields):
        address = f"{self.seats[name]}/{end}"
        return self.send(self.school.teacher, address, task=self.sheet.split("/")[-1], **fields)

    def time(self, hours):
        return f"{self.start + timedelta(hours=hours):%Y-%m-%dT%H:%M}"

    def times(self):
        due, grace = self.model.due, self.model.grace
        return {"due": self.time(due), "closes": self.time(due + grace), "past": "on"}

    @initialize(
        feedback=st.sampled_from([True, True, False]),
        tries=st.sampled_from([1, 2]),
        share=st.sampled_from([20, 50]),
        grace=st.sampled_from([2, 0]),
    )
    def set_work(self, feedback, tries, share, grace):
        school = self.school
        self.model = model.Class(feedback, tries, Fraction(share, 100), 2, grace)
        school.clock.now = self.start + timedelta(hours=self.model.now)
        page = school.teacher.at("/teach").submit(title="Sums", zone="UTC")
        school.home, join = page.path, page.one("a.address").attrs["href"]
        school.bring_roster("Name,ID number\nAda Lovelace,a1\nBo Peep,b2").submit()
        for each in self.people.values():
            self.send(each, join)
        links = school.page("/students").all("tbody a")
        self.seats = {link.text(): link.attrs["href"] for link in links}
        rules = {"tries": tries, "hand_ins": model.HAND_INS, "written_share": share}
        rules |= {"feedback": "now" if feedback else "after", "late": "yes" if grace else "no"}
        self.plan = school.assign("mine/sums", **rules, **self.times()).path
        self.overview = "/assignments/" + self.plan.split("/")[-1]
        self.sheet = self.people["Ada"].at(self.overview).one("ol a").attrs["href"]
        self.given = {
            name: int(re.search(r"Start from (\d+)", each.at(self.sheet).text)[1])
            for name, each in self.people.items()
        }

    @rule(name=anyone, offs=entries, words=st.booleans(), hint=st.booleans(), late=st.booleans())
    def work_at_it(self, name, offs, words=False, hint=False, late=False):
        student = self.students[name]
        if late:
            self.wait_until(self.model.due_for(student))
        # With a whole number added, 1150 could become 1200, which is a rounding and earns half.
        fields = {box: TIMES[box] * self.given[name] + 50.25 * off for box, off in offs.items()}
        fields |= {"why": f"At {self.school.clock.now}"} if words else {}
        self.work(name, **fields, _do="show:hint:hard" * hint)
        for box, off in offs.items():
            self.model.answer(student, box, off)
        for does, wanted in [(self.model.write, words), (self.model.hint, hint)]:
            if wanted:
                does(student)

    @rule(name=anyone)
    def hand_in_or_take_back(self, name):
        student = self.students[name]
        self.work(name, _do="take-back" if student.handed_in else "hand-in")
        (self.model.take_back if student.handed_in else self.model.hand_in)(student)

    @rule(name=anyone, waits=st.booleans())
    def look_at_the_solution(self, name, waits):
        if waits:
            self.wait_until(self.model.close_for(self.students[name]))
            self.look_at_their_own_pages(name)
        self.work(name, _do="show:solution")
        self.model.look_at_solution(self.students[name])
        self.look_at_their_own_pages(name)

    @rule()
    def let_time_pass(self):
        self.wait_until(self.model.now)

    def wait_until(self, time):
        while self.model.now <= time:
            self.school.wait(hours=1)
            self.model.now += 1

    @rule(hours=st.sampled_from([2, 1, 0, -1]))
    def move_the_due_time(self, hours):
        self.model.due = int(self.model.now) + hours
        assert self.school.teacher.at(f"{self.plan}/edit").submit(self.times()).status == 200

    @rule(name=anyone, hours=st.sampled_from([3, 1, None]))
    def extend(self, name, hours):
        until = self.students[name].extension = (
            hours and max(self.model.due, int(self.model.now)) + hours
        )
        number = self.plan.split("/")[-1]
        self.teach(name, "extension", assignment=number, until=self.time(until) if hours else "")
        self.look_at_their_own_pages(name)

    @rule(name=anyone, before=entries, after=entries)
    def hand_in_too_soon_and_be_reopened(self, name, before, after):
        self.work_at_it(name, before)
        self.work(name, _do="hand-in")
        self.model.hand_in(self.students[name])
        self.teach(name, "reopen")
        self.model.reopen(self.students[name])
        self.work_at_it(name, after)

    @rule(name=anyone, percent=st.sampled_from([None, 40]))
    def override(self, name, percent):
        self.teach(name, "override", percent=percent or "", reason="Mercy")
        self.students[name].override, self.students[name].was_overridden = percent, True

    @precondition(lambda self: any(each.written_at for each in self.students.values()))
    @rule(percent=st.sampled_from([100, 50]))
    def mark(self, percent):
        queue = self.school.page("/marking")
        queued = [name.split()[0] for name in queue.texts(".queued h2 a")]
        waiting = [name for name in IDS if self.model.waits_for_a_mark(self.students[name])]
        assert sorted(queued) == waiting
        if queued:
            queue.submit(percent=percent)
            self.students[queued[0]].mark = percent

    @rule(name=anyone, removed=st.sampled_from([False, False, True]))
    def take_off_or_put_back(self, name, removed):
        self.teach(name, "removal", removed="yes" if removed else "no")
        self.students[name].is_removed = removed

    @precondition(lambda self: self.unmatched())
    @rule()
    def confirm_the_matches(self):
        self.school.page("/matches").submit()
        for name in self.unmatched():
            [self.seats[name]] = [v for k, v in self.seats.items() if k.startswith(f"{name} ")]
            self.students[name].is_matched = True

    def unmatched(self):
        return [k for k, each in self.students.items() if not (each.is_matched or each.is_removed)]

    @rule(name=anyone)
    def look_at_their_own_pages(self, name):
        student, page = self.students[name], self.people[name].at(self.overview)
        assert page.status == (404 if student.is_removed else 200)
        if student.is_removed:
            return
        assert page.texts(".standing")[0].endswith(self.model.standing(student))
        is_over = student.handed_in or self.model.is_closed(student)
        if is_over and any(off != model.RIGHT for off in student.answers.values()):
            theirs = f"SELECT id FROM person WHERE name = '{name}'"
            assert self.query(f"SELECT showing FROM evidence WHERE person = ({theirs})") == [
                ("slip",)
            ]

    @invariant()
    def the_gradebook_is_right(self):
        wanted, students = {}, self.students.values()
        has_records = [
            each.has_begun or each.saw_solution or each.extension is not None or each.was_overridden
            for each in students
            if not each.is_matched
        ]
        nobody = None if any(has_records) else self.model.grade(model.Student())
        for name, student in self.students.items():
            wanted |= {} if student.is_matched else {IDS[name]: nobody}
            if not student.is_removed:
                wanted[IDS[name] if student.is_matched else name] = self.model.grade(student)
        table = self.school.table("/gradebook/excel.csv")[1:]
        found = {row[1] or row[0]: float(row[6]) if row[6] else None for row in table}
        assert found == pytest.approx(wanted, abs=0.051)

    def teardown(self):
        if self.model:
            Page.at(self.school.teacher, self.plan).form('[action$="/delete"]').submit(sure="on")
            assert self.query("SELECT * FROM skill") == []


def test_a_class_agrees_with_the_model(place, clock, jobs, query, tmp_path):
    (tmp_path / "bank").mkdir()
    (tmp_path / "bank/sums.yaml").write_text(SUMS)
    app = create_app(Database(place), OwnBank(BANK, tmp_path / "bank").read(), clock)
    app.state.site = replace(app.state.site, jobs=jobs)
    with TestClient(app) as client:
        start, school = clock.now, School(client, clock)
        people = {name: Someone(client, name) for name in IDS}
        quick = settings(
            max_examples=sample(13, 6),
            stateful_step_count=22,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        run_state_machine_as_test(lambda: Classroom(school, people, query, start), settings=quick)
