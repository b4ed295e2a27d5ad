import os
import random
import re
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import fsrs
import pytest
from anki.collection import Collection, ImportAnkiPackageRequest
from fastapi.testclient import TestClient

from rungwise.bank.loading import load_bank
from rungwise.cli import main
from rungwise.store.database import Database
from rungwise.web.app import create_app
from tests import places
from tests.helpers import BANK
from tests.web.forms import Page, solve
from tests.web.test_stored_sites import RELEASES, unpack

FIRST = "/recall/line/slope-first"


def answer(client, outcome):
    """The first card, by way of the checklist."""
    return Page.at(client, "/recall/line").submit(outcome="revealed").submit(outcome=outcome)


def card_on_top(client):
    card = Page.at(client, "/recall").one("#card")
    return card and card.attrs["action"]


def test_a_card_is_covered_until_it_is_revealed_and_a_double_post_counts_once(client, query):
    page = Page.at(client, "/recall/line")
    assert "needs it" not in page.text
    page = page.submit(outcome="revealed")
    assert "needs it" in page.text
    page.submit(outcome="knew")
    assert "1 of 19 known" in page.submit(outcome="missed").text
    assert query("SELECT outcome FROM review") == [("revealed",), ("knew",)]


def test_a_forged_review_is_refused(client):
    assert (
        Page.at(client, "/recall/line").submit(outcome="knew", _csrf="").response.status_code == 403
    )


def test_cards_join_the_deck_with_their_exercises(client):
    assert card_on_top(client) is None
    solve(client, "line/identical-x", 0)
    assert card_on_top(client) == "/recall/line/no-answer"
    page = Page.at(client, "/recall").submit(outcome="revealed").submit(outcome="knew")
    assert "That is all for today. The next card is due on 3 March 2027." in page.text


def test_a_missed_card_comes_round_again_but_moves_once_and_undo_takes_it_back(client, query):
    answer(client, "missed")
    schedule = query("SELECT state, due FROM recall")
    assert card_on_top(client) == FIRST
    answer(client, "knew")
    assert (card_on_top(client), query("SELECT state, due FROM recall")) == (None, schedule)
    page = Page.at(client, "/recall").submit(outcome="undo")
    assert "needs it" in page.text


def test_undoing_a_first_answer_leaves_no_schedule(client, query):
    answer(client, "knew")
    Page.at(client, "/recall").submit(outcome="undo").submit(outcome="missed")
    assert query("SELECT CAST(due AS TEXT) FROM recall") == [("2027-03-02",)]


def ticks(client):
    return Page.at(client, "/recall/line").texts("#known")[0]


def test_a_tick_lapses_when_its_card_is_due_and_within_a_week(client, clock):
    """FSRS gives a card that is always known 2 days, then 11, and then 46."""
    for lasts, rest in [(2, 0), (7, 4), (7, 0)]:
        answer(client, "knew")
        clock.now += timedelta(days=lasts - 1)
        assert ticks(client) == "1 of 19 known"
        clock.now += timedelta(days=1)
        assert ticks(client) == "0 of 19 known"
        clock.now += timedelta(days=rest)


def test_starting_afresh_clears_the_ticks_and_leaves_the_schedule(client, query):
    answer(client, "knew")
    schedule = query("SELECT state, due FROM recall")
    page = Page.at(client, "/recall/line").form("#afresh").submit()
    assert (page.texts("#known"), card_on_top(client)) == (["0 of 19 known"], None)
    assert query("SELECT state, due FROM recall") == schedule


def test_the_checklist_can_undo_an_answer_on_the_day_only(client, clock, query):
    page = answer(client, "missed")
    assert page.texts("[value=undo]") == ["Undo"]
    page = page.submit(outcome="undo").submit(outcome="knew")
    clock.now += timedelta(days=1)
    assert page.submit(outcome="undo").all("[value=undo]") == []
    assert query("SELECT outcome FROM review ORDER BY id") == [("revealed",), ("knew",)]


