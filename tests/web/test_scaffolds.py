"""The full table, results only and the blank page: in assignments, practice and class pages."""

import io
import json
import zipfile
from fractions import Fraction

import pytest

from tests.web.school import FOUR, Someone, by_hand, only, sheet

ADA = "Ada Lovelace"
PRACTICE = f"/learn/{FOUR}"
# On the original numbers, x is 0 to 3 and y is 1, 3, 4, 6: Σxy = 29, Sxy = 8 and Sxx = 5.
ORIGINAL = f"{PRACTICE}?variant=0"
INVERTED = "Sxy = 8\nSxx = 5\nslope = 5/8"


def lines(entries, *fields):
    names = {"x_mean": "xbar", "y_mean": "ybar", "sxy": "Sxy", "sxx": "Sxx"}
    return "\n".join(f"{names.get(field, field)} = {entries[field]}" for field in fields)


def results(page):
    """What a student with a calculator sends."""
    entries = only(by_hand(page), "slope", "intercept")
    return {"page": lines(entries, *entries)} if "page" in page.fields else entries


def scaffold_of(page):
    if "page" in page.fields:
        return "page"
    return "results" if page.all(".optional") else "table"


def guess(page, by):
    return f"slope = {float(Fraction(by_hand(page)['slope'])) + by:.3f}"


def heat(page):
    spots = {each.attrs["data-field"]: int(each.text()) for each in page.all(".heat")}
    return {field: count for field, count in spots.items() if count}


def working_of(school, attempt=1):
    return school.page(f"/students/1/attempts/{attempt}")


def history(page):
    rows = page.all("[aria-labelledby=history] tbody tr")
    return [tuple(cell.text().strip() for cell in row.css("th, td")[:3]) for row in rows]


def change(school, **rules):
    assert school.page("/assignments/1/edit").submit(rules).status == 200


@pytest.fixture
def ada(school):
    return school.student()


@pytest.mark.parametrize(
    ("scaffold", "grade"), [("table", "20"), ("results", "100"), ("page", "100")]
)
def test_results_alone_earn_everything_unless_the_table_is_required(school, ada, scaffold, grade):
    school.assign(scaffold=scaffold)
    page = sheet(ada)
    assert scaffold_of(page) == scaffold
    page.submit(results(page), _do="hand-in")
    assert school.grades() == {ADA: grade}
    assert working_of(school).texts(".score") == [f"{grade}%"]


def test_an_assignment_has_full_tables_and_formulas_unless_it_says_otherwise(school, ada):
    school.assign()
    assert scaffold_of(sheet(ada)) == "table"
    assert only(school.page("/assignments/1/edit").fields, "scaffold", "formulas") == {
        "scaffold": "table",
        "formulas": "yes",
    }
    assert school.page("/assignments/1/edit").submit(scaffold="none").status == 400


def test_the_rules_say_how_much_help_there_is_and_what_falls_back(school, ada):
    page = school.assign(FOUR, "line/residuals", "line/interpret", scaffold="page", formulas="no")
    fallbacks = {each.rpartition(", so ")[2] for each in page.texts("#fallbacks li")}
    assert fallbacks == {"it asks for results only.", "it is set as written."}
    form = school.page("/assignments/1/edit")
    assert form.texts(f'[data-least-help="{FOUR}"]') == ["blank page"]
    assert only(form.fields, "scaffold", "formulas") == {"scaffold": "page", "formulas": "no"}
    rules = ada.at("/assignments/1").texts(".rules")[0]
    assert "on a blank page" in rules
    assert "Formulas are not printed" in rules


@pytest.mark.parametrize("formulas", ["yes", "no"])
def test_formulas_can_be_left_off_the_sheet_and_the_paper(school, ada, formulas):
    school.assign("line/raw-sums", formulas=formulas)
    for page in [sheet(ada), school.page("/assignments/1/print")]:
        assert bool(page.all("main mfrac")) == (formulas == "yes")


def test_papers_follow_the_scaffold_on_the_same_numbers(school):
    school.assign()
    table = school.page("/assignments/1/print")
    change(school, scaffold="results")
    assert school.page("/assignments/1/print").all(".optional")
    change(school, scaffold="page")
    paper = school.page("/assignments/1/print")
    assert paper.all(".ruled")
    assert not table.all(".ruled")
    assert paper.texts(".data td") == table.texts(".data td")
    assert school.page("/assignments/1/print?keys=yes").all(".key-part")


