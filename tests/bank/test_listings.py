"""Every snippet in the bank is run in real scikit-learn, and must print what the bank says."""

import io
import warnings
from contextlib import redirect_stdout

import pytest

from rungwise.parts.mending import Mending
from rungwise.parts.rerun import Rerun
from tests.helpers import BANK

VARIANTS = 25
LISTINGS = [(each, part) for each in BANK.exercises.values() for part in each.parts if part.listing]


def run(code):
    """Its output, ending with the first line of any error."""
    with redirect_stdout(io.StringIO()) as output, warnings.catch_warnings(action="ignore"):
        try:
            exec(code, {})
        except Exception as error:
            print(f"{type(error).__name__}: {str(error).splitlines()[0]}")
    return output.getvalue().rstrip()


def versions(part, variant):
    """(code, what it should print), as set, and after each edit that is on offer."""
    listing, values = part.listing, variant.values
    yield listing.code.fill(values), listing.prints.fill(values)
    if isinstance(part, Mending):
        for option in part.offered(part.id, variant).values():
            lines = listing.code.fill(values).splitlines()
            lines[listing.marked - 1] = option.text.fill(values)
            yield "\n".join(lines), option.prints.fill(values)
    if isinstance(part, Rerun):
        edited = part.values_with(part.solve(variant)[part.id], variant)
        yield listing.code.fill(edited), listing.prints.fill(edited)


@pytest.mark.parametrize(("owner", "part"), LISTINGS, ids=lambda each: each.id)
def test_a_listing_prints_what_the_bank_says(owner, part):
    for number in range(VARIANTS):
        for code, expected in versions(part, owner.draw(number)):
            assert run(code) == expected, f"variant {number}:\n{code}"
