"""What a sheet earns and shows, where hints, edits, the clock and reopening meet."""

import json

import pytest

from rungwise.teaching.grades import closing
from tests.web.forms import solve
from tests.web.school import FOUR, by_hand, only, sheet
from tests.web.test_assignments import ADA, LATE, extend
from tests.web.test_drafts import DOUBLING

EXPLAINED = DOUBLING + "parts: [{id: why, prompt: Say why., write: {model: Because.}}]\n"
SLOPE = "SELECT showing FROM evidence WHERE skill = 'slope'"


@pytest.fixture
def ada(school):
    return school.student()


def publish(school, text):
    return school.teacher.send("/teach/drafts").submit(text=text, do="publish")


def number_in(page):
    return int(page.text.partition("Double ")[2].partition(".")[0])


def reopen(school, student, **fields):
    return school.about(student).form('[action$="/reopen"]').submit(**fields)


def run_the_chore(school):
    site, now = school.client.app.state.site, school.clock.now
    attempts = site.database.read_now(closing.unsettled, now)
    for _ in range(2):  # as two workers might
        site.database.write_now(closing.settle, site.library, attempts, now)
    assert site.database.read_now(closing.unsettled, now) == []


def test_an_older_revision_earns_nothing_and_costs_no_try(school, ada, query):
    editor = publish(school, DOUBLING)
    school.assign("mine/doubling", tries="1")
    old = sheet(ada)
    editor.submit(
        text=DOUBLING.replace("2 * a", "7 * a").replace("Double", "Times 7 by"), do="publish"
    )
    typed = str(2 * number_in(old))
    page = old.submit(twice=typed, _do="hand-in")
    assert (page.status, "Times 7" in page.text, page.fields["twice"]) == (409, True, typed)
    assert "changed after you opened it" in page.text
    assert (school.grades(), query("SELECT * FROM attempt")) == ({ADA: ""}, [])
    ada.send(old.path, twice=typed)
    assert school.grades() == {ADA: "0"}


@pytest.mark.parametrize("share", ["0", "20", "100"])
def test_a_hint_costs_what_it_says_beside_a_written_answer(school, ada, share):
    publish(school, EXPLAINED)
    school.assign("mine/doubling", written_share=share)
    page = sheet(ada).submit(_do="show:hint:twice")
    page.submit(twice=2 * number_in(page), why="It is.", _do="hand-in")
    school.page("/marking").submit(percent="100")
    assert (school.grades(), "Hints cost 5%" in sheet(ada).text) == ({ADA: "95"}, True)


def test_a_late_hint_costs_what_it_says_and_never_lowers_what_was_earned(school, ada):
    school.assign(**LATE)
    right = by_hand(sheet(ada))
    sheet(ada).submit(only(right, "x_mean", "y_mean"))
    school.wait(days=8)
    page = sheet(ada).submit(_do="show:hint:slope")
    assert school.grades() == {ADA: "20"}
    page.submit(right)
    assert school.grades() == {ADA: "79"}  # 20 + 0.8 × 80 − 5


def test_a_hint_paid_for_under_the_first_release_keeps_its_cost(school, ada, query):
    publish(school, EXPLAINED)
    school.assign("mine/doubling", tries="")
    page = sheet(ada)
    right = 2 * number_in(page)
    page.submit(twice=right, why="It is.")
    [(state,)] = query("SELECT state FROM attempt")
    state = json.dumps(json.loads(state) | {"help": {"hint:twice": 1}, "paid": 0.05})
    query(f"UPDATE attempt SET score = 0.95, state = '{state}'")
    assert school.grades() == {ADA: "76"}  # 0.8 × 95
    page = sheet(ada).submit(twice="1").submit(_do="show:hint:twice")
    page = page.submit(twice=right, _do="hand-in")
    assert (school.grades(), "Hints cost 9%" in page.text) == ({ADA: "71"}, True)


