"""Writing an exercise in the browser."""

import pytest

from tests.web.school import FOUR, School, Someone, sheet

DOUBLING = """id: mine/doubling
level: 1
title: Doubling
original: {a: 21}
vary: {a: 'integer(100, 900)'}
steps:
  twice: 2 * a
prompt: Double <<a>>.
ask: [twice]
"""


@pytest.fixture
def editor(school):
    return school.teacher.send("/teach/drafts").submit(text=DOUBLING)


def test_any_exercise_is_copied_under_an_id_of_its_own(school):
    pages = [school.teacher.at("/teach/exercises").submit(copy=FOUR) for _ in range(2)]
    ids = [page.fields["text"].splitlines()[0] for page in pages]
    assert ids == [f"id: florence-nightingale/fit-four-points-{number}" for number in (1, 2)]
    assert (pages[0].texts(".problems li"), "1.6" in pages[0].texts(".key-part")[0]) == ([], True)


def test_the_preview_flips_through_variants_with_their_keys(editor):
    assert editor.texts(".blanks strong") == ["42"]
    other = editor.submit(variant="7")
    number = int(other.texts("#preview p")[0].split()[1].rstrip("."))
    assert (number >= 100, other.texts(".blanks strong")) == (True, [str(2 * number)])


def test_a_fault_is_shown_at_its_line_and_the_text_is_kept(editor):
    broken = DOUBLING.replace("2 * a", "2 * b")
    page = editor.submit(text=broken, do="publish")
    assert page.texts(".problems li")[0].startswith("Line 7: there is no given or step “b”")
    assert (page.status, page.fields["text"], "Published to" in page.text) == (400, broken, False)


def test_neither_a_second_tab_nor_a_deletion_loses_a_text(school, editor):
    texts = [DOUBLING + "# one tab\n", DOUBLING + "# another\n", ""]
    editor.submit(text=texts[0])
    page = editor.submit(text=texts[1]).submit(text=texts[2])
    kept = [school.teacher.get(link.attrs["href"]).text for link in page.all(".rows a")]
    assert kept[:3] == texts[::-1]
    page.form('[action$="/restore"]')
    assert page.submit(seq=page.one("[name=seq]").attrs["value"]).fields["text"] == texts[1]
    assert school.teacher.get(f"{editor.path}/0.yaml").text == texts[1]


def test_a_trial_is_the_authors_alone_and_follows_each_edit(school, editor, query):
    trial = editor.submit(do="try")
    assert trial.submit(twice="42").verdicts == {"twice": "right"}
    assert school.student().at(trial.path).status == 404
    again = editor.submit(text=DOUBLING.replace("21", "22"), do="try")
    assert ("Double 22" in again.text, again.verdicts) == (True, {})
    assert query("SELECT * FROM evidence") == []


def test_publishing_gives_it_to_one_class_and_spares_open_sheets(school, editor, client):
    ada, bo = school.student(), school.student("Bo")
    page = editor.submit(do="publish")
    assert ada.at("/classes").follow("Doubling").submit(twice="42").verdicts == {"twice": "right"}
    assert Someone(client, "Cy").at("/learn/mine/doubling").status == 404
    school.assign("mine/doubling")
    sheet(ada).submit(twice="1")
    page = page.submit(text=DOUBLING.replace("Double", "Twofold"), do="publish", practice="")
    assert ("Double" in sheet(ada).text, "Twofold" in sheet(bo).text) == (True, True)
    assert bo.at("/learn/mine/doubling").status == 404
    page.form('[action$="/withdraw"]').submit()
    assert (sheet(bo).status, "Doubling" in school.page().text) == (200, True)


def test_an_id_belongs_to_one_exercise(school, editor, client, clock):
    page = editor.submit(do="publish")
    renamed = page.submit(text=DOUBLING.replace("doubling", "other"), do="publish")
    assert "must keep that id" in renamed.text
    rival = School(client, clock, "Another Teacher").teacher.send("/teach/drafts")
    assert "Another exercise on this site" in rival.submit(text=DOUBLING, do="publish").text
    shipped = DOUBLING.replace("mine/doubling", FOUR)
    assert "one of the site's ladders" in rival.submit(text=shipped, do="try").text


@pytest.mark.parametrize(
    ("addition", "cause"),
    [
        ("worksheet: ../../pyproject", "will not do"),
        ("solution: <<__import__(1)>>", "solution"),
        ("solution: !!python/object/apply:os.getcwd []", "solution"),
    ],
)
def test_an_exercise_can_name_nothing_on_the_server(editor, addition, cause):
    [problem] = editor.submit(text=f"{DOUBLING}{addition}\n").texts(".problems li")
    assert (problem.startswith("Line 10"), cause in problem) == (True, True)


def test_an_authors_text_stays_text(editor):
    words = "<script>alert(1)</script> {{ 7*7 }} ![x](/x) [y](javascript:alert(1))"
    preview = editor.submit(text=DOUBLING.replace("Double", f"Say {words}")).one("#preview")
    assert (preview.css("script, img, a[href^=javascript]"), "{{ 7*7 }}" in preview.text()) == (
        [],
        True,
    )


def test_the_cap_on_cost_holds_for_numbers_that_no_check_tried(school, editor):
    squares = "".join(f"  s{n + 1}: s{n} * s{n}\n" for n in range(40))
    steps = f"  one: a / a\n  s0: one\n{squares}  twice: 2 * a * s40\n"
    text = DOUBLING.replace("  twice: 2 * a\n", steps).replace("[twice]", "[one, twice]")
    text = text.replace("ask:", "example: no\nask:")
    page = editor.submit(text=text, do="try")
    assert page.submit(one="1").verdicts == {"one": "right"}
    assert page.submit(one="3").status == 422
