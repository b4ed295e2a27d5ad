"""`rungwise export anki`."""

from pathlib import Path

from rungwise.bank.anki import anki_deck
from rungwise.commands import CommandError
from rungwise.commands.banks import sound_bank


def run(kind: str, file: Path, bank: Path | None) -> int:
    loaded = sound_bank(bank)
    try:
        file.write_bytes(anki_deck(loaded))
    except OSError as error:
        raise CommandError(f"{file} cannot be written: {error.strerror}") from None
    print(f"Wrote {len(loaded.cards)} cards to {file}. Import it in {kind.capitalize()}.")
    return 0
