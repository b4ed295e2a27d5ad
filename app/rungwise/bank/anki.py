"""The recall cards as an Anki deck."""

import hashlib
import io
import itertools
import sqlite3
import time
import zipfile
from contextlib import closing
from functools import cache

import genanki

from rungwise.bank.loading import Bank
from rungwise.text.markdown import for_mathjax


def _number(name: str) -> int:
    """Anki matches decks and note types by number, so these must never change."""
    return 2**30 + int.from_bytes(hashlib.sha256(name.encode()).digest()) % 2**30


_MODEL = genanki.Model(
    _number("Rungwise card"),
    "Rungwise",
    fields=[{"name": "Question"}, {"name": "Answer"}],
    templates=[
        {"name": "Recall", "qfmt": "{{Question}}", "afmt": "{{FrontSide}}<hr id=answer>{{Answer}}"}
    ],
    css=".card { max-width: 36em; margin: 1em auto; font: 20px/1.5 Georgia, serif; }",
)


@cache
def anki_deck(bank: Bank) -> bytes:
    """Each note is known by its card's id, so a second import updates the first."""
    decks = []
    for ladder in bank.ladders.values():
        decks.append(genanki.Deck(_number(ladder.file.id), f"Rungwise::{ladder.file.title}"))
        for name, card in ladder.cards.items():
            values = card.draw(name)
            sides = [for_mathjax(side.fill(values)) for side in (card.question, card.answer)]
            decks[-1].add_note(genanki.Note(_MODEL, sides, guid=genanki.guid_for("rungwise", name)))
    # genanki's own writer leaves a temporary file behind each time.
    file, now = io.BytesIO(), time.time()
    with closing(sqlite3.connect(":memory:")) as notes, zipfile.ZipFile(file, "w") as package:
        genanki.Package(decks).write_to_db(notes.cursor(), now, itertools.count(int(now * 1000)))
        notes.commit()
        package.writestr("collection.anki2", notes.serialize())
        package.writestr("media", "{}")
    return file.getvalue()
