"""Nobody can fill the store, and what has expired is cleared."""

import mimetypes
from datetime import timedelta

import pytest

from rungwise.accounts import quota
from rungwise.explore import uploads
from rungwise.web import chores
from tests.web.school import Someone, by_hand, sheet

POINTS = "x,y\n1,2\n2,5\n3,7"
ESSAY = "/learn/line/extrapolation"


def do_chores(client):
    for chore in chores.CHORES:
        client.portal.call(chore, client.app.state.site)


def bring(someone, text=POINTS):
    data, file = {"_csrf": someone.csrf}, {"file": ("points.csv", text)}
    return someone.post("/data", data=data, files=file)


def test_a_numbers_box_stores_little_more_than_can_be_read(client, query):
    page = Someone(client).at("/learn/line/predict").submit(prediction="1" * 20_000)
    assert (page.verdicts, "longer than 200" in page.text) == ({"prediction": "unreadable"}, True)
    assert query("SELECT length(text) FROM event") == [(400,)]


def test_a_guest_can_store_only_so_much_and_then_an_account_more(client, monkeypatch):
    monkeypatch.setattr(quota, "WHEN_SHORT_OF_ROOM", 0)
    monkeypatch.setattr(quota, "FOR_A_GUEST", 100_000)
    guest = Someone(client)
    pages = [guest.send(ESSAY, **{"own-words": str(n) * 20_000}) for n in range(6)]
    assert [page.status for page in pages] == [200] * 4 + [429] * 2
    assert "Make an account" in pages[-1].text
    guest.at("/sign-up").submit(name="Ada Lovelace", password="correct horse")
    assert guest.send(ESSAY, **{"own-words": "9" * 20_000}).status == 200


def test_practice_never_crowds_out_graded_work(school, query):
    school.assign()
    ada = school.student()
    ada.at("/learn/line/predict").submit(prediction="27")
    query(f"UPDATE usage SET size = {quota.FOR_AN_ACCOUNT}")
    assert ada.at("/learn/line/predict?variant=5").submit(prediction="1").status == 429
    assert set(sheet(ada).submit(by_hand(sheet(ada))).verdicts.values()) == {"right"}


def test_an_upload_that_fails_partway_leaves_nothing(client, query, monkeypatch):
    answers = iter([True, True, True, False])
    monkeypatch.setattr(uploads, "has_room_for", lambda *_: next(answers))
    reply = bring(Someone(client), POINTS + "\n4,9" * 500_000)
    assert (reply.status_code, "no room" in reply.text) == (413, True)
    assert query("SELECT count(*) FROM upload") == query("SELECT count(*) FROM chunk") == [(0,)]


@pytest.mark.parametrize(
    ("days", "left"),
    [(6, [4, 2, 3]), (8, [4, 0, 3]), (31, [3, 0, 3]), (401, [2, 0, 2])],
    ids=["nothing", "uploads", "guests with no work", "guests whose cookie has ended"],
)
def test_what_has_expired_is_cleared(client, clock, query, days, left):
    account, idle, busy, visitor = Someone(client, "Ada"), *(Someone(client) for _ in range(3))
    for each in (account, idle, busy):
        each.at("/learn/line/predict").submit(prediction="1")
    for each in (account, visitor):
        bring(each)
    clock.now += timedelta(days=days)
    busy.at("/learn/line/predict").submit(prediction="2")
    do_chores(client)
    counts = [
        query(f"SELECT count(*) FROM {name}")[0][0] for name in ("person", "chunk", "attempt")
    ]
    assert counts == left


def test_an_upload_that_a_crash_cut_off_is_cleared(client, clock, query):
    bring(Someone(client), POINTS + "\n4,9" * 200_000)
    query("DELETE FROM chunk WHERE seq = 1")
    clock.now += uploads.TO_FINISH
    do_chores(client)
    assert query("SELECT count(*) FROM upload") == [(0,)]


def test_scripts_are_scripts_whatever_the_system_says(place, serving):
    mimetypes.add_type("text/plain", ".js")  # as some programs have the Windows registry say
    with serving(place) as client:
        assert (
            client.get("/static/js/site.js").headers["content-type"].startswith("text/javascript")
        )


def test_the_numbers_of_an_open_assignment_are_not_fitted_for_anyone(school):
    school.assign()
    x, y = (
        [cell.text() for cell in row.css("td")] for row in sheet(school.student()).all(".data tr")
    )
    stranger = Someone(school.client)

    def fit(rows, columns="y=y&x=x"):
        address = bring(stranger, "x,y\n" + "\n".join(f"{a}.0,{b}" for a, b in rows)).url.path
        practised = stranger.send(f"{address}/practise?{columns}")
        return bool(stranger.at(f"{address}?{columns}").all(".deviations")), practised.status

    rows = list(zip(x, y, strict=True))
    assert fit(rows) == fit(rows[::-1], "y=x&x=y") == (False, 400)
    assert fit([*rows, (rows[0][0], f"{rows[0][1]}.000001")]) == (False, 400)
    assert fit([*rows[1:], ("99", "98")]) == (True, 200)
    school.wait(days=8)
    assert fit(rows) == (True, 200)


def test_a_sheet_that_was_begun_before_an_upgrade_is_noted_too(school, query):
    school.assign()
    sheet(school.student()).submit(x_mean="1")
    noted = query("SELECT * FROM shown")
    query("DELETE FROM shown")
    do_chores(school.client)
    assert query("SELECT * FROM shown") == noted != []


def test_a_sheet_without_points_is_looked_at_only_once(school, monkeypatch):
    school.assign()
    looks = []
    monkeypatch.setattr(chores.open_sheets, "unnoted", lambda *each: looks.append(each) or set())
    sheet(school.student()).submit(x_mean="1")
    do_chores(school.client)
    looks.clear()
    do_chores(school.client)
    assert looks == []
