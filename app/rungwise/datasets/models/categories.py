"""A column of words to its levels, in the order that R's factor() gives them."""

import re
import unicodedata
from decimal import Decimal

import numpy as np
from numpy.typing import NDArray

from rungwise.datasets.errors import DataError, listed, quoted
from rungwise.datasets.limits import MAX_TERMS
from rungwise.words import say

_CODE = re.compile(r"[-+]?[0-9]{1,30}(?:\.[0-9]{1,30})?")


def coded(
    name: str, cells: list[str], baseline: str | None
) -> tuple[tuple[str, ...], NDArray[np.int8]]:
    """The levels with the baseline first, and each row's place among them."""
    level_of = _levels(list(dict.fromkeys(cells)))
    levels = list(dict.fromkeys(level_of.values()))
    if len(levels) == 1:
        raise DataError(
            say(
                "Every row has the same %(name)s, so there is nothing to compare %(level)s with. "
                "Add rows of another category, or choose another column.",
                name=quoted(name),
                level=quoted(levels[0]),
            )
        )
    if len(levels) == len(cells):
        raise DataError(
            say(
                "Every row has its own %(name)s, such as %(level)s. That names the cases and does "
                "not group them. Choose another column.",
                name=quoted(name),
                level=quoted(levels[0]),
            )
        )
    if len(levels) > MAX_TERMS + 1:
        raise DataError(
            say(
                "%(name)s has %(count)s categories, and %(most)s is the most. Merge some, or "
                "choose another column.",
                name=quoted(name),
                count=f"{len(levels):,}",
                most=MAX_TERMS + 1,
            )
        )
    if baseline is not None:
        levels.insert(0, levels.pop(place_of(name, baseline, tuple(levels))))
    places = {cell: levels.index(level) for cell, level in level_of.items()}
    return tuple(levels), np.fromiter(map(places.__getitem__, cells), np.int8, len(cells))


def place_of(name: str, typed: str, levels: tuple[str, ...]) -> int:
    if typed in levels:
        return levels.index(typed)
    alike = [at for at, level in enumerate(levels) if _folded(level) == _folded(typed)]
    if len(alike) == 1:
        return alike[0]
    known = listed([*map(quoted, levels)], most=12)
    raise DataError(
        say(
            "%(name)s has no category %(typed)s. It has %(known)s.",
            name=quoted(name),
            typed=quoted(typed),
            known=known,
        )
    )


def look_alikes(levels: tuple[str, ...]) -> list[str]:
    """Levels that differ only in capitals or spaces, which is more often a slip than meant."""
    folded = list(map(_folded, levels))
    return [level for level, each in zip(levels, folded, strict=True) if folded.count(each) > 1]


def _folded(level: str) -> str:
    return " ".join(level.casefold().split())


def _levels(spellings: list[str]) -> dict[str, str]:
    """Each spelling's level, in order. Codes go by value, so 4 is 4.0 and comes before 10."""
    if len(spellings) > MAX_TERMS * 10:  # too many to fit, so not worth sorting
        return {each: each for each in spellings}
    if not all(map(_CODE.fullmatch, spellings)):
        return {each: each for each in sorted(spellings, key=_alphabetical)}
    first: dict[Decimal, str] = {}
    return {each: first.setdefault(Decimal(each), each) for each in sorted(spellings, key=Decimal)}


def _alphabetical(level: str) -> tuple[list[tuple[int, str]], str, str]:
    """An English locale's sort key: signs, digits, letters. Accents and capitals break ties."""
    spelt = unicodedata.normalize("NFKD", level.casefold())
    signs = " _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$"
    letters = [
        (signs.index(each) if each in signs else len(signs) + each.isalnum(), each)
        for each in spelt
        if not unicodedata.combining(each)
    ]
    return letters, spelt, level.swapcase()