def test_a_begun_sheet_keeps_its_scaffold_and_its_grade(school, ada):
    school.assign()
    sheet(ada).submit(results(sheet(ada)))
    change(school, scaffold="page")
    assert (scaffold_of(sheet(ada)), school.grades()[ADA]) == ("table", "20")
    assert scaffold_of(sheet(school.student("Bo"))) == "page"


def test_a_student_cannot_change_an_assigned_scaffold(school, ada):
    school.assign(scaffold="page")
    assert scaffold_of(sheet(ada).submit(page="n = 4", _do="scaffold:table")) == "page"


def test_a_page_opened_before_the_rules_changed_gets_its_text_back(school, ada, query):
    school.assign()
    stale = sheet(ada)
    change(school, scaffold="page")
    refused = stale.submit(slope="123.456", _do="hand-in")
    assert refused.status == 409
    assert refused.texts("textarea") == ["123.456"]
    assert not query("SELECT id FROM attempt")


def test_tries_are_per_result_and_guessing_past_them_earns_nothing(school, ada):
    school.assign(scaffold="page", tries="2")
    page = sheet(ada)
    for by in (7, 9):
        page = page.submit(page=guess(page, by))
    page.submit(results(page))
    assert school.grades()[ADA] == "50"  # for the intercept


def test_a_result_that_is_mended_within_its_tries_costs_nothing(school, ada):
    school.assign(scaffold="page", tries="2")
    page = sheet(ada)
    page = page.submit(page=guess(page, 7))
    page = page.submit(page=f"{guess(page, 7)}\nn = 4")  # the same wrong line is the same try
    page.submit(results(page))
    assert school.grades()[ADA] == "100"


def test_reopening_gives_fresh_tries(school, ada):
    school.assign(scaffold="page", tries="1")
    sheet(ada).submit(page=guess(sheet(ada), 7), _do="hand-in")
    assert school.grades()[ADA] == "0"
    school.teacher.send(f"{school.home}/students/1/reopen", task=1)
    sheet(ada).submit(results(sheet(ada)))
    assert school.grades()[ADA] == "100"


def test_withheld_feedback_leaks_no_verdict(school, ada):
    school.assign(scaffold="page", feedback="after")
    page = sheet(ada)
    text = lines(by_hand(page), "sxy", "sxx") + "\n" + guess(page, 7)
    sent = page.fields | {"page": text}
    reply = ada.post(page.path, data=sent, headers={"HX-Request": "true"}).text
    for html in [reply, sheet(ada).response.text]:
        assert not [word for word in ("right", "wrong", "carried") if f'="{word}"' in html]
    assert heat(school.page()) == {}
    assert '="wrong"' in sheet(ada).submit(_do="hand-in").response.text
    assert heat(school.page()) == {"slope": 1}


def test_each_hint_on_a_blank_page_costs_what_it_says(school, ada):
    school.assign(scaffold="page", hint_cost="7")
    page = sheet(ada)
    assert "costs 7%" in page.text
    for _ in range(3):  # the third would give the numbers, so it is neither given nor charged
        page = page.submit(_do="show:next:page")
    page.submit(results(page))
    assert school.grades()[ADA] == "86"
    hints = [row for row in history(working_of(school)) if row[0].startswith("Hint for")]
    assert len(hints) == 2
    assert ":" not in hints[0][0]


def test_the_clock_closes_a_page_with_what_was_never_checked(school, ada):
    school.assign(scaffold="page")
    page = sheet(ada)
    text = lines(by_hand(page), "slope") + "\nintercept = 987"
    page.submit(page=text, _drafts="page")
    school.wait(days=8)
    school.teacher.at("/sign-in").submit(name=school.teacher.name, password="correct horse")
    assert school.grades()[ADA] == "50"
    assert heat(school.page()) == {"intercept": 1}
    assert "987" in working_of(school).text


