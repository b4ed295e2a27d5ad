import time

import pytest
from fastapi.testclient import TestClient

from rungwise.bank import joining
from rungwise.bank.joining import OwnBank
from rungwise.bank.revisions import revision_of
from rungwise.store.database import Database
from rungwise.web.app import create_app
from tests.faults.hall import wait_until
from tests.helpers import BANK
from tests.web.forms import Page
from tests.web.school import School, Someone, sheet

DOUBLE = """\
id: mine/double
level: 1
title: Twice
steps: {result: 2 * a}
original: {a: 21}
vary: {a: 'integer(3, 90)'}
prompt: Double <<a>>.
ask: [result]
"""
LADDER = "id: mine\ntitle: My ladder\ncards: {two: {question: Twice one?, answer: Two.}}\n"
PAGES = ["/", "/progress", "/recall", "/account"]


@pytest.fixture
def own(tmp_path):
    (tmp_path / "bank").mkdir()
    (tmp_path / "bank/double.yaml").write_text(DOUBLE)
    (tmp_path / "bank/ladder.yaml").write_text(LADDER)
    return OwnBank(BANK, tmp_path / "bank")


@pytest.mark.parametrize(
    ("file", "broken"),
    [
        ("double.yaml", "id: [unclosed"),
        ("double.yaml", ""),
        ("double.yaml", DOUBLE.replace("2 * a", "2 * b")),
        ("double.yaml", DOUBLE + "require: [a > 1000]"),
        ("double.yaml", DOUBLE.replace("mine/double", "line/predict")),
        ("ladder.yaml", LADDER.replace("title", "titel")),
        ("ladder.yaml", LADDER + "summary: $\\nonsense$"),
    ],
)
def test_a_broken_file_leaves_the_last_sound_version(own, file, broken):
    before = own.read()
    (own.folder / file).write_text(broken)
    after = own.read()
    assert (before.faults, file in after.faults[0].origin) == ([], True)
    assert after.exercises == before.exercises
    assert (after.ladders["mine"].file.title, "mine/two" in after.cards) == ("My ladder", True)


def test_a_file_broken_from_the_start_holds_up_no_other(own):
    (own.folder / "other.yaml").write_text("id: mine/other")
    assert own.read().exercises.keys() == {*BANK.exercises, "mine/double"}


def save_until(client, change, wanted):
    """Saved again each time, since the watcher may not yet be listening."""
    for _ in range(200):
        change()
        time.sleep(0.3)
        if wanted(Page.at(client, "/").text):
            return
    pytest.fail("the change was never served")


def test_a_save_is_served_and_disturbs_no_work(own, tmp_path, place):
    app = create_app(Database(place), own.read(), own=own)
    with TestClient(app) as client:
        Page.at(client, "/learn/mine/double").submit(result="40")
        Page.at(client, "/recall/mine").submit(outcome="revealed").submit(outcome="missed")
        left_open = Page.at(client, "/learn/mine/double")
        trebled = DOUBLE.replace("2 * a", "3 * a").replace("Twice", "Thrice")
        file = own.folder / "double.yaml"
        save_until(client, lambda: file.write_text(trebled), lambda home: "Thrice" in home)
        assert left_open.submit(result="42").verdicts == {"result": "right"}
        assert "Thrice" in Page.at(client, "/learn/mine/double?variant=1").text
        save_until(client, lambda: file.unlink(missing_ok=True), lambda home: "Thrice" not in home)
        assert [client.get(page).status_code for page in PAGES] == [200] * len(PAGES)
        client.cookies.clear()
        save_until(client, lambda: file.write_text(trebled), lambda home: "Thrice" in home)
        assert Page.at(client, "/learn/mine/double").submit(result="63").verdicts == {
            "result": "right"
        }


def test_an_exercise_kept_for_assignments_opens_nowhere_else(own, place, clock):
    (own.folder / "double.yaml").write_text(DOUBLE + "practice: no\n")
    (own.folder / "ladder.yaml").write_text(LADDER + "rungs: [double]\n")
    bank, address = own.read(), "/learn/mine/double"
    assert (bank.faults, "mine/double" in bank.exercises) == ([], False)
    with TestClient(create_app(Database(place), bank, clock)) as client:
        school = School(client, clock)
        ada = school.student()
        assert "Kept for assignments (1)" in school.page("/new-assignment").text
        school.assign("mine/double")
        assert school.teacher.at(address).submit(result="42").verdicts == {"result": "right"}
        assert sheet(ada).submit(result="1").verdicts == {"result": "wrong"}
        for someone in [ada, Someone(client)]:
            tries = [someone.at(address + end) for end in ["", "?variant=1", "/preview/working"]]
            tries += [someone.send(address, _do=f"show:{it}") for it in ["solution", "example"]]
            assert [each.status for each in tries] == [404] * 5
            for page in [*PAGES, "/revise", "/classes"]:
                assert address not in someone.get(page).text


def test_only_a_revision_that_was_never_served_is_tried_at_the_start(own, monkeypatch):
    served = {revision_of(own.read().exercises["mine/double"]): "mine/double"}
    tried = []
    monkeypatch.setattr(joining, "check_exercise", lambda each, _: tried.append(each.id) or [])
    (own.folder / "treble.yaml").write_text(DOUBLE.replace("double", "treble"))
    bank = OwnBank(BANK, own.folder, served).read()
    assert tried == ["mine/treble"]
    assert {"mine/double", "mine/treble"} <= bank.exercises.keys()


def test_with_no_time_to_try_them_new_exercises_come_later_and_broken_ones_never(own, place):
    for name, more in [("treble", ""), ("broken", "require: [a > 1000]")]:
        (own.folder / f"{name}.yaml").write_text(DOUBLE.replace("double", name) + more)
    own = OwnBank(BANK, own.folder, {"an earlier revision": "mine/double"})
    at_first = own.read(time_is_up=lambda: True)
    assert (at_first.exercises.keys() - BANK.exercises.keys(), own.put_off) == ({"mine/double"}, 2)
    with TestClient(create_app(Database(place), at_first, own=own)) as client:
        wait_until(lambda: client.get("/learn/mine/treble").status_code == 200)
        assert client.get("/learn/mine/broken").status_code == 404