def test_a_card_that_was_revealed_and_left_is_covered_when_it_is_next_due(client, clock):
    answer(client, "knew").submit(outcome="revealed")
    clock.now += timedelta(days=2)
    assert card_on_top(client) == FIRST
    for address in ["/recall", "/recall/line"]:
        assert "needs it" not in Page.at(client, address).text


def test_cards_stored_by_the_first_release_gain_what_their_reviews_say(tmp_path):
    stored = unpack(RELEASES[0], tmp_path / "stored")
    [(person, card)] = places.query(stored, "SELECT person, card FROM recall WHERE answered = 1")
    [(day,)] = places.query(stored, "SELECT day FROM review WHERE outcome = 'knew'")
    Database(stored).close()
    theirs = f"SELECT answer, day FROM recall WHERE person = {person} AND card = '{card}'"
    assert places.query(stored, theirs) == [("knew", day)]


def test_a_double_press_on_a_calculation_counts_once_and_shows_its_verdict(client, query):
    solve(client, "line/predict", 0)
    page = Page.at(client, "/recall").submit(outcome="revealed").submit(outcome="knew")
    first, *later = [page.submit(outcome="calculated", typed=n) for n in ["1000", "1000", "7"]]
    assert "Your answer, 1000, is wrong" in first.text
    assert [each.texts(".flashcard") for each in later] == [first.texts(".flashcard")] * 2
    assert first.texts("#question") == page.texts("#question")
    assert query("SELECT outcome FROM review WHERE typed IS NOT NULL") == [("missed",)]


def test_a_calculation_is_marked_and_gets_new_numbers(client):
    solve(client, "line/predict", 0)
    page = Page.at(client, "/recall").submit(outcome="revealed").submit(outcome="knew")

    def truth(page):
        a, b, x = re.search(
            r"=(\d+)([-+]\d)x predict at x=(\d)", page.text.replace("−", "-")
        ).groups()
        return str(int(a) + int(b) * int(x))

    assert "cannot be read" in page.submit(outcome="calculated", typed="(").text
    assert "is wrong" in page.submit(outcome="calculated", typed="1000").text
    again = Page.at(client, "/recall")
    assert again.texts("#question") != page.texts("#question")
    assert "is right" in again.submit(outcome="calculated", typed=truth(again)).text
    assert card_on_top(client) is None


@pytest.mark.parametrize(
    ("zone", "kind"),
    [
        ("America/New_York", "sqlite"),
        ("Europe/London", "postgresql"),
        ("Pacific/Auckland", "sqlite"),
        ("Asia/Kolkata", "postgresql"),
    ],
)
def test_ninety_days_of_reviews_match_fsrs_itself(client, clock, query, zone):
    """From 1 March, over each zone's clock change, just after and just before local midnight."""
    client.cookies["zone"], dice, reviews = zone, random.Random(zone), 0
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card = fsrs.Card(1, due=datetime(2027, 3, 1, tzinfo=UTC))
    for day in (date(2027, 3, 1) + timedelta(days=count) for count in range(90)):
        local = datetime.combine(day, dice.choice([time(0, 10), time(23, 50)]), ZoneInfo(zone))
        clock.now = local.astimezone(UTC).replace(tzinfo=None)
        assert (card_on_top(client) == FIRST) == (reviews > 0 and card.due.date() <= day)
        if card.due.date() <= day:
            knew, reviews = reviews % 3 != 2, reviews + 1
            answer(client, "knew" if knew else "missed")
            rating = fsrs.Rating.Good if knew else fsrs.Rating.Again
            card, _ = scheduler.review_card(card, rating, datetime.combine(day, time(), UTC))
            assert query("SELECT CAST(due AS TEXT) FROM recall") == [(str(card.due.date()),)]
    assert reviews > 10


