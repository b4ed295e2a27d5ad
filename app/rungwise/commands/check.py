"""`rungwise check`."""

import sys
from pathlib import Path

from tqdm import tqdm

from rungwise.bank.checking import check_cards, check_exercise, check_ladder
from rungwise.bank.faults import in_file_order
from rungwise.commands import CommandError
from rungwise.commands.banks import read_bank


def run(path: Path | None, variants: int) -> int:
    bank = read_bank(path)
    if not bank.ladders and not bank.unlisted and not bank.faults and not (path and path.is_file()):
        raise CommandError(f"there are no exercises (.yaml files) in {path}")
    faults = [*bank.faults, *check_cards(bank)]
    for ladder in bank.ladders.values():
        faults += check_ladder(ladder)
    # The bar is drawn only on a terminal.
    for exercise in tqdm(bank.everything.values(), unit=" exercises", leave=False, disable=None):
        faults += check_exercise(exercise, variants)
    faults = in_file_order(faults)
    for fault in faults:
        print(fault)
    tried = f"{_count(len(bank.everything), 'exercise')}, {_count(variants, 'variant')} of each"
    tried = tried if bank.everything else "No exercise was loaded"
    print(f"{tried}: {_count(len(faults), 'fault')}.", file=sys.stderr if faults else sys.stdout)
    return 1 if faults else 0


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"
