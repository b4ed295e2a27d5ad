"""Two students, an instructor and an assistant act in any order. The site agrees with the model.

For a longer hunt, set CLASS_MODEL_RUNS to some hundreds.
"""

import os
import re
from dataclasses import replace
from datetime import timedelta
from fractions import Fraction
from functools import partial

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
from rungwise.learning.attempts.library import Library
from rungwise.store.database import Database
from rungwise.web.app import create_app
from tests.helpers import BANK, sample
from tests.web import class_model as model
from tests.web.class_model import MAIN, NEGATED, RIGHT, SPARE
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
SECTION, CODE = "Monday", "sesame"  # the assistant's section, and the quiz's code
IDS = {"Ada": "a1", "Bo": "b2"}
ROSTER = f"Name,ID number,Section\nAda Lovelace,a1,\nBo Peep,b2,\nNever Came,c3,{SECTION}"
anyone = st.sampled_from(["Ada", "Ada", "Bo"])
offs = st.sampled_from([RIGHT, RIGHT, NEGATED, 1])
entries = st.dictionaries(st.sampled_from(list(TIMES)), offs, min_size=1)


class Stage:
    """What all runs share: the site and its accounts."""

    def __init__(self, client, clock, query, banks):
        self.app, self.query, self.start = client.app, query, clock.now
        self.school = School(client, clock)
        self.people = {name: Someone(client, name) for name in IDS}
        self.assistant = Someone(client, "Al")
        everyone = [self.school.teacher, self.assistant, *self.people.values()]
        self.csrf = {each: each.csrf for each in everyone}
        write = self.app.state.site.database.write_now
        self.libraries = {is_sound: write(Library, bank) for is_sound, bank in banks.items()}

    def use_key(self, is_sound):
        """As when the site is restarted on an edited bank."""
        self.app.state.site = replace(self.app.state.site, library=self.libraries[is_sound])
        return model.SOUND_KEY if is_sound else model.FAULTY_KEY