@pytest.mark.parametrize("kind", ["sqlite"])  # the deck is made from the bank alone
def test_anki_imports_the_deck_twice_without_duplicates(client, tmp_path):
    assert main(["export", "anki", str(tmp_path / "first.apkg")]) == 0
    (tmp_path / "second.apkg").write_bytes(client.get("/recall/rungwise.apkg").content)
    collection = Collection(str(tmp_path / "collection.anki2"))
    for file in ["first.apkg", "second.apkg"]:
        collection.import_anki_package(ImportAnkiPackageRequest(package_path=str(tmp_path / file)))
        assert collection.note_count() == len(BANK.cards)
    [card] = collection.find_cards('"Which coefficient do you work out first"')
    assert r"\(b_1 = S_{xy} / S_{xx}\)" in collection.get_card(card).answer()
    collection.close()


def test_a_reworded_card_updates_its_note(tmp_path):
    (bank := tmp_path / "bank").mkdir()
    (bank / "ladder.yaml").write_text("id: mine\ntitle: Mine\n")
    collection = Collection(str(tmp_path / "collection.anki2"))
    for day, answer in enumerate(["Old words", "New words"]):
        (bank / "cards.txt").write_text(f"# Cards\nwhy ::: Why? ::: {answer}\n\nHow? ::: $x < 1$\n")
        os.utime(bank / "cards.txt", (0, 1.7e9 + 86400 * day))
        main(["export", "anki", str(tmp_path / "deck.apkg"), "--bank", str(bank)])
        collection.import_anki_package(
            ImportAnkiPackageRequest(package_path=str(tmp_path / "deck.apkg"))
        )
    answers = sorted(collection.get_note(each)["Answer"] for each in collection.find_notes(""))
    collection.close()
    assert answers == ["<p>New words</p>", r"<p>\(x &lt; 1\)</p>"]


def import_then_edit(collection, file):
    """The answers that an import leaves. The student then rewrites every one."""
    collection.import_anki_package(ImportAnkiPackageRequest(package_path=str(file)))
    notes = [collection.get_note(each) for each in collection.find_notes("")]
    answers = sorted(note["Answer"] for note in notes)
    for note in notes:
        note["Answer"] = "Mine"
    collection.update_notes(notes)
    return answers


def test_a_new_export_of_unchanged_files_leaves_the_students_edits(tmp_path, monkeypatch):
    collection, file = Collection(str(tmp_path / "collection.anki2")), tmp_path / "deck.apkg"
    main(["export", "anki", str(file)])
    import_then_edit(collection, file)
    style = collection.models.by_name("Rungwise")
    collection.models.update_dict(style | {"css": "mine"})
    monkeypatch.setattr("time.time", lambda: 4e9)
    main(["export", "anki", str(file)])
    assert set(import_then_edit(collection, file)) == {"Mine"}
    collection.models._clear_cache()
    assert collection.models.by_name("Rungwise")["css"] == "mine"
    collection.close()


def test_a_sites_deck_overwrites_only_the_cards_whose_words_changed(tmp_path, place, clock):
    """Though the file that holds them both is new, as every file is after an upgrade."""
    (bank := tmp_path / "bank").mkdir()
    (bank / "ladder.yaml").write_text("id: mine\ntitle: Mine\n")
    collection, file = Collection(str(tmp_path / "collection.anki2")), tmp_path / "deck.apkg"
    for words, saved in [("Old", 1.7e9), ("New", 4e9)]:
        (bank / "cards.txt").write_text(f"why ::: Why? ::: {words}\nhow ::: How? ::: So\n")
        os.utime(bank / "cards.txt", (0, saved))
        clock.now = datetime.fromtimestamp(saved, UTC).replace(tzinfo=None)
        with TestClient(create_app(Database(place), load_bank(bank), clock)) as client:
            file.write_bytes(client.get("/recall/rungwise.apkg").content)
        answers = import_then_edit(collection, file)
    collection.close()
    assert answers == ["<p>New</p>", "Mine"]


def test_a_bad_card_line_is_placed(tmp_path):
    (tmp_path / "ladder.yaml").write_text("id: mine\ntitle: Mine\n")
    (tmp_path / "cards.txt").write_text("Why? ::: Because.\nHow? :: So.\n")
    [fault] = load_bank(tmp_path).faults
    assert (fault.origin.endswith("cards.txt:2"), "question ::: answer" in fault.message) == (
        True,
        True,
    )
