"""A whole term, through the pages, and then the next. Every grade is worked out here by hand.

Ada and Bo are in the Monday section. Cy and Di are in Thursday's, where Al assists.
"""

import re
from datetime import datetime

import pytest

from tests.web.school import FOUR, Someone, by_hand, only
from tests.web.test_grades import EXPLAINED, number_in, publish

ROSTER = "Name,ID number,Section\nAda,1,Monday\nBo,2,Monday\nCy,3,Thursday\nDi,4,Thursday"
RESIDUAL = """id: mine/residual
level: 1
title: A residual
original: {observed: 70, fitted: 20}
vary: {observed: 'integer(60, 90)', fitted: 'integer(11, 29)'}
steps: {residual: observed - fitted}
prompt: We observe <<observed>>, and the line gives <<fitted>>.
ask: [residual]
"""
WRONG_SIGN = RESIDUAL.replace("observed - fitted", "fitted - observed")
FIT, DOUBLING = "Fit a line", "Doubling"
LATE = 0.8  # of what is gained late


class Term:
    def __init__(self, school):
        self.school = school
        school.bring_roster(ROSTER).submit()
        self.students = [school.student(name) for name in ("Ada", "Bo", "Cy", "Di")]
        school.page("/matches").submit()
        self.al = school.assistant("Al", "Thursday")

    def go_to(self, time):
        """By UTC, which is London's time until 28 March."""
        self.school.clock.now = datetime.fromisoformat(time)

    def column(self, title, reader=None):
        """As downloaded, in the order of the students' names."""
        heads, *rows = self.school.table("/gradebook/excel.csv", reader=reader)
        cells = [row[heads.index(title)] for row in rows]
        return [float(cell) if cell else None for cell in cells]

    def expect(self, title, grades):
        assert self.column(title) == pytest.approx(grades, abs=0.051)
        assert self.column(title, self.al) == pytest.approx(grades[2:], abs=0.051)
        return grades

    def expect_final(self, title, grades):
        """The students are told the same."""
        for student, grade in zip(self.students, grades, strict=True):
            told = re.search(r"Your grade is ([\d.]+)%\.", overview(student, title).text)
            assert float(told[1]) == pytest.approx(grade, abs=0.051)
        return self.expect(title, grades)


def overview(student, title):
    return student.at("/classes").follow(title)


def fit(page, *steps, **slips):
    """Hands in a line, or only some of its steps. Each of the ten is worth 10%."""
    entries = by_hand(page, **slips)
    return page.submit(only(entries, *steps) if steps else entries, _do="hand-in")


def residual_on(page):
    observed, fitted = re.search(r"observe (\d+), and the line gives (\d+)", page.text).groups()
    return int(observed) - int(fitted)


def minutes_left(page):
    return round(float(page.one("#clock").attrs["data-left"]) / 60)


def test_a_term_and_the_start_of_the_next(school):
    term = Term(school)
    first = homework_with_weights_and_a_written_answer(term)
    second = homework_with_a_wrong_key(term)
    quiz = a_timed_quiz(term)
    mastery = mastery_of_two_skills(term)
    totals = the_course_total(term, first, second, quiz, mastery)

    last_term = school.home
    the_next_term(term)
    school.home = last_term
    term.expect("Course total", totals)


