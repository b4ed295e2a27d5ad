"""`rungwise solve`."""

import json
from pathlib import Path

from rungwise.bank.json_values import by_step, given_to_json
from rungwise.commands import CommandError
from rungwise.commands.banks import finder, sound_bank
from rungwise.engine.language.values import FormulaError


def run(exercise: str | None, variant: int, count: int, bank: Path | None) -> int:
    for each in [finder(bank)(exercise)] if exercise else sound_bank(bank).exercises.values():
        for number in range(variant, variant + count):
            try:
                drawn = each.draw(number)
                answers = by_step(each.solve(drawn))
                answers |= {page.id: str(answers[page.id]).split("\n") for page, _ in each.pages}
            except FormulaError as error:
                raise CommandError(f"{error.origin}: {error} (variant {number})") from None
            line = {"exercise": each.id, "variant": number, "given": given_to_json(drawn.given)}
            print(json.dumps(line | {"answers": answers}))
    return 0
