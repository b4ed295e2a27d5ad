import gzip
import json
from datetime import timedelta

import pytest

from rungwise.explore import uploads
from tests.datasets.r_models import FILE, RESULTS
from tests.web.forms import Page

SCORES = "<b>Hours</b> (h),$Score$\n1,50\n2,55\n3,65\n,60\n4,70\n5,80\n"
COLUMNS = {"x": "<b>Hours</b> (h)", "y": "$Score$"}


def bring(client, text=SCORES, **more):
    fields = {"_csrf": Page.at(client, "/data").fields["_csrf"]} | more
    return Page(client, client.post("/data", data=fields, files={"file": ("<i>.csv", text)}))


def fitted(client, page, **choices):
    return Page(client, client.get(page.response.url.copy_merge_params(COLUMNS | choices)))


def test_a_file_is_shown_fitted_and_practised_on(client):
    page = fitted(client, bring(client), at="6")
    for words in [
        "7.5 higher",
        "1 row was dropped for a missing value: line 5",
        "is 86.5",
        "extrapolation",
    ]:
        assert words in page.text
    assert page.all("main b, h1 i") == []
    form = page.one("form[method=post]")
    sheet = Page(
        client,
        client.post(form.attrs["action"], data={"_csrf": form.css_first("input").attrs["value"]}),
    )
    assert "<b>Hours</b> (h)" in sheet.text
    assert sheet.submit(slope="7.5", tss="670").verdicts == {"slope": "right", "tss": "wrong"}
    again = Page(
        client,
        client.post(form.attrs["action"], data={"_csrf": form.css_first("input").attrs["value"]}),
    )
    assert again.verdicts == {"slope": "right", "tss": "wrong"}


def test_the_clean_file_has_safe_headings_and_plain_numbers(client):
    address = bring(client, "=cmd;@y\n-1,5;2\n2;\n3;4\n").response.url
    text = client.get(f"{address}/clean.csv", params={"x": "=cmd", "y": "@y"}).text
    assert text == "y,cmd\n2,-1.5\n4,3\n"


def test_a_fit_that_fails_keeps_the_table_and_the_choices(client):
    page = fitted(client, bring(client, SCORES.replace("65", "absent")))
    assert (page.response.status_code, "Line 4 has “absent”" in page.text) == (400, True)
    assert page.one("[name=x][checked]").attrs["value"] == COLUMNS["x"]


def test_pasted_text_that_cannot_be_read_is_given_back(client):
    token, text = Page.at(client, "/data").fields["_csrf"], "x,y\n1,2,5\n2,3,5\n"
    page = Page(client, client.post("/data", data={"_csrf": token, "pasted": text}))
    assert ("has 3 cells" in page.text, page.one("textarea").text()) == (True, text)


def test_a_file_is_its_owners_alone_and_can_be_deleted(client, query):
    address, cookies = bring(client).response.url, dict(client.cookies)
    client.cookies.clear()
    assert client.get(address).status_code == 404
    client.post(f"{address}/delete", data={"_csrf": Page.at(client, "/data").fields["_csrf"]})
    assert query("SELECT count(*) FROM chunk") == [(1,)]
    client.cookies = cookies
    client.post(f"{address}/delete", data={"_csrf": bring(client, "").fields["_csrf"]})
    assert query("SELECT count(*) FROM chunk") == [(0,)]


def test_a_file_is_kept_once_beside_the_others_and_not_for_long(client, query, monkeypatch):
    last = [bring(client, f"x,y\n1,2\n2,5\n3,{n // 2}") for n in range(14)][-1]
    assert query("SELECT count(*) FROM upload") == [(7,)]
    monkeypatch.setattr(uploads, "KEPT_FOR", timedelta(0))
    assert client.get(last.response.url).status_code == 404


def test_a_forged_or_oversized_upload_is_refused(client, query):
    assert bring(client, _csrf="x").response.status_code == 403
    refused = client.post("/data", content=b"", headers={"Content-Length": "60000000"})
    assert (refused.status_code, "over 50 MB" in refused.text) == (413, True)
    assert query("SELECT count(*) FROM upload") == [(0,)]