def homework_with_weights_and_a_written_answer(term):
    school, (ada, bo, cy, _) = term.school, term.students
    publish(school, EXPLAINED)
    times = {"due": "2027-03-08T17:00", "due:Thursday": "2027-03-11T17:00"}
    rules = {"attempts": "2", "late": "yes", "closes": "2027-03-10T17:00", f"weight:{FOUR}": "3"}
    school.assign(FOUR, "mine/doubling", title="Week 1", **times, **rules)

    def sheet(student, exercise):
        return overview(student, "Week 1").follow(exercise)

    def double(student, why):
        page = sheet(student, DOUBLING)
        page.submit(twice=2 * number_in(page), why=why, _do="hand-in")

    # Ada does better on new numbers, and Bo does worse.
    first = fit(sheet(ada, FIT), "x_mean", "y_mean")
    second = first.submit(_do="new")
    assert by_hand(second) != by_hand(first)
    fit(second.submit(_do="show:hint:x_mean"))
    double(ada, "It is added to itself.")
    fit(fit(sheet(bo, FIT), slope_inverted=True).submit(_do="new"), "x_mean")

    term.go_to("2027-03-09 12:00")  # late for Monday's section, but not for Thursday's
    double(bo, "Two of them.")
    fit(sheet(cy, FIT))
    double(cy, "It looks right.")

    queue = term.al.at(f"{school.home}/marking")
    assert queue.texts(".queued h2 a") == ["Cy"]
    queue.submit(percent="25", comment="Give a reason.")
    queue = school.page("/marking?section=Monday")
    assert queue.texts(".queued h2 a") == ["Ada", "Bo"]
    assert queue.submit(percent="100").submit(percent="50").texts(".queued") == []
    assert "Give a reason." in sheet(cy, DOUBLING).text

    assert term.column("Week 1")[3] is None  # Di still has time, but does nothing
    term.go_to("2027-03-14 09:00")
    lines = [100 - 5, 90, 100, 0]
    doublings = [80 + 0.2 * 100, LATE * (80 + 0.2 * 50), 80 + 0.2 * 25, 0]
    grades = [(3 * line + doubling) / 4 for line, doubling in zip(lines, doublings, strict=True)]
    return term.expect_final("Week 1", grades)


def homework_with_a_wrong_key(term):
    school, (ada, bo, cy, di) = term.school, term.students
    editor = publish(school, WRONG_SIGN)
    plan = school.assign("mine/residual", title="Week 2", due="2027-03-17T17:00", tries="2")

    def sheet(student):
        return overview(student, "Week 2").follow("A residual")

    def enter(student, *multiples):
        page = sheet(student)
        for multiple in multiples:
            page = page.submit(residual=multiple * residual_on(page))
        return page

    def remedy(link):
        return school.teacher.at(remedies).follow(link)

    enter(ada, 1, 3)  # right, is told otherwise, and spends her last try on a guess
    enter(bo, -1)  # makes the key's own mistake
    enter(di, 5)
    enter(cy, 1).follow("Query a mark").submit(about="residual", text="It is above the line.")
    by_the_wrong_key = term.expect("Week 2", [0, 100, 0, 0])

    working = term.al.at(f"{school.home}/marking").follow("Cy")
    assert "It is above the line." in working.text
    working.form('[action$="/answer"]').submit(answer="You are right. I will pass it on.")
    assert sheet(cy).texts(".query .answer") == ["Al: You are right. I will pass it on."]
    assert school.page("/marking").all("#queries") == []

    editor.submit(text=RESIDUAL, do="publish")
    remedies = plan.one('a[href$="/remark"]').attrs["href"]
    assert term.al.at(remedies).status == 403
    preview = remedy("Re-mark with")
    assert preview.texts("#moves tbody th") == ["Ada", "Bo", "Cy"]
    term.expect("Week 2", by_the_wrong_key)
    preview.submit(reason="The key had the wrong sign.")
    term.expect("Week 2", [100, 0, 100, 0])
    remedy("Undo").submit(reason="I want to check it first.")
    term.expect("Week 2", by_the_wrong_key)
    remedy("Re-mark with").submit(reason="The key did have the wrong sign.")
    assert "did have the wrong sign" in bo.at("/classes").text

    enter(bo, 4, 1)  # the key had cost him nothing, so he has both his tries
    enter(di, 6, 1)  # her first was spent fairly, so the right answer comes too late
    changes = school.about(cy).follow("Changes to their grades").texts("#changes .standing")
    assert changes[:3] == ["from 0% to 100%", "from 100% to 0%", "from 0% to 100%"]
    term.go_to("2027-03-18 09:00")
    return term.expect_final("Week 2", [100, 100, 100, 0])


