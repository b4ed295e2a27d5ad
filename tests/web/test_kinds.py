"""Homework, quizzes and mastery, with sections' times, extra time and an instructor's trial."""

import io
import json
import zipfile

import pytest

from tests.web.school import FOUR, Someone, by_hand, only, sheet
from tests.web.test_assignments import ADA, LATE, extend
from tests.web.test_drafts import DOUBLING
from tests.web.test_grades import EXPLAINED, number_in, publish, run_the_chore

MINE, PREDICT = "mine/doubling", "line/predict"
QUIZ = {"kind": "quiz", "minutes": "20", "feedback": "after", "due": "2027-03-01T12:00"}
MASTERY = {"kind": "mastery", "skill:mean": "on", "skill:slope": "on"}
OVERVIEW = "/assignments/1"
# For tests that run no SQL beyond what the others do.
on_one_database = pytest.mark.parametrize("kind", ["sqlite"])


@pytest.fixture
def ada(school):
    return school.student()


@pytest.fixture
def doubling(school):
    publish(school, DOUBLING)


def double(page, off=0, **more):
    return page.submit(twice=2 * number_in(page) + off, **more)


def start(student, **fields):
    return student.at(OVERVIEW).submit(**fields)


def edit(school, changes=None, **more):
    return school.page("/assignments/1/edit").submit(changes, **more)


def give_extra_time(school, student, percent):
    return school.about(student).form('[action$="/extra-time"]').submit(extra_time=percent)


def seconds_left(page):
    return round(float(page.one("#clock").attrs["data-left"]))


def put_in_section(school, student, section):
    school.about(student).form('[action$="/section"]').submit(section=section)


@on_one_database
def test_homework_has_weights_and_an_order(school, ada, doubling):
    school.assign(MINE, FOUR, **{f"order:{FOUR}": "1", f"weight:{MINE}": "3"})
    edit(school)
    assert ada.at(OVERVIEW).texts("ol a") == ["Fit a line to four points", "Doubling"]
    double(sheet(ada, 1))
    assert (school.grades(), "weight 3" in ada.at(OVERVIEW).text) == ({ADA: "75"}, True)
    refused = edit(school, {f"weight:{MINE}": "heavy"})
    assert "The weight of “Doubling” must be" in refused.text
    assert refused.fields[f"weight:{MINE}"] == "heavy"


def test_the_best_attempt_counts_and_each_has_its_own_numbers_and_hints(school, ada, doubling):
    school.assign(MINE, attempts="3")
    stale = sheet(ada)
    assert number_in(stale.submit(_do="new")) == number_in(stale)
    first = double(stale.submit(_do="show:hint:twice"), _do="hand-in")
    second, again = first.submit(_do="new"), first.submit(_do="new")
    assert number_in(first) != number_in(second) == number_in(again)
    assert (double(stale, 5).status, sheet(ada).fields["twice"]) == (409, "")
    second = double(second, 999, _do="hand-in")
    assert ("best attempt earned 95%" in second.text, school.grades()) == (True, {ADA: "95"})
    assert "Handed in: 95%" in second.follow("The attempt before").text
    third = double(second.submit(_do="new"), _do="hand-in")
    assert (school.grades(), "new numbers" in third.text) == ({ADA: "100"}, False)
    assert "attempt 3" in third.submit(_do="new").text


@on_one_database
def test_a_late_attempt_loses_its_share_and_an_open_one_tells_nothing(school, ada, doubling):
    school.assign(MINE, attempts="2", feedback="after", **LATE)
    page = double(sheet(ada), 999, _do="hand-in")
    school.wait(days=8)
    double(page.submit(_do="new"))
    assert ada.at(OVERVIEW).texts(".standing") == ["0%, handed in"]
    school.wait(days=2)
    assert school.grades() == {ADA: "80"}