@pytest.mark.parametrize("address", [None, "/", "/progress", "/assignments/1", "/work/1"])
def test_a_sheet_closed_by_the_clock_shows_what_handing_it_in_would(school, ada, query, address):
    school.assign(feedback="after")
    bo = school.student("Bo")
    sheet(bo).submit(by_hand(sheet(bo), slope_inverted=True), _do="hand-in")
    sheet(ada).submit(by_hand(sheet(ada), slope_inverted=True))
    school.wait(days=8)
    ada.at(address) if address else run_the_chore(school)
    for columns, table in [("skill, showing", "evidence"), ("mistake, field", "slip")]:
        found = [query(f"SELECT {columns} FROM {table} WHERE attempt = {n}") for n in (1, 2)]
        assert sorted(found[0]) == sorted(found[1]) != []
    assert query(SLOPE) == [("slip",), ("slip",)]
    assert (school.page().texts(".how-many"), school.grades()[ADA]) == (["2 students"], "90")


def test_an_old_sheet_does_not_undo_what_has_been_mastered_since(school, ada, query):
    school.assign(feedback="after")
    sheet(ada).submit(by_hand(sheet(ada), slope_inverted=True))
    school.wait(days=8)
    for number in range(3):
        solve(ada, FOUR, number)
    run_the_chore(school)
    assert (len(query(SLOPE)), query("SELECT run FROM skill WHERE skill = 'slope'")) == (4, [(3,)])


def test_closing_spends_no_try_and_a_sheet_can_close_again(school, ada, query):
    school.assign(tries="1")
    right = by_hand(sheet(ada))
    sheet(ada).submit(x_mean="1000", _drafts="x_mean")
    school.wait(days=8)
    run_the_chore(school)
    extend(school, ada, "2027-03-12T12:00")
    sheet(ada).submit(right, _drafts="slope")
    assert query(SLOPE) == []
    school.wait(days=4)
    run_the_chore(school)
    assert (school.grades(), query(SLOPE)) == ({ADA: "100"}, [("success",)])


@pytest.mark.parametrize("what", ["/assignments/1", "/settings"])
def test_deleting_work_takes_back_the_skills_that_it_showed(school, ada, query, what):
    skills = "SELECT skill, run, slips FROM skill ORDER BY skill"
    solve(ada, "line/raw-sums", 1)
    before = query(skills)
    school.assign()
    sheet(ada).submit(by_hand(sheet(ada), slope_inverted=True))
    assert query(skills) != before
    school.page(what).form('[action$="/delete"]').submit(sure="on", title="Statistics 101")
    assert query(skills) == before


def test_reading_the_solution_is_neither_handing_in_nor_help(school, ada, query):
    school.assign(feedback="after")
    bo = school.student("Bo")
    stale = sheet(bo).submit(by_hand(sheet(bo)))
    school.wait(days=8)
    pages = [each.submit(_do="show:solution") for each in (stale, sheet(ada))]
    assert ["Worked solution" in e.text and "Handed in" not in e.text for e in pages] == [True] * 2
    for student, standing in [(ada, "0%, not begun"), (bo, "100%, closed")]:
        extend(school, student, "2027-03-20T12:00")
        assert student.at("/assignments/1").texts(".standing") == [standing]
        assert "handed in" not in student.at("/classes").text
    assert query(SLOPE) == [("success",)]


def test_reopening_gives_fresh_tries(school, ada):
    school.assign(tries="1", hand_ins="2")
    right = by_hand(sheet(ada))
    page = sheet(ada).submit(dict.fromkeys(right, "123456"), _do="hand-in")
    assert "Take it back" not in page.text
    reopen(school, ada)
    page = sheet(ada).submit(x_mean="654321").submit(right)
    assert (page.verdicts["x_mean"], page.verdicts["y_mean"]) == ("wrong", "right")


def test_reopening_after_the_close_asks_for_more_time(school, ada):
    school.assign()
    sheet(ada).submit(_do="hand-in")
    school.wait(days=8)
    page = reopen(school, ada, until="2027-03-08T18:00")
    assert "has closed for them" in page.text
    assert "Handed in" in sheet(ada).text
    page.form("#refused").submit(until="2027-03-20T12:00")
    sheet(ada).submit(by_hand(sheet(ada)))
    assert school.grades() == {ADA: "100"}


