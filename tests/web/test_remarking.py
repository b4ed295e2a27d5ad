"""A key with a sign error is mended, and its task re-marked, credited or dropped."""

import pytest

from rungwise.teaching.grades import remarking
from tests.places import contents
from tests.web.school import FOUR, by_hand, sheet
from tests.web.test_assignments import ADA, LATE
from tests.web.test_drafts import DOUBLING
from tests.web.test_grades import number_in, publish, reopen, run_the_chore

MINE, BO, CY = "mine/doubling", "Bo", "Cy"
BAD = DOUBLING.replace("2 * a", "-2 * a")
SHOWN = "SELECT showing FROM evidence WHERE set_aside IS NOT TRUE ORDER BY person, at"
MARKED = [
    "SELECT revision, state, score, standing, first_error, tries FROM attempt ORDER BY id",
    "SELECT score FROM event ORDER BY attempt, seq",
    "SELECT attempt, skill, showing, at FROM evidence ORDER BY attempt, skill, at",
    "SELECT attempt, mistake FROM slip ORDER BY attempt, mistake",
]


@pytest.fixture
def editor(school):
    return publish(school, BAD)


@pytest.fixture
def ada(school):
    return school.student()


def enter(student, *factors, place=0, **more):
    for factor in factors:
        page = sheet(student, place)
        page = page.submit(twice=factor * number_in(page), **more)
    return page


def preview(school, action, task=1):
    return school.page(f"/tasks/{task}/remark?action={action}")


def correct(school, action, task=1):
    page = preview(school, action, task).submit(reason="The key had a <b>sign</b> error")
    assert page.status == 200, page.texts(".alarm")
    return page


def mend(editor, text=DOUBLING):
    editor.submit(text=text, do="publish")


def test_a_preview_changes_nothing_and_the_remark_does_what_it_showed(school, editor, ada, place):
    school.assign(MINE, tries="1")
    bo, cy = school.student(BO), school.student(CY)
    enter(ada, 2), enter(bo, -2), enter(cy, 5)
    assert "Mend the exercise" in preview(school, "remark").text
    mend(editor)
    before = contents(place)
    page = preview(school, "remark")
    assert page.texts("#moves tbody tr > *") == [ADA, "0%", "100%", BO, "100%", "0%"]
    assert contents(place) == before
    assert page.submit(reason=" ").status == 400
    done = page.submit(reason="A <b>sign</b> error")
    assert school.grades() == {ADA: "100", BO: "0", CY: "0"}
    assert "Florence Nightingale" in done.text
    assert done.texts("#changes .standing") == ["from 100% to 0%", "from 0% to 100%"]
    assert sheet(ada).verdicts == {"twice": "right"}
    for told in (sheet(ada), ada.at("/classes"), ada.at("/assignments/1")):
        assert "A <b>sign</b> error" in told.texts(".news")[0]
    # Bo was never told that he was wrong, so he still has his try. Cy spent hers fairly.
    enter(bo, 2), enter(cy, 2)
    assert school.grades() == {ADA: "100", BO: "100", CY: "0"}


def test_a_right_answer_that_was_turned_down_is_put_back(school, editor, ada, query):
    school.assign(MINE)
    right = str(2 * number_in(enter(ada, 2, 3, 4)))
    assert query(SHOWN) == [("slip",)]
    mend(editor)
    assert ADA in preview(school, "remark").texts("#put-back")[0]
    correct(school, "remark")
    assert (school.grades(), sheet(ada).fields["twice"]) == ({ADA: "100"}, right)
    assert (query(SHOWN), query("SELECT tries FROM attempt")) == ([("success",)], [(0,)])
    assert query("SELECT run, slips FROM skill") == [(1, 0)]