@pytest.mark.parametrize(("writing", "boxes"), [("self", 1), ("none", 0)])
@on_one_database
def test_written_parts_need_not_be_marked(school, ada, writing, boxes):
    publish(school, EXPLAINED)
    school.assign(MINE, writing=writing)
    page = sheet(ada)
    assert (len(page.all("textarea")), "Because" in page.text) == (boxes, False)
    double(page, _do="hand-in", **{"why": "It is."} if boxes else {})
    assert (school.grades(), "It is." in school.page("/marking").text) == ({ADA: "100"}, False)
    assert ("Say why" in school.page("/assignments/1/print").text) == bool(boxes)
    school.wait(days=8)
    assert ("Because" in sheet(ada).submit(_do="show:solution").text) == bool(boxes)


@on_one_database
def test_a_quiz_shows_nothing_until_it_is_started_with_its_code(school, ada, doubling):
    school.assign(MINE, **QUIZ, access_code="Blue Moon", opens="2027-03-01T10:00")
    assert "opens on Mon 1 Mar 2027, 10:00" in ada.at(OVERVIEW).text
    assert ada.send(OVERVIEW + "/start", code="Blue Moon").status == 409
    school.wait(hours=1)
    for page in [ada.at(OVERVIEW), ada.at("/work/1"), ada.send("/work/1", twice="1")]:
        assert not any(word in page.text for word in ["Doubl", "Blue"])
    assert ada.get("/work/1/preview/working").status_code == 404
    guesses = [start(ada, code=f"guess {count}") for count in range(10)]
    assert ({each.status for each in guesses}, guesses[3].fields["code"]) == ({400}, "guess 3")
    assert start(ada, code="Blue Moon").status == 429
    assert start(school.student("Bo"), code="bluemoon").path == "/work/1"
    school.wait(minutes=16)
    assert seconds_left(start(ada, code="Blue Moon")) == 1200


@on_one_database
def test_the_server_keeps_the_clock_and_allows_thirty_seconds(school, ada, doubling):
    school.assign(MINE, **QUIZ)
    bo = school.student("Bo")
    hers, his = start(ada), start(bo)
    school.wait(minutes=5)
    phone = Someone(school.client)
    phone.at("/sign-in").submit(name=ADA, password="correct horse")
    there = phone.send(OVERVIEW + "/start")
    assert (seconds_left(there), number_in(there)) == (900, number_in(hers))
    school.wait(minutes=15, seconds=25)
    assert double(hers).status == 200
    school.wait(seconds=10)
    assert (double(his).status, school.grades()) == (409, {ADA: "100", "Bo": "0"})


@on_one_database
def test_extra_time_runs_past_the_due_time_and_an_extension_restarts_a_clock(school, ada, doubling):
    school.assign(MINE, **QUIZ)
    assert "from 0 to 300" in give_extra_time(school, ada, "lots").text
    give_extra_time(school, ada, "25")
    school.wait(hours=2, minutes=50)
    assert seconds_left(start(ada)) == (10 + 5) * 60
    give_extra_time(school, ada, "50")
    assert seconds_left(sheet(ada)) == (10 + 10) * 60
    school.wait(minutes=30)
    give_extra_time(school, ada, "300")
    assert ada.send("/work/1", twice="1").status == 409
    assert "later than their own end" in extend(school, ada, "2027-03-01T12:05").text
    extend(school, ada, "2027-03-01T13:00")
    double(sheet(ada))
    assert school.grades() == {ADA: "100"}
    extend(school, ada, "")
    assert school.grades() == {ADA: "100"}  # 12:20 is within her hour of extra time


def test_marks_and_solutions_wait_for_the_last_classmate(school, ada, query):
    school.assign(**QUIZ)
    bo = school.student("Bo")
    extend(school, bo, "2027-03-02T12:00")
    page = start(ada)
    page.submit(by_hand(page) | {"slope": "999"}, _do="hand-in")
    for hours in (0, 4):
        school.wait(hours=hours)
        run_the_chore(school)
        page = sheet(ada).submit(_do="show:solution")
        assert (set(page.verdicts.values()), page.all("#solution")) == ({"kept"}, [])
        for each in [page, *map(ada.at, [OVERVIEW, "/classes", "/"])]:
            assert each.all(".score, .standing strong") == []
        with zipfile.ZipFile(io.BytesIO(ada.get("/account/rungwise.zip").content)) as file:
            kept = json.loads(file.read("rungwise.json"))
        assert (kept["evidence"], kept["slip"], query("SELECT * FROM skill")) == ([], [], [])
    start(bo)
    school.wait(minutes=20)
    assert sheet(ada).verdicts["slope"] == "kept"
    school.wait(minutes=1)
    assert (sheet(ada).verdicts["slope"], sheet(ada).verdicts["x_mean"]) == ("wrong", "right")
    assert ("slope", "slip") in query("SELECT skill, showing FROM evidence")
    assert f"Your grade is {school.grades()[ADA]}%" in ada.at(OVERVIEW).text
    assert sheet(ada).submit(_do="show:solution").all("#solution")


