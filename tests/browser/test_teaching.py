"""From an empty data folder to a gradebook, by the pages alone."""

import csv
import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.hands import box, sees, type_on
from tests.browser.test_access import assert_sound
from tests.pencil import fit_by_hand
from tests.server import Server

TITLE = "Rainfall and yield"
# The sheet has ten steps. One slip costs one of them, and Cy stops after the two means.
SCORES = {"Ada": "100", "Bo": "90", "Cy": "20"}


@pytest.fixture
def server(browser, tmp_path):
    with Server(tmp_path / "empty") as server:
        yield server


def press(page, words):
    button = page.locator("main").locator("a, button, summary").filter(visible=True)
    button.filter(has_text=re.compile(rf"^\s*{re.escape(words)}")).first.click()


def sign_up(page, name):
    press(page, "Make an account")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill("correct horse")
    press(page, "Make my account")


def first_instructor(new_guest, server):
    page = new_guest(server.invitation())
    sign_up(page, "Florence Nightingale")
    press(page, "Accept")
    page.get_by_label("A new class's name").fill("Statistics 101")
    press(page, "Start the class")
    page.wait_for_url("**/classes/*")
    return page


def write_exercise(page):
    page.goto("/teach")
    press(page, "Start from a short one")
    editor = page.get_by_label("YAML")
    text = editor.input_value().replace("Fit a line", TITLE)
    editor.fill(text.replace("sxx, slope", "sxx, slpoe"))
    expect(page.locator("#problems")).to_contain_text("did you mean “slope”")
    expect(page.locator(".gutter .faulty")).to_have_text(str(len(text.splitlines())))
    editor.fill(text)
    expect(page.locator("#preview")).to_contain_text(TITLE)
    original = page.locator("#preview").inner_text()
    page.get_by_label("Next variant").click()
    expect(page.locator("#preview")).not_to_have_text(original, use_inner_text=True)
    assert_sound(page)
    press(page, "Publish")
    expect(page.locator("#published")).to_be_visible()
    page.get_by_label("Students may practise it").click()
    expect(page.locator("#published")).to_be_hidden()


def work(page, name):
    press(page, "Week 1")
    press(page, TITLE)
    rows = [page.locator(".data tr").nth(at).locator("td") for at in (0, 1)]
    expect(rows[1]).to_have_count(4)
    data = [row.all_inner_texts() for row in rows]
    entries = list(fit_by_hand(*data, slope_inverted=name == "Bo").items())
    for field, text in entries[:2] if name == "Cy" else entries:
        box(page, field).focus()
        type_on(page, [text])
    sees(page, "y_mean", "right")
    press(page, "Hand in…")
    assert_sound(page)
    press(page, "Hand it in")
    expect(page.locator("#result .score")).to_have_text(f"{SCORES[name]}%")
    return data


def scores_in(page):
    rows = page.locator(".ledger tbody tr:not(.summary)")
    expect(rows).to_have_count(len(SCORES))
    return {
        row.locator("th").inner_text(): row.locator(".score").inner_text().removesuffix("%")
        for row in rows.all()
    }