def test_the_lab_fits_without_a_script_and_names_what_it_cannot_read(client):
    page = Page.at(client, "/lab?x=0&y=1&x=1&y=3&x=2&y=4&x=6/2&y=6&x=oops&y=1&x_label=<b>")
    assert [each.text() for each in page.all("[data-figure]")][:2] == ["1.6", "1.1"]
    assert ("Point 5 is left out" in page.text, page.all("main b")) == (True, [])
    assert "undefined" in Page.at(client, "/lab?x=").text


def test_an_exercise_opens_in_the_lab_only_once_it_is_revealed(client):
    page = Page.at(client, "/learn/line/whole-fit")
    assert page.all('main a[href^="/lab"]') == []
    link = page.submit(_do="show:solution").one('main a[href^="/lab"]')
    assert Page.at(client, link.attrs["href"]).one("[data-figure=intercept]").text() == "41.5"


@pytest.mark.parametrize(
    "name", ["whole-fit", "read-the-line", "perfect-line", "u-shaped-residuals"]
)
def test_an_exercise_page_is_under_60_kb_with_its_scripts(client, name):
    page = Page.at(client, f"/learn/line/{name}").submit(_do="show:solution")
    addresses = [each.attrs.get("src") or each.attrs["href"] for each in page.all("script, link")]
    files = [page.response, *map(client.get, [*addresses, "/static/js/dragging.js"])]
    assert sum(len(gzip.compress(each.content, 3)) for each in files) < 60_000


HOUSES = FILE.read_text(encoding="utf-8")


def test_a_model_is_built_from_the_form_and_agrees_with_r(client):
    columns = {"y": "price", "x": ["area", "district"]}
    page = fitted(client, bring(client, HOUSES), **columns)
    assert "open" not in page.one(".options").attributes
    offered = page.one("[name=interact]").attrs["value"]
    page = fitted(client, page, **columns, interact=offered, baseline="", at=["90", "Park"])
    expected = json.loads(RESULTS.read_text(encoding="utf-8"))[
        "--y price --x area --x district --interact area:district"
    ]
    for table, place, key in [
        ("The coefficients", 2, "coefficients"),
        ("Analysis of variance", 3, "sum_of_squares"),
    ]:
        cells = page.all(f'[aria-label="{table}"] td:nth-child({place})')
        shown = [float(cell.text().replace(",", "").replace("−", "-")) for cell in cells]
        assert shown[: len(expected[key])] == pytest.approx(expected[key], rel=1e-5)
    assert page.one("[name=at] [selected]").text() == "Park"
    assert page.one('[action="#predict"] [name=interact]').attrs["value"] == offered
    assert page.all('main a[href^="/lab"]') == []


def test_options_for_a_column_that_was_unticked_are_passed_over(client):
    stale = {"log": "age", "category": "rooms", "baseline": "area=3", "interact": "area:age"}
    page = fitted(client, bring(client, HOUSES), y="price", x="area", power="age=2", **stale)
    assert page.texts('[aria-label="The coefficients"] tbody th') == ["Intercept", "area"]


def test_a_logarithm_that_fails_can_be_unticked(client):
    page = fitted(client, bring(client, SCORES.replace("55", "0")), log="$Score$")
    assert "line 3 has 0 for “$Score$”" in page.text
    assert page.one(".options[open] [name=log][checked]").attrs["value"] == "$Score$"


def test_the_report_and_its_code_are_downloaded(client):
    page = fitted(client, bring(client), at="6")
    report, python, r, _ = (client.get(link.attrs["href"]) for link in page.all("a[download]"))
    saved = Page(client, report)
    assert report.headers["content-disposition"] == "attachment"
    assert ("7.5 higher" in saved.text, "is 86.5" in saved.text) == (True, True)
    assert saved.all("script, link, form, a, main b, h1 i") == []
    assert "LinearRegression" in python.text
    assert "lm(score ~ b_hours_b" in r.text