@on_one_database
def test_a_download_does_not_tell_a_withheld_written_mark(school, ada):
    def changes():
        with zipfile.ZipFile(io.BytesIO(ada.get("/account/rungwise.zip").content)) as file:
            return str(json.loads(file.read("rungwise.json"))["grade_change"])

    publish(school, EXPLAINED)
    school.assign(MINE, **QUIZ)
    double(start(ada), why="It is.", _do="hand-in")
    school.page("/marking").submit(percent="37")
    assert "37%" not in changes()
    school.wait(days=1)
    assert "37%" in changes()


@on_one_database
def test_a_quiz_with_feedback_still_keeps_its_solutions(school, ada, doubling):
    school.assign(MINE, **QUIZ | {"feedback": "now"})
    assert double(start(ada)).verdicts == {"twice": "right"}
    school.wait(hours=1)
    assert sheet(ada).submit(_do="show:solution").all("#solution") == []


@on_one_database
def test_each_student_is_dealt_from_the_pools(school, ada, doubling):
    pools = {f"pool:{FOUR}": "a", f"pool:{PREDICT}": "A", f"weight:{MINE}": "4"}
    school.assign(MINE, FOUR, PREDICT, **QUIZ, **pools)
    assert "the same weight" in edit(school, {f"weight:{FOUR}": "2"}).text
    assert "fewer exercises than the 3" in edit(school, draws="3").text
    hands = set()
    for student in [ada, *(school.student(f"Student {n}") for n in range(7))]:
        double(start(student))
        hands.add(tuple(student.get(f"/work/{task}").status_code for task in (2, 3)))
    assert (hands, set(school.grades().values())) == ({(200, 404), (404, 200)}, {"80"})
    assert school.page("/assignments/1").texts("td").count("not drawn") == 8
    assert "pools cannot be changed" in edit(school, draws="2").text
    assert edit(school, title="Renamed").status == 200


@on_one_database
def test_a_pool_loses_no_exercise_that_is_all_a_student_has(school, ada):
    school.assign(FOUR, PREDICT, **QUIZ, **{f"pool:{FOUR}": "A", f"pool:{PREDICT}": "A"})
    task = start(ada).path.removeprefix("/work/")
    assert "no exercise" in school.page(f"/tasks/{task}/remark?action=drop").text
    refusals = [edit(school, {f"exercise:{name}": ""}).status for name in (FOUR, PREDICT)]
    assert 400 in refusals


@on_one_database
@pytest.mark.parametrize("task", [1, 2])
def test_full_credit_reaches_one_who_was_never_dealt_from_the_pool(school, ada, task):
    school.assign(FOUR, PREDICT, **QUIZ, **{f"pool:{FOUR}": "A", f"pool:{PREDICT}": "A"})
    school.wait(days=1)
    page = school.page(f"/tasks/{task}/remark?action=credit").form("form:has([name=reason])")
    page.submit(reason="Too hard")
    assert school.grades() == {ADA: "100"}


@on_one_database
def test_news_of_a_correction_names_no_exercise_before_the_start(school, ada, doubling):
    school.assign(MINE, FOUR, **QUIZ)
    page = school.page("/tasks/1/remark?action=credit").form("form:has([name=reason])")
    assert page.submit(reason="Too hard").status == 200
    assert not any("Too hard" in ada.at(each).text for each in [OVERVIEW, "/classes", "/"])
    start(ada)
    assert "Too hard" in ada.at(OVERVIEW).text