def test_the_class_page_counts_first_errors_by_quantity_whatever_the_route(school, ada):
    ada.at(ORIGINAL).submit(sxy="8", sxx="5", slope="5/8")
    columns = "x | y | (x - xbar)^2\n0 | 1 | 2.25\n1 | 3 | 7\n2 | 4 | 0.25\n3 | 6 | 2.25"
    for name, text in {
        "Bo": INVERTED,
        "Cy": "Σxy = 31",
        "Di": "k = 2 + 2 = 5",
        "Ed": columns,
    }.items():
        school.student(name).at(ORIGINAL).submit(_do="scaffold:page").submit(page=text)
    page = school.page()
    assert heat(page) == {"slope": 2, "xy_total": 1, "page": 1, "dx2": 1}
    assert "1 Other working" in page.texts(".spots li")
    assert page.texts(".mistakes .how-many")[0] == "2 students"
    assert "Slope, typed slope = 5/8 for 1.6." in page.texts(".mistakes li")[0]


def test_an_exercise_written_as_a_blank_page_has_a_heat_map(school, ada):
    ada.at("/learn/line/blank-page?variant=0").submit(page="Σxy = -997\nslope = 40")
    page = school.page()
    assert heat(page) == {"xy_total": 1}
    assert "0 Slope" in page.texts(".spots li")
    assert "for 997." in page.texts(".mistakes li")[0]


def test_the_history_follows_a_student_from_one_scaffold_to_another(school, ada):
    page = ada.at(ORIGINAL).submit({"dx.1": "77"}).submit(_do="scaffold:page")
    page = page.submit(page="Σxy = -29").submit(page="Σxy = 29\nSxx = 5")
    for _ in ("on the page", "back in the table"):
        rows = history(working_of(school))
        assert rows[0][0].endswith("row 1")
        assert [row[1:] for row in rows[2:4]] == [("Σxy = -29", ""), ("Σxy = -29", "wrong")]
        assert [row[0] for row in rows[4:7]] == ["Took out", "Wrote", "Wrote"]
        assert rows[1][0] == "Changed to a blank page"
        assert "typed Σxy = -29 for 29." in school.page().texts(".mistakes li")[0]
        page = page.submit(_do="scaffold:table")


def solve_fresh(page):
    entries = by_hand(page) if scaffold_of(page) == "table" else results(page)
    return page.submit(entries).submit(_do="new")


def test_practice_moves_on_after_two_solved_sheets(client):
    page, met = Someone(client).at(PRACTICE), []
    for _ in range(6):
        met.append(scaffold_of(page))
        page = solve_fresh(page)
    assert met == ["table", "table", "results", "results", "page", "page"]


def test_a_students_own_choice_lasts(client):
    page = Someone(client).at(PRACTICE).submit(_do="scaffold:results")
    for _ in range(3):
        page = solve_fresh(page)
        assert scaffold_of(page) == "results"


def test_a_stale_tab_in_another_scaffold_loses_nothing(client):
    student = Someone(client)
    stale = student.at(ORIGINAL)
    student.at(ORIGINAL).submit(_do="scaffold:page").submit(page="Sxx = 5")
    page = stale.submit(slope="1.6")
    assert page.fields["slope"] == "1.6"
    assert page.submit(_do="scaffold:page").fields["page"] == "Sxx = 5"


def test_a_guests_longer_page_outweighs_an_accounts_two_boxes(client, school, ada):
    ada.at(ORIGINAL).submit(x_mean="1.5", y_mean="3.5")
    guest = Someone(client)
    guest.at(ORIGINAL).submit(_do="scaffold:page").submit(page=INVERTED)
    guest.at("/sign-in").submit(name=ADA, password="correct horse")
    assert guest.at(ORIGINAL).fields["page"] == INVERTED
    assert heat(school.page()) == {"slope": 1}


def test_a_students_download_has_their_page_and_no_verdict_on_it(school, ada):
    school.assign(scaffold="page")
    sheet(ada).submit(page="slope = 987")
    with zipfile.ZipFile(io.BytesIO(ada.get("/account/rungwise.zip").content)) as bundle:
        kept = json.loads(bundle.read("rungwise.json"))
    assert kept["attempt"][0]["entries"] == {"page": "slope = 987"}
    assert [(each["kind"], each["verdict"]) for each in kept["event"]] == [("entry", None)]