class Classroom(RuleBasedStateMachine):
    """Each run has a new class."""

    def __init__(self, stage, is_quiz):
        super().__init__()
        self.is_quiz = is_quiz
        self.stage, self.school, self.people = stage, stage.school, stage.people
        self.students = {name: model.Student() for name in IDS}
        self.model, self.was_corrected = None, False

    def send(self, someone, address, **fields):
        """The time makes each post differ, so that none is taken for a double click."""
        fields |= {"_csrf": self.stage.csrf[someone], "_at": str(self.school.clock.now)}
        response = someone.post(address, data=fields, follow_redirects=False)
        assert response.status_code < 500
        return response

    def work(self, name, **fields):
        number = len(self.students[name].sheets)
        self.send(self.people[name], f"/work/{self.tasks[MAIN]}", _variant=number, **fields)

    def teach(self, name, end, by=None, **fields):
        fields |= {"task": self.tasks[MAIN], "assignment": self.number}
        return self.send(by or self.school.teacher, f"{self.seats[name]}/{end}", **fields)

    def staff(self, is_assistant):
        return self.stage.assistant if is_assistant else self.school.teacher

    def time(self, hours):
        start = self.stage.start
        return "" if hours is None else f"{start + timedelta(hours=hours):%Y-%m-%dT%H:%M}"

    def times(self):
        due, grace = self.model.due, self.model.grace
        own = {f"due:{SECTION}": self.time(self.model.section_due)}
        return own | {"due": self.time(due), "closes": self.time(due + grace), "past": "on"}

    @initialize(
        feedback=st.sampled_from([True, True, False]),
        tries=st.sampled_from([1, 2]),
        share=st.sampled_from([20, 50]),
        grace=st.sampled_from([2, 0]),
    )
    def set_work(self, feedback, tries, share, grace):
        is_quiz = self.is_quiz
        grace, key = 0 if is_quiz else grace, self.stage.use_key(is_sound=False)
        places = {"a1": model.Student(), "b2": model.Student(), "c3": model.Student(True)}
        self.model = model.Class(
            is_quiz, feedback, tries, Fraction(share, 100), 2, grace, key, self.students, places
        )
        self.school.clock.now = self.stage.start + timedelta(hours=self.model.now)
        self.gather_the_class()
        rules = {"tries": tries, "hand_ins": model.HAND_INS, "attempts": model.ATTEMPTS}
        rules |= {"feedback": "now" if feedback else "after", "late": "yes" if grace else "no"}
        rules |= {"written_share": share, f"order:{MAIN}": 1, f"weight:{MAIN}": model.WEIGHTS[MAIN]}
        if is_quiz:
            rules |= {"kind": "quiz", "minutes": round(60 * model.QUIZ_LASTS), "access_code": CODE}
        self.plan = self.school.assign(MAIN, SPARE, **rules, **self.times()).path
        self.number = self.plan.split("/")[-1]
        self.overview, self.given = f"/assignments/{self.number}", {}
        theirs = f"SELECT exercise, id FROM task WHERE assignment = {self.number}"
        self.tasks = dict(self.stage.query(theirs))

    def gather_the_class(self):
        school = self.school
        page = school.teacher.at("/teach").submit(title="Sums", zone="UTC")
        school.home, join = page.path, page.one("a.address").attrs["href"]
        school.bring_roster(ROSTER).submit()
        for each in self.people.values():
            self.send(each, join)
        links = school.page("/students").all("tbody a")
        self.seats = {link.text(): link.attrs["href"] for link in links}
        self.send(school.teacher, f"{self.seats['Ada']}/section", section=SECTION)
        self.students["Ada"].in_section = True
        ticks = {"role": "assistant", f"section:{SECTION}": "on"}
        link = school.teacher.send(f"{school.home}/invitations", **ticks).texts("#link")[0]
        self.send(self.stage.assistant, link)

    def number_for(self, name):
        """What their sheet starts from, once they have been able to read it."""
        student = self.students[name]
        which = name, len(student.sheets)
        if which not in self.given and self.model.has_a_sheet(student):
            text = self.people[name].at(f"/work/{self.tasks[MAIN]}").text
            self.given[which] = int(re.search(r"Start from (\d+)", text)[1])
        return self.given.get(which, 1)

    @precondition(lambda self: self.model.is_quiz)
    @rule(name=anyone, code=st.sampled_from([CODE, "barley"]))
    def start_the_quiz(self, name, code):
        self.send(self.people[name], f"{self.overview}/start", code=code)
        if code == CODE:
            self.model.start(self.students[name])
        self.look_at_the_clock(name)

    def look_at_the_clock(self, name):
        student = self.students[name]
        if self.model.is_quiz and self.model.has_a_sheet(student):
            clock = self.people[name].at(f"/work/{self.tasks[MAIN]}").one("#clock")
            if not self.model.is_over(student):
                left = 3600 * (student.stops - model.GRACE - self.model.now)
                assert float(clock.attrs["data-left"]) == pytest.approx(left, abs=5)

    @rule(name=anyone, offs=entries, words=st.booleans(), hint=st.booleans(), late=st.booleans())
    def work_at_it(self, name, offs, words=False, hint=False, late=False):
        student = self.students[name]
        if self.model.is_quiz and not student.started:
            self.start_the_quiz(name, CODE)
        if late:
            self.wait_until(self.model.due_for(student) - self.model.is_quiz)
        fields = {box: typed(TIMES[box] * self.number_for(name), off) for box, off in offs.items()}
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
        self.work(name, _do="take-back" if student.sheet.handed_in else "hand-in")
        (self.model.take_back if student.sheet.handed_in else self.model.hand_in)(student)

    def hand_in(self, name, offs):
        self.work_at_it(name, offs, words=True)
        self.work(name, _do="hand-in")
        self.model.hand_in(self.students[name])

    @rule(name=anyone, before=entries, after=entries, finishes=st.booleans())
    def try_again_on_new_numbers(self, name, before, after, finishes):
        self.hand_in(name, before)
        self.work(name, _do="new")
        self.model.go_again(self.students[name])
        (self.hand_in if finishes else self.work_at_it)(name, after)

    @rule(name=anyone, waits=st.booleans())
    def look_at_the_solution(self, name, waits):
        if waits:
            self.wait_until(self.model.close_for(self.students[name]))
            self.look_at_their_own_pages(name)
        self.work(name, _do="show:solution")
        self.model.look_at_solution(self.students[name])
        self.look_at_their_own_pages(name)

    @rule(name=anyone, box=st.sampled_from(list(TIMES)), by_assistant=st.booleans())
    def query_a_mark_and_answer_one(self, name, box, by_assistant):
        self.work_at_it(name, {"twice": 1})
        asked = {"about": box, "text": f"At {self.school.clock.now}"}
        self.send(self.people[name], f"/queries/{self.tasks[MAIN]}", **asked)
        self.model.query(self.students[name], box)
        queue = self.staff(by_assistant).at(f"{self.school.home}/marking")
        askers = [each.split()[0] for each in queue.texts("#query-queue a")]
        seen = self.model.seen_by(by_assistant)
        assert sorted(askers) == [who for who, each in seen.items() for _ in range(each.queries)]
        if askers:
            address, number = queue.one("#query-queue a").attrs["href"].split("#query-")
            working = self.staff(by_assistant).at(address)
            working.form(f'form:has([name="query"][value="{number}"])').submit(answer="It stands.")
            self.students[askers[0]].queries -= 1

    @rule()
    def let_time_pass(self):
        self.wait_until(self.model.now)

    def wait_until(self, time):
        while self.model.now <= time:
            self.school.wait(hours=1)
            self.model.now += 1

    @rule(hours=st.sampled_from([2, 1, 0, -1]), whose=st.sampled_from(["due", "section_due"]))
    def move_a_due_time(self, hours, whose):
        setattr(self.model, whose, int(self.model.now) + hours)
        assert self.school.teacher.at(f"{self.plan}/edit").submit(self.times()).status == 200
        self.model.follow_the_rules(*self.students.values())

    @rule(name=anyone)
    def change_section(self, name):
        student = self.students[name]
        student.in_section = not student.in_section
        self.teach(name, "section", section=SECTION * student.in_section)
        self.model.follow_the_rules(student)

    @precondition(lambda self: self.model.is_quiz)
    @rule(name=anyone, percent=st.sampled_from([80, 160, 0]), has_started=st.booleans())
    def give_extra_time(self, name, percent, has_started):
        if has_started:
            self.start_the_quiz(name, CODE)
        self.teach(name, "extra-time", extra_time=percent)
        self.students[name].extra_time = percent
        self.model.follow_the_rules(self.students[name])
        self.look_at_the_clock(name)

    @precondition(lambda self: self.model.is_quiz)
    @rule(name=anyone, before=entries, percent=st.sampled_from([80, 0]), after=entries)
    def work_until_the_clock_runs_out(self, name, before, percent, after):
        self.move_a_due_time(2, "due")
        self.work_at_it(name, before)
        self.give_extra_time(name, percent, has_started=True)
        self.wait_until(self.model.now + 1)
        self.work_at_it(name, after)

    @rule(name=anyone, hours=st.sampled_from([3, 1, None]))
    def extend(self, name, hours):
        student = self.students[name]
        until = hours and max(self.model.unextended(student), int(self.model.now)) + hours
        self.teach(name, "extension", until=self.time(until))
        self.model.extend(student, until)
        self.look_at_their_own_pages(name)

    @rule(name=anyone, before=entries, after=entries)
    def hand_in_too_soon_and_be_reopened(self, name, before, after):
        self.hand_in(name, before)
        self.teach(name, "reopen")
        self.model.reopen(self.students[name])
        self.work_at_it(name, after)

    @rule(name=anyone, percent=st.sampled_from([None, 40]))
    def override(self, name, percent):
        self.teach(name, "override", percent=percent or "", reason="Mercy")
        self.students[name].overrides.append(model.Override(MAIN, percent))

    @rule(action=st.sampled_from(["credit", "drop"]), task=st.sampled_from([MAIN, SPARE]))
    def correct(self, action, task):
        address = f"{self.school.home}/tasks/{self.tasks[task]}/remark"
        stamp = self.school.teacher.at(f"{address}?action={action}").one('[name="seen"]')
        assert bool(stamp) == self.model.allows(action, task)
        if stamp:
            fields = {"action": action, "seen": stamp.attrs["value"], "reason": "A bad key"}
            assert self.send(self.stage.assistant, address, **fields).status_code == 403
            self.send(self.school.teacher, address, **fields)
            getattr(self.model, action)(task)
            self.was_corrected = True

    @rule(name=anyone, first=offs, second=offs, after=entries, undoes=st.booleans())
    def mend_the_key_and_remark(self, name, first, second, after, undoes):
        for off in (first, second):
            self.work_at_it(name, {"twice": off})
        self.model.key = self.stage.use_key(is_sound=True)
        self.correct("remark", MAIN)
        self.the_gradebook_is_right()
        self.work_at_it(name, after)
        if undoes:
            self.the_gradebook_is_right()
            self.correct("undo", MAIN)

    @precondition(lambda self: any(self.model.remedies.values()))
    @rule(task=st.sampled_from([MAIN, SPARE]))
    def undo_a_remedy(self, task):
        self.correct("undo", task if self.model.remedies[task] else ({MAIN, SPARE} - {task}).pop())

    @precondition(lambda self: any(map(self.model.to_mark, self.students.values())))
    @rule(percent=st.sampled_from([100, 50]), by_assistant=st.booleans())
    def mark(self, percent, by_assistant):
        queue = self.staff(by_assistant).at(f"{self.school.home}/marking")
        queued = [name.split()[0] for name in queue.texts(".queued h2 a")]
        seen = self.model.seen_by(by_assistant)
        assert sorted(queued) == [k for k, each in seen.items() for _ in self.model.to_mark(each)]
        if queued:
            queue.submit(percent=percent)
            self.model.to_mark(self.students[queued[0]])[0].mark = percent

    @rule(name=anyone, end=st.sampled_from(["override", "extension", "reopen", "removal"]))
    def the_assistant_looks_but_changes_nothing(self, name, end):
        al, student = self.stage.assistant, self.students[name]
        fields = {"percent": 1, "reason": "Why not?", "until": self.time(99), "removed": "yes"}
        assert self.teach(name, end, by=al, **fields).status_code == 403
        if not student.is_removed:
            assert al.get(self.seats[name]).status_code == (200 if student.in_section else 404)
        self.the_gradebook_is_right(by_assistant=True)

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
            del self.model.places[IDS[name]]

    def unmatched(self):
        return [k for k, each in self.students.items() if not (each.is_matched or each.is_removed)]

    @rule(name=anyone)
    def look_at_their_own_pages(self, name):
        student, page = self.students[name], self.people[name].at(self.overview)
        assert page.status == (404 if student.is_removed else 200)
        standings = page.texts(f'li:has(a[href="/work/{self.tasks[MAIN]}"]) .standing')
        assert len(standings) == self.model.has_a_sheet(student)
        if not standings:
            return
        assert standings[0].endswith(self.model.standing(student))
        is_plain = not (self.was_corrected or self.model.is_quiz or student.sheets[1:])
        if is_plain and self.model.is_over(student) and student.sheet.wrong:
            theirs = f"SELECT id FROM person WHERE name = '{name}'"
            showings = self.stage.query(f"SELECT showing FROM evidence WHERE person = ({theirs})")
            assert ("slip",) in showings or (student.sheet.hints and ("aided-slip",) in showings)

    @invariant()
    def the_gradebook_is_right(self, by_assistant=False):
        wanted = {
            number: self.model.grade(place, self.model.is_in_doubt)
            for number, place in self.model.places.items()
            if place.in_section or not by_assistant
        }
        for name, student in self.model.seen_by(by_assistant).items():
            wanted[IDS[name] if student.is_matched else name] = self.model.grade(student)
        table = self.school.table("/gradebook/excel.csv", reader=self.staff(by_assistant))[1:]
        found = {row[1] or row[0]: float(row[6]) if row[6] else None for row in table}
        assert found == pytest.approx(wanted, abs=0.051)

    def teardown(self):
        if self.model:
            Page.at(self.school.teacher, self.plan).form('[action$="/delete"]').submit(sure="on")
            assert self.stage.query("SELECT * FROM skill") == []


def typed(right, off):
    # With a whole number added, 1150 could become 1200, which is a rounding and earns half.
    return -right if off == NEGATED else right + 50.25 * off


def bank_with(folder, sums):
    folder.mkdir()
    (folder / "sums.yaml").write_text(sums)
    (folder / "spare.yaml").write_text(SUMS.replace(MAIN, SPARE).replace("Sums", "Spare"))
    return OwnBank(BANK, folder).read()


def test_a_class_agrees_with_the_model(place, clock, jobs, query, tmp_path):
    banks = {
        True: bank_with(tmp_path / "sound", SUMS),
        False: bank_with(tmp_path / "faulty", SUMS.replace("2 * a", "-2 * a")),
    }
    app = create_app(Database(place), banks[True], clock)
    app.state.site = replace(app.state.site, jobs=jobs)
    with TestClient(app) as client:
        stage = Stage(client, clock, query, banks)
        quick = settings(
            max_examples=int(os.environ.get("CLASS_MODEL_RUNS", sample(7, 3))),
            stateful_step_count=22,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        for is_quiz in (False, True):
            run_state_machine_as_test(partial(Classroom, stage, is_quiz), settings=quick)