def test_late_work_stays_late(school, editor, ada):
    school.assign(MINE, **LATE)
    bo = school.student(BO)
    enter(ada, 2), enter(bo, 3)
    school.wait(days=8)
    enter(ada, 3), enter(bo, 2)
    mend(editor)
    correct(school, "remark")
    assert school.grades() == {ADA: "100", BO: "80"}
    bo_page = school.about(bo).form('[action$="/extension"]')
    bo_page.submit(until="2027-03-10T12:00", why="Ill")
    assert school.grades() == {ADA: "100", BO: "100"}
    latest = school.about(bo).follow("Changes to their grades").texts("#changes li")[0]
    assert all(each in latest for each in ["Extended", "Ill", "from 80% to 100%"])


def test_undoing_is_exact_and_keeps_later_work(school, editor, ada, query):
    school.assign(MINE, tries="2")
    bo = school.student(BO)
    enter(ada, 2, 3), enter(bo, -2)
    before = [query(each) for each in MARKED]
    mend(editor)
    correct(school, "remark")
    correct(school, "undo")
    assert [query(each) for each in MARKED] == before
    assert "has been undone" in sheet(ada).text
    correct(school, "remark")
    enter(ada, 7)
    typed = enter(bo, 2).fields["twice"]
    correct(school, "undo")
    assert enter(ada, -2).verdicts == {"twice": "wrong"}  # her tries are spent once more
    assert (sheet(bo).fields["twice"], sheet(bo).verdicts) == (typed, {"twice": "wrong"})
    assert school.grades() == {ADA: "0", BO: "0"}
    correct(school, "remark")
    assert school.grades() == {ADA: "100", BO: "100"}


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [("{a: 21}", "{a: 21, b: 1}", "givens"), ("twice", "double", "fields")],
)
def test_a_sheet_that_cannot_be_marked_is_named_and_left(school, editor, ada, query, old, new, why):
    school.assign(MINE)
    enter(ada, 2)
    before = [query(each) for each in MARKED]
    mend(editor, DOUBLING.replace(old, new))
    assert preview(school, "remark").texts("#left-alone li") == [f"{ADA} its {why} have changed"]
    correct(school, "remark")
    assert ([query(each) for each in MARKED], sheet(ada).texts(".news")) == (before, [])


def test_a_preview_of_another_version_is_refused(school, editor, ada):
    school.assign(MINE)
    enter(ada, 2)
    mend(editor)
    page = preview(school, "remark")
    mend(editor, DOUBLING.replace("2 * a", "3 * a"))
    page = page.submit(reason="Sign")
    assert (page.status, page.fields["reason"], school.grades()) == (400, "Sign", {ADA: "0"})


def test_work_done_while_it_is_under_way_is_marked_too(school, editor, ada, monkeypatch):
    school.assign(MINE)
    enter(ada, 3)
    mend(editor)
    page, jobs = preview(school, "remark"), school.client.app.state.site.jobs
    site = school.client.app.state.site
    order = remarking.Order(1, remarking.Rules(), True, page.fields["seen"].split("-")[0])
    earlier = site.database.read_now(remarking.outcomes, order, [2])
    assert earlier
    enter(ada, 2)

    async def as_it_was(*_):
        return earlier

    with monkeypatch.context() as patch:
        patch.setattr(jobs, "read", as_it_was)
        page.submit(reason="Sign")
    assert school.grades() == {ADA: "100"}


def test_full_credit_and_dropping_are_undone_in_turn(school, editor, ada, query):
    school.assign(MINE, FOUR)
    bo = school.student(BO)
    enter(ada, 2)
    school.about(bo).form('[action$="/override"]').submit(percent="40", reason="Paper")
    sheet(ada, 1).submit(by_hand(sheet(ada, 1)))
    assert (school.grades(), ("slip",) in query(SHOWN)) == ({ADA: "50", BO: "20"}, True)
    correct(school, "credit")
    assert (school.grades(), ("slip",) in query(SHOWN)) == ({ADA: "100", BO: "50"}, False)
    correct(school, "undo")
    assert (school.grades(), ("slip",) in query(SHOWN)) == ({ADA: "50", BO: "20"}, True)
    assert preview(school, "drop").texts("#moves td")[:2] == ["50%", "100%"]
    correct(school, "drop")
    assert school.grades() == {ADA: "100", BO: ""}
    assert "has been dropped" in bo.at("/assignments/1").text
    assert "only exercise" in preview(school, "drop", task=2).text
    correct(school, "undo")
    assert school.grades() == {ADA: "50", BO: "20"}
    assert len(school.page("/history").all("#changes li")) == 5


