"""Students who join by code after a roster, and the files that go back to an LMS."""

import pytest

from tests.web.school import Someone, by_hand, sheet
from tests.web.test_classes import links

ROSTER = """Name,ID number,Email
"Lovelace, Ada",1,ada@example.org
"Gauß, Carl",2,cfg@example.org
"Noether, Emmy",3,en@example.org
"Pólya, George",4,gp@example.org
"Box, George",5,gb@example.org
"""


def moodle(school):
    return {row[1]: row[-1] for row in school.table("/gradebook/moodle.csv")[1:]}


def test_matches_are_proposed_and_confirmed_on_one_page(school):
    school.bring_roster(ROSTER).submit()
    school.assign()
    students = [school.student(name) for name in ["ada lovelace", "CFG", "polya", "George", "Zed"]]
    for student in students[:4]:
        sheet(student).submit(by_hand(sheet(student)))
    school.wait(days=8)
    assert moodle(school) == dict.fromkeys("12345", "-")
    assert [row[-1] for row in school.table("/gradebook/canvas.csv")[2:] if row[2]] == [""] * 5
    page = school.page("/gradebook").follow("Match them")
    assert page.texts(".choice") == [
        "ada lovelace is Lovelace, Ada (1)",
        "CFG is Gauß, Carl (2)",
        "polya is Pólya, George (4)",
    ]
    george = page.one("select").attrs["name"]
    places = {each.text(): each.attrs["value"] for each in page.all("option")}
    refused = page.submit({george: places["Pólya, George (4)"]})
    assert "two would be Pólya" in refused.text
    assert (refused.fields[george], len(links(school))) == (places["Pólya, George (4)"], 5)
    refused.submit({george: places["Box, George (5)"]})
    assert moodle(school) == dict.fromkeys("1245", "100") | {"3": "0"}


def test_two_students_who_fit_one_place_are_not_proposed(school):
    school.bring_roster(ROSTER).submit()
    for name in ["Emmy", "Emmy Noether"]:
        school.student(name)
    page = school.page("/matches")
    assert (page.all(".choice"), len(page.all("select"))) == ([], 2)


def test_taking_the_second_row_off_the_class_makes_no_false_zero(school):
    school.bring_roster(ROSTER).submit()
    school.assign()
    ada = school.student("Countess")
    sheet(ada).submit(by_hand(sheet(ada)))
    school.about(ada).form('[action$="/removal"]').submit()
    school.wait(days=8)
    assert moodle(school)["1"] == "-"


@pytest.mark.parametrize("by_code", [False, True])
def test_with_names_alone_a_second_link_takes_no_place(school, client, by_code):
    ann = school.student("Ann Ash") if by_code else Someone(client, "Ann Ash")
    school.bring_roster("Name\nAnn Ash\nBen Birch").submit()
    if not by_code:
        ann.at(links(school)["Ann Ash"]).submit()
    assert "already on the roster" in ann.at(links(school)["Ben Birch"]).submit().text
    ann.at("/account").form('[action="/account/delete"]').submit(sure="on", current="correct horse")
    assert list(links(school)) == ["Ann Ash", "Ben Birch"]


def test_no_column_of_ids_for_moodle_has_a_blank(school):
    roster = "Name,ID,ID number,Email\nAnn,31,007,a@x.org\nBen,32,,b@x.org\nCy,,,c@x.org\nDi,34,,"
    school.bring_roster(roster + "\nEd,,,e@x.org").submit()
    assert school.table("/gradebook/moodle.csv") == [
        ["Full name", "Email address"],
        *[[name, f"{name[0].lower()}@x.org"] for name in ["Ann", "Ben", "Cy", "Ed"]],
    ]
    assert school.page("/gradebook").texts(".left-out a") == ["Di"]


def test_moodles_own_id_is_not_given_as_the_id_number(school):
    school.bring_roster("Name,User ID\nAnn,31").submit()
    assert school.table("/gradebook/moodle.csv") == [["Full name", "LMS ID"], ["Ann", "31"]]


def test_canvas_misreads_no_title(school):
    titles = {
        "Final Score": "Final-Score",
        "Final-Score": "Final-Score*",
        "Our current score": "Our current-score",
        "Final Grade (2027)": "Final-Grade [2027]",
        "Quiz (2) again": "Quiz (2) again",
        "ID": "ID*",
    }
    for title in titles:
        school.assign(title=title)
    assert school.table("/gradebook/canvas.csv")[0][5:] == list(titles.values())


def claim_link(query, name):
    return "/claim/" + query(f"SELECT claim FROM seat WHERE name = '{name}'")[0][0]


def with_names(school, *names):
    school.bring_roster("\n".join(["Name", *names])).submit()
    school.assign()


def test_a_freed_place_keeps_what_it_was_given_before_it_was_taken(school):
    with_names(school, "Ada Lovelace")
    school.teacher.send(f"{school.home}/students/1/override", task=1, percent="88", reason="paper")
    school.student("Ada")
    school.page("/matches").submit()
    school.teacher.send(f"{school.home}/students/1/unclaim")
    assert school.grades() == {"Ada": "", "Ada Lovelace": "88"}


def test_a_second_account_leaves_no_false_zero_in_a_place_that_is_taken(school, query):
    with_names(school, "Ada Lovelace", "Bo Birch")
    for account, name in [("ada1", "Ada Lovelace"), ("bo1", "Bo Birch")]:
        Someone(school.client, account).at(claim_link(query, name)).submit()
    again = school.student("Lovelace")
    sheet(again).submit(by_hand(sheet(again)))
    school.wait(days=8)
    assert school.grades() == {"Ada Lovelace": "", "Bo Birch": "0", "Lovelace": "100"}


def test_a_place_that_may_be_from_an_old_roster_is_not_given_up_for_a_link(school, query):
    ann = school.student("Ann Ash")
    query("UPDATE seat SET may_be_rostered = TRUE")
    with_names(school, "Ben Birch")
    assert (
        "already in the class, as Ann Ash" in ann.at(claim_link(query, "Ben Birch")).submit().text
    )
    assert list(school.grades()) == ["Ann Ash", "Ben Birch"]