def go_round(student, **wrong):
    page = student.at("/work/1")
    return page.submit(by_hand(page) | wrong, _do="hand-in").submit(_do="new")


def test_mastery_is_the_share_of_skills_held_by_the_due_time(school, ada):
    school.assign(**MASTERY)
    for wrong in [{}, {"slope": "999"}, {}]:
        go_round(ada, **wrong)
    assert ada.at(OVERVIEW).texts(".skills .standing") == ["✓ held", "1 of 3 in a row"]
    page = ada.at("/work/1")
    page = page.submit(only(by_hand(page), "y_mean"), x_mean="999", _do="hand-in")
    page.submit(_do="show:solution").submit(_do="new")
    assert school.grades() == {ADA: "50"}
    school.wait(days=8)
    extend(school, ada, "2027-03-12T17:00")
    for _ in range(2):
        go_round(ada)
    assert (school.grades(), "Your grade is 100%" in ada.at(OVERVIEW).text) == ({ADA: "100"}, True)
    extend(school, ada, "")
    assert school.grades() == {ADA: "50"}
    school.about(ada).form('[action$="/override"]').submit(percent="70", reason="Ill")
    assert school.grades() == {ADA: "70"}


@on_one_database
def test_mastery_needs_an_exercise_for_each_skill(school):
    form = school.page("/new-assignment?kind=mastery")
    page = form.submit({f"exercise:{PREDICT}": "on", "skill:slope": "on"}, title="Hold")
    assert (page.status, page.fields["skill:slope"]) == (400, "on")
    assert "No exercise that is ticked shows" in page.text


@pytest.mark.parametrize("chosen", ["homework", "quiz", "mastery"])
@on_one_database
def test_each_kind_needs_only_a_title_and_exercises(school, chosen):
    page = school.page(f"/new-assignment?kind={chosen}").submit(
        {f"exercise:{FOUR}": "on"}, title="A"
    )
    assert (page.status, edit(school).status) == (200, 200)
    assert school.page("/assignments/1/edit").fields["kind"] == chosen


def test_a_section_has_its_own_times(school, ada, doubling):
    bo = school.student("Bo")
    put_in_section(school, ada, "Tuesday")
    times = {"opens:Tuesday": "2027-03-02T09:00", "due:Tuesday": "2027-03-03T17:00"}
    school.assign(MINE, **LATE, **times)
    assert "This opens on Tue 2 Mar" in ada.at("/work/1").text
    assert (
        "has passed" in edit(school, {"opens:Tuesday": "", "due:Tuesday": "2027-02-01T09:00"}).text
    )
    school.wait(days=3)
    for student in (ada, bo):
        double(sheet(student))
    assert school.grades() == {ADA: "80", "Bo": "100"}
    school.wait(days=2)
    assert ada.send("/work/1", twice="1").status == 409
    extend(school, ada, "2027-03-05T09:00")  # before the class's own due time
    assert school.grades() == {ADA: "100", "Bo": "100"}


@pytest.mark.parametrize("rules", [{"attempts": "2"}, QUIZ, MASTERY])
def test_an_instructors_trial_leaves_no_trace(school, ada, rules, query):
    school.assign(**rules, opens="2027-03-01T11:00")
    teacher, ends = school.teacher, ["", "/students", "/gradebook", "/marking", "/assignments/1"]
    before = [school.page(end).text for end in ends]
    assert teacher.get("/work/1").status_code == 404
    page = school.page("/assignments/1").form('[action$="/trial"]').submit()
    page = page.submit() if rules is QUIZ else page.follow("Fit a line")
    page = page.submit(by_hand(page) | {"slope": "999"}, _do="hand-in")
    assert ("Handed in" in page.text, "a trial" in page.text) == (True, True)
    assert [school.page(end).text for end in ends] == before
    teacher.at(OVERVIEW).form("#trial").submit(do="end")
    for table in ["attempt", "evidence", "skill", "sitting", "trial", "shown"]:
        assert query(f"SELECT * FROM {table}") == []