@pytest.mark.parametrize("rules", [{}, {"feedback": "after"}, {"scaffold": "results"}])
def test_a_version_with_the_same_key_changes_no_mark(school, ada, query, rules):
    text = school.teacher.send("/teach/drafts", copy=FOUR)
    text.submit(do="publish")
    [(name,)] = query("SELECT exercise FROM publication")
    school.assign(name, **rules)
    bo, right = school.student(BO), by_hand(sheet(ada))
    sheet(ada).submit(x_mean="77").submit(_do="show:hint:x_mean").submit(right | {"slope": "91"})
    sheet(ada).submit(_do="hand-in")
    sheet(bo).submit(by_hand(sheet(bo)) | {"y_mean": "88"})
    school.wait(days=9)
    run_the_chore(school)
    sheet(ada).submit(_do="show:solution")
    checks = ["SELECT score, standing, first_error, tries FROM attempt ORDER BY id", *MARKED[1:]]
    before = [query(each) for each in checks]
    mend(text, text.fields["text"] + "\n# reworded\n")
    correct(school, "remark")
    assert len(query("SELECT * FROM corrected")) == 2
    assert [query(each) for each in checks] == before


def test_a_blank_page_is_marked_again(school, ada, query):
    steps = "  twice: {is: -2 * a, called: [d]}\n"
    bad = DOUBLING.replace("  twice: 2 * a\n", steps)
    bad = bad.replace("ask: [twice]", "parts: [{id: work, prompt: Go., page: [twice]}]")
    editor = publish(school, bad)
    school.assign(MINE, tries="1")
    sheet(ada).submit(work=f"d = {2 * number_in(sheet(ada))}")
    assert school.grades() == {ADA: "0"}
    mend(editor, bad.replace("-2 * a", "2 * a"))
    correct(school, "remark")
    assert (school.grades(), query(SHOWN)) == ({ADA: "100"}, [("success",)])


def test_every_attempt_is_marked_again(school, editor, ada):
    school.assign(MINE, attempts="2")
    enter(ada, 2, _do="hand-in").submit(_do="new")
    enter(ada, 3)
    mend(editor)
    assert "2 sheets are on an earlier version" in preview(school, "").text
    correct(school, "remark")
    assert school.grades() == {ADA: "100"}


def test_a_quiz_that_holds_its_marks_back_still_does(school, editor, ada, query):
    school.assign(MINE, kind="quiz", minutes="20", feedback="after")
    ada.send("/assignments/1/start")
    enter(ada, 2, _do="hand-in")
    mend(editor)
    correct(school, "remark")
    assert (school.grades(), query(SHOWN)) == ({ADA: "100"}, [])
    assert sheet(ada).verdicts == {"twice": "kept"}
    school.wait(days=9)
    assert (sheet(ada).verdicts, query(SHOWN)) == ({"twice": "right"}, [("success",)])


def test_undoing_does_not_take_the_fresh_tries_of_a_later_reopening(school, editor, ada):
    school.assign(MINE, tries="2")
    enter(ada, 2, _do="hand-in")
    mend(editor)
    correct(school, "remark")
    reopen(school, ada)
    correct(school, "undo")
    assert enter(ada, 5, -2).verdicts == {"twice": "right"}


def test_full_credit_reaches_every_empty_place_that_its_preview_named(school, editor, ada):
    school.bring_roster("Name,ID\n" + "\n".join(f"Place {n},{n}" for n in range(1, 13))).submit()
    school.assign(MINE)
    assert len(preview(school, "credit").all("#moves tbody tr")) == 13
    correct(school, "credit")
    assert set(school.grades().values()) == {"100"}
