"""Queries, the queues of written answers, and the history of grades."""

import io
import json
import zipfile

import pytest

from tests.web.school import FOUR, by_hand, sheet
from tests.web.test_assignments import ADA, LATE
from tests.web.test_grades import EXPLAINED, number_in, publish

ANSWER = '[action$="/answer"]'


@pytest.fixture
def ada(school):
    return school.student()


def put_in(school, student, section):
    school.about(student).form('[action$="/section"]').submit(section=section)
    return student


def history(page):
    return page.texts("#changes li")


def test_a_query_is_answered_beside_the_working_and_read_on_the_sheet(school, ada):
    school.assign()
    put_in(school, ada, "A"), put_in(school, school.student("Bo"), "B")
    al, other = school.assistant("Al", "A"), school.assistant("Ot", "B")
    page = sheet(ada).submit(x_mean="77")
    assert page.all(".query") == []
    form = page.follow("Query a mark")
    refused = form.submit(text="It is <i>right</i>")
    assert (refused.status, refused.fields["text"].strip()) == (400, "It is <i>right</i>")
    for _ in range(2):
        page = ada.at("/queries/1?about=x_mean").submit(text="It is <i>right</i>")
    [asked] = page.texts(".query")
    assert all(each in asked for each in ["77", "It is <i>right</i>", "waiting"])
    assert "1 query to answer" in school.page().text
    assert other.at(school.home + "/marking").all("#queries") == []
    working = al.at(school.home + "/marking").follow(ADA).form(ANSWER)
    late = school.page("/marking").follow(ADA).form(ANSWER)
    assert working.submit(answer=" ").status == 400
    working.submit(answer="Add them <b>first</b>.")
    late = late.submit(answer="No.").form(ANSWER)
    assert ("Al has answered" in late.text, late.fields["answer"]) == (True, "No.")
    assert sheet(ada).texts(".query .answer") == ["Al: Add them <b>first</b>."]
    assert "has been answered" in ada.at("/classes").text
    assert school.page("/marking").all("#queries") == []
    kept = zipfile.ZipFile(io.BytesIO(ada.get("/account/rungwise.zip").content))
    assert json.loads(kept.read("rungwise.json"))["query"][0]["by"] == "Al"


def test_a_line_can_be_queried_but_not_a_mark_that_is_withheld(school, ada):
    school.assign(scaffold="page", feedback="after")
    page = sheet(ada).submit(page="xbar = 77\n\nybar = 88")
    assert page.all(".querying") == []
    assert ada.send("/queries/1", about="page@3", text="Why?").status == 400
    page.submit(_do="hand-in")
    assert "Line 3: ybar = 88" in ada.send("/queries/1", about="page@3", text="Why?").text


def test_sections_have_their_own_queues_and_share_comments(school):
    publish(school, EXPLAINED)
    school.assign("mine/doubling")
    for name, section in [("Ann", "A"), ("Bo", "B"), ("Cy", "B")]:
        page = sheet(put_in(school, school.student(name), section))
        page.submit(twice=2 * number_in(page), why="It is.", _do="hand-in")
    al, queue = school.assistant("Al", "B"), school.home + "/marking"
    assert school.page("/marking").texts(".sections a") == ["All sections", "A (1)", "B (2)"]
    page = school.page("/marking?section=A").submit(percent="50", comment="Say more.\nUnits?")
    assert page.texts("#to-mark") == ["0 answers to mark"]
    assert al.at(queue + "?section=A").status == 404
    page = al.at(queue)
    assert page.texts("#to-mark") == ["2 answers to mark"]
    tick = page.all(".reusable input")[1].attrs
    page = page.submit({tick["name"]: tick["value"]}, percent="75", comment="Close.")
    assert page.texts("#to-mark") == ["1 answer to mark"]
    assert school.grades() == {"Ann": "90", "Bo": "95", "Cy": "80"}
    [seen] = history(al.at(school.home + "/history"))
    assert all(each in seen for each in ["Bo", "Al,", "Units? Close.", "from 80% to 95%"])
    assert len(history(school.page("/history"))) == 2


def test_the_history_has_rules_overrides_and_reopening_and_follows_a_match(school, ada):
    assignment = school.assign(FOUR, **LATE)
    school.wait(days=8)
    sheet(ada).submit(by_hand(sheet(ada)), _do="hand-in")
    assignment.follow("Change it").submit()
    assert history(school.page("/history")) == ["None so far."]
    assignment.follow("Change it").submit(late_cost="50", why="As announced")
    school.about(ada).form('[action$="/reopen"]').submit(why="By mistake")
    school.about(ada).form('[action$="/override"]').submit(percent="70", reason="Appeal")
    school.bring_roster("Name,ID\nLovelace A.,4").submit()
    student = school.about(ada).form('[action$="/match"]').submit()
    lines = history(student.follow("Changes to their grades"))
    expected = [
        ["Set 70%", "Appeal", "from 50% to 70%"],
        ["Reopened", "By mistake", "still 50%"],
        ["cost of being late from 20 to 50", "As announced", "from 80% to 50%"],
    ]
    for line, parts in zip(lines, expected, strict=True):
        assert all(each in line for each in [*parts, "Florence Nightingale"]), line
    assert "1 grade changed" in history(school.page("/history"))[-1]