def test_an_answer_on_its_way_to_being_right_is_no_error(school, ada, query):
    school.assign(feedback="after")
    page = sheet(ada)
    page.submit(x_mean="1000", _drafts="x_mean")
    page = page.submit(by_hand(page, slope_inverted=True))
    assert (school.page().texts(".how-many"), "No errors so far" in school.page().text) == (
        [],
        True,
    )
    page.submit(by_hand(page), _do="hand-in")
    assert (query("SELECT first_error FROM attempt"), query("SELECT * FROM slip")) == (
        [(None,)],
        [],
    )


def test_slips_that_the_first_release_withheld_give_way_to_those_that_stand(school, ada, query):
    school.assign(feedback="after")
    sheet(ada).submit(by_hand(sheet(ada), slope_inverted=True))
    [(state, person)] = query("SELECT state, person FROM attempt")
    early = {"slips": ["slope-inverted", "sign"], "first_error": "x_mean"}
    query(f"UPDATE attempt SET state = '{json.dumps(json.loads(state) | early)}'")
    for name in early["slips"]:
        query(
            "INSERT INTO slip (person, attempt, skill, at, exercise, mistake, task, withheld) "
            f"VALUES ({person}, 1, 'slope', '2027-03-01 09:00:00', '{FOUR}', '{name}', 1, TRUE)"
        )
    sheet(ada).submit(_do="hand-in")
    assert query("SELECT mistake, withheld FROM slip") == [("slope-inverted", None)]
    assert query("SELECT first_error FROM attempt") == [("slope",)]


@pytest.mark.parametrize(
    ("changes", "warning"),
    [
        ({"due": "2027-03-02T09:00", "late": "no"}, "see the solutions"),
        ({"due": "2027-03-02T09:00"}, "would be late"),
        ({"late": "no"}, "see the solutions"),
        ({"exercise:line/predict": "on"}, "would be late"),
    ],
)
def test_a_change_that_gives_a_time_in_the_past_must_be_meant(school, query, changes, warning):
    address = school.assign(**LATE).path + "/edit"
    school.wait(days=8)
    assert school.teacher.at(address).submit(title="Renamed").status == 200
    before = query("SELECT * FROM assignment, task")
    page = school.teacher.at(address).submit(changes)
    assert (warning in page.text, query("SELECT * FROM assignment, task")) == (True, before)
    assert page.submit(past="on").status == 200
    assert query("SELECT * FROM assignment, task") != before


def test_a_new_assignment_is_not_silently_past(school, query):
    form = school.page("/new-assignment")
    page = form.submit({f"exercise:{FOUR}": "on", "title": "Old", "due": "2026-03-08T17:00"})
    assert (form.all("[name=past]"), len(page.all("[name=past]"))) == ([], 1)
    assert query("SELECT * FROM assignment") == []


@pytest.mark.parametrize("keys", ["no", "yes"])
def test_papers_say_how_many_of_them_differ(school, keys):
    three = DOUBLING.replace("(100, 900)'", "(101, 103)', unseen: 'integer(1, 900)'")
    publish(school, three.replace("{a: 21}", "{a: 21, unseen: 1}"))
    printing = f"/print?versions=30&keys={keys}"
    page = school.teacher.at(school.assign("mine/doubling").path + printing)
    assert "These 30 versions make only 3 different papers" in page.text
    page = school.teacher.at(school.assign("mine/doubling", FOUR, title="Two").path + printing)
    assert page.texts(".shortfall li") == ["“Doubling” comes in 3 forms here."]
    assert school.teacher.at(school.assign(title="One").path + printing).all(".shortfall") == []


def test_late_hints_that_cost_nothing_are_not_said_to(school):
    school.assign(late="yes", closes="2027-03-15T17:00")
    ada = school.student()
    sheet(ada).submit(by_hand(sheet(ada)) | {"intercept": ""})
    school.wait(days=8)
    sheet(ada).submit(_do="hint", _about="intercept")
    page = sheet(ada).submit(_do="hand-in")
    assert (page.texts("#result .score"), "Hints cost" in page.text) == (["90%"], False)


def test_an_instructor_is_told_that_an_extension_cannot_undo_a_solution(school):
    school.assign()
    ada = school.student()
    school.wait(days=8)
    assert "have read a solution" not in school.about(ada).text
    sheet(ada).submit(_do="show:solution")
    assert "have read a solution" in school.about(ada).text