def test_a_first_week_of_teaching(new_guest, server):
    teacher = first_instructor(new_guest, server)
    home, code = teacher.url, teacher.locator(".code").inner_text()
    write_exercise(teacher)
    teacher.goto(home)
    press(teacher, "Set an assignment")
    teacher.get_by_label("Name").fill("Week 1")
    teacher.get_by_role("checkbox", name=TITLE).check()
    assert_sound(teacher)
    press(teacher, "Set it")
    teacher.wait_for_url("**/assignments/*")
    assignment, numbers = teacher.url, []

    for name, score in SCORES.items():
        student = new_guest("/classes", phone=name == "Bo")
        student.get_by_label("code").fill(code.lower())
        student.keyboard.press("Enter")
        sign_up(student, name)
        press(student, "Join the class")
        numbers.append(str(work(student, name)))
        student.goto("/classes")
        expect(student.locator(".score")).to_have_text(f"{score}%")
    assert len(set(numbers)) == 3

    for address in [assignment, f"{home}/gradebook", home]:
        teacher.goto(address)
        assert scores_in(teacher) == SCORES
    expect(teacher.locator(".mistakes li")).to_contain_text(["Bo, in"])
    expect(teacher.locator('.heat[data-field="slope"]')).to_have_text("1")
    teacher.goto(f"{home}/gradebook")
    with teacher.expect_download() as download:
        press(teacher, "CSV for Excel")
    table = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert {row["Name"]: row["Week 1"] for row in table} == SCORES

    teacher.set_viewport_size({"width": 360, "height": 740})
    for end in ["", "/students", "/students/2", "/students/2/attempts/2", "/gradebook"]:
        assert teacher.goto(home + end).ok
        assert_sound(teacher)


def test_a_roster_that_is_too_large_is_refused_with_the_cause(new_guest, server, tmp_path):
    page = first_instructor(new_guest, server)
    page.goto(f"{page.url}/students")
    chooser, file = page.get_by_label("A CSV or XLSX file"), tmp_path / "gradebook.csv"
    file.write_bytes(bytes(10_000_001))
    chooser.set_input_files(file)
    assert "over 10 MB" in chooser.evaluate("box => box.validationMessage")
    chooser.set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": b"Name\nAda"})
    press(page, "Preview")
    expect(page.locator("#students")).to_contain_text("Ada")


def test_a_draft_outlives_the_server(new_guest, server):
    page = first_instructor(new_guest, server)
    page.goto("/teach")
    press(page, "Start from a short one")
    editor = page.get_by_label("YAML")
    expect(page.locator(".gutter")).not_to_be_empty()
    text = editor.input_value() + "# a thought\n"
    server.kill()
    editor.fill(text)
    expect(page.locator("#status")).to_contain_text("Not saved")
    server.start()
    page.reload()
    expect(editor).to_have_value(text)
    page.wait_for_function("() => localStorage.length === 0")
    assert page.request.get(f"{page.url}/0.yaml").text() == text


@pytest.mark.parametrize("phone", [False, True])
def test_students_are_matched_and_a_refused_form_is_found_again(new_guest, server, phone):
    page = first_instructor(partial(new_guest, phone=phone), server)
    home, join = page.url, page.locator("a.address").get_attribute("href")
    page.goto(f"{home}/students")
    page.get_by_label("Or paste it").fill("Name,ID number\nAda Lovelace,1\nBo Peep,2\nCy Young,3")
    press(page, "Preview")
    press(page, "Import")
    for name in ["Ada", "Shepherd"]:
        student = new_guest(join)
        sign_up(student, name)
        press(student, "Join the class")
        student.wait_for_url("**/classes")
    page.goto(f"{home}/new-assignment")
    page.get_by_label("Name", exact=True).fill("Week 1")
    page.get_by_label("Due, in").fill("2020-01-01T12:00")
    page.get_by_role("checkbox").first.check()
    press(page, "Set it")
    page.get_by_label("I mean a time that has passed").check()
    assert_sound(page)
    press(page, "Set it")
    page.wait_for_url("**/assignments/*")
    page.goto(f"{home}/gradebook")
    assert_sound(page)
    press(page, "Match them")
    page.get_by_label("Shepherd").select_option(label="Bo Peep (2)")
    assert_sound(page)
    press(page, "Confirm")
    press(page, "Go to the gradebook")
    press(page, "Bo Peep")
    page.get_by_label("Extend until").fill("2019-01-01T12:00")
    press(page, "Give an extension")
    expect(page.get_by_role("alert").filter(has_text="must be later")).to_be_visible()
    assert_sound(page)
    press(page, "Go to the form")
    expect(page.get_by_label("Extend until")).to_be_in_viewport()
    expect(page.get_by_label("Extend until")).to_have_value("2019-01-01T12:00")