def a_timed_quiz(term):
    school, (ada, bo, cy, di) = term.school, term.students
    times = {"opens": "2027-03-19T10:00", "due": "2027-03-19T11:00", "minutes": "20"}
    school.assign(title="Midterm", kind="quiz", access_code="Blue Moon", feedback="after", **times)
    school.about(di).form('[action$="/extra-time"]').submit(extra_time="50")

    def start(student, code="blue moon"):
        return overview(student, "Midterm").submit(code=code)

    term.go_to("2027-03-19 10:00")
    assert start(ada, "red moon").status == 400
    hers, his = start(ada), start(bo)
    assert (minutes_left(hers), minutes_left(his)) == (20, 20)
    fit(hers, slope_inverted=True)
    his = his.submit(only(by_hand(his), "x_mean", "y_mean"))
    term.go_to("2027-03-19 10:21")
    assert fit(his).status == 409

    term.go_to("2027-03-19 10:45")  # the due time cuts these short, and extra time runs past it
    short, longer = start(cy), start(di)
    assert (minutes_left(short), minutes_left(longer)) == (15, 15 + 10)
    fit(short, "x_mean")
    term.go_to("2027-03-19 11:09")
    assert "%" not in overview(ada, "Midterm").texts(".lede")[0]  # while Di is still at it
    fit(longer)
    term.go_to("2027-03-19 11:11")
    return term.expect_final("Midterm", [90, 20, 10, 100])


def mastery_of_two_skills(term):
    school, (ada, bo, cy, di) = term.school, term.students
    skills = {"skill:mean": "on", "skill:slope": "on"}
    school.assign(title="Lines", kind="mastery", due="2027-03-26T17:00", **skills)

    def go_round(student, *slopes_are_right):
        page = overview(student, "Lines").follow(FIT)
        for is_right in slopes_are_right:
            slip = {} if is_right else {"slope": "999"}
            page = page.submit(by_hand(page) | slip, _do="hand-in").submit(_do="new")

    go_round(ada, True, True, True)
    go_round(bo, True, False, True)  # three means in a row, but not three slopes
    go_round(cy, True, True)
    go_round(di, False, True, True, True)
    term.go_to("2027-03-27 09:00")
    return term.expect_final("Lines", [100, 50, 0, 100])


def the_course_total(term, *columns):
    """The lower homework is dropped, and the other takes its weight."""
    weights = {"weight:1": "15", "weight:2": "15", "weight:3": "50", "weight:4": "20"}
    term.school.page("/gradebook/total").submit(
        weights | {"drop:3": "", "drop:4": ""}, drop_lowest="1"
    )
    totals = [
        0.3 * max(first, second) + 0.5 * quiz + 0.2 * mastery
        for first, second, quiz, mastery in zip(*columns, strict=True)
    ]
    return term.expect("Course total", totals)


def the_next_term(term):
    school = term.school
    copy = school.page("/settings").follow("Copy the class")
    page = copy.submit(title="Statistics 101, autumn", day="2027-10-11")
    school.home = page.path.removesuffix("/assignments")
    school.join = school.page().one("a.address").attrs["href"]
    heads = ["Week 1", "Week 2", "Midterm", "Lines", "Course total"]
    assert [row[6:] for row in school.table("/gradebook/excel.csv")] == [heads]
    assert term.al.at(school.home).status == 403
    quiz = page.follow("Midterm").follow("Change it").fields
    assert (quiz["opens"], quiz["access_code"]) == ("2027-10-22T10:00", "Blue Moon")

    term.go_to("2027-10-04 09:00")
    for staff in (school.teacher, term.al):  # the summer has signed them out
        staff.at("/sign-in").submit(name=staff.name, password="correct horse", own_device="on")
    eve = Someone(school.client, "Eve")
    eve.at(school.join).submit()
    week = overview(eve, "Week 1")
    assert "Mon 11 Oct 2027, 17:00 BST" in week.text
    fit(week.follow(FIT), slope_inverted=True)
    page = overview(eve, "Week 2").follow("A residual")
    assert page.submit(residual=residual_on(page)).verdicts == {"residual": "right"}

    term.go_to("2027-10-14 09:00")  # only the first homework has closed
    grades = [term.column(title) for title in heads]
    assert grades == [[3 * 90 / 4], [100], [None], [None], [3 * 90 / 4]]
