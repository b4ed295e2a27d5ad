from tests.web.forms import Page


def next_step(client):
    return Page.at(client, "/").soup.select_one(".next-step a")["href"]


def test_the_next_step_follows_the_students_work(client):
    assert next_step(client) == "/learn/line/read-the-line"
    page = Page.at(client, "/learn/line/predict").submit(prediction="20")
    assert next_step(client) == "/learn/line/predict"
    page.submit(prediction="27").submit(_do="new")
    assert next_step(client) == "/learn/line/spot-the-residual"
    assert "1 of 21 solved" in Page.at(client, "/").text


def test_copying_the_solution_does_not_climb_the_rung(client):
    Page.at(client, "/learn/line/predict").submit(_do="show:solution").submit(prediction="27")
    assert next_step(client) == "/learn/line/predict"
    assert "solved with help" in Page.at(client, "/").text


def test_a_card_is_covered_until_it_is_revealed(client, query):
    page = Page.at(client, "/recall")
    assert "needs it" not in page.text
    page = page.submit(outcome="revealed")
    assert "needs it" in page.text
    page.submit(outcome="knew")
    page = page.submit(outcome="knew")
    assert "1 of 16 known" in page.text
    assert query("SELECT outcome FROM review") == [("revealed",), ("knew",)]


def test_a_forged_review_is_refused(client):
    assert Page.at(client, "/recall").submit(outcome="knew", _csrf="").response.status_code == 403
