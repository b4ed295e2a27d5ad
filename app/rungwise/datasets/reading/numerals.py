"""A column of text to exact numbers, however its author writes them.

The whole column is worked on as one string, because a million cells are too many to take singly.
"""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from itertools import compress

from rungwise.datasets.reading.layout import DecimalMark
from rungwise.engine.numbers.signs import (
    CURRENCY_CODE,
    CURRENCY_SIGN,
    GROUP_SPACE,
    MINUSES,
    RUPEES,
    indian_groups,
    western_groups,
)

_MISSING = re.compile(r"[\W_]*|\s*(?:#?n/a|na|n\.a\.|nan|null|none|missing)\s*", re.IGNORECASE)

_PLAIN = re.compile(r"[-0-9.,\n]*")
_TIDYING = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in [
        (rf"{CURRENCY_SIGN}|^'|^(?i:{RUPEES}|{CURRENCY_CODE})|(?i:{CURRENCY_CODE})$", ""),
        (f"[{MINUSES}]", "-"),
        (
            rf"(?<=\d){GROUP_SPACE}(?=\d\d(?:\d(?!\d)|{GROUP_SPACE}\d))"
            r"|^ +| +$|(?<=[-+(]) | (?=[%)])",
            "",
        ),
        (r"^\((.*)\)$|^([\d.,]+)-$", r"-\1\2"),
        (r"%$", "e-2"),
    ]
]


def _style(point: str, group: str) -> str:
    western, indian = western_groups(group, "{1,9}"), indian_groups(group, "{1,9}")
    whole = rf"\d{{1,30}}|{western}|{indian}"
    return rf"[-+]?(?:(?:{whole})(?:{point}\d{{0,40}})?|{point}\d{{1,40}})(?:[eE][-+]?0?[0-4]?\d)?"


_STYLES: dict[DecimalMark, str] = {"point": _style(r"\.", ","), "comma": _style(",", r"\.")}
_MISFITS = {mark: re.compile(rf"^(?!{style}$).*", re.MULTILINE) for mark, style in _STYLES.items()}
_EITHER = re.compile("|".join(_STYLES.values()))


def is_missing(cell: str) -> bool:
    return bool(_MISSING.fullmatch(cell))


def is_numeral(cell: str) -> bool:
    return bool(_EITHER.fullmatch(tidied([cell])))


def tidied(cells: list[str]) -> str:
    """One cell to a line, without currency signs, spaces between digits, or unusual minus signs."""
    text = "\n".join(cells)
    if text.count("\n") >= len(cells):
        text = "\n".join([cell.replace("\n", " ") for cell in cells])
    if _PLAIN.fullmatch(text) and "-\n" not in f"{text}\n":
        return text
    text = unicodedata.normalize("NFKC", re.sub("[⁰-⁹²³¹¼-¾]", "?", text))
    for pattern, replacement in _TIDYING:
        text = pattern.sub(replacement, text)
    return text


def first_misfit(text: str, mark: DecimalMark) -> int | None:
    """The index of the first cell that is not a number when written with this decimal mark."""
    found = _MISFITS[mark].search(text)
    return text.count("\n", 0, found.start()) if found else None


def marks_shown(cells: Iterable[str]) -> set[DecimalMark]:
    """The decimal marks that some of these cells could not be read without."""
    shown: set[DecimalMark] = set()
    for text in tidied(list(cells)).split("\n"):
        fitting = [mark for mark in _STYLES if first_misfit(text, mark) is None]
        shown.update(fitting if len(fitting) == 1 else ())
    return shown


def to_decimals(text: str, mark: DecimalMark) -> list[Decimal]:
    return list(map(Decimal, _ungrouped(text, mark)))


def to_floats(cells: list[str], mark: DecimalMark) -> list[float]:
    """The cells as floats, with infinity for whatever is not a number."""
    if mark == "point":
        with suppress(ValueError):  # most columns need no more than this
            return list(map(float, cells))
    text = _MISFITS[mark].sub("inf", tidied(cells))
    return list(map(float, _ungrouped(text, mark))) if cells else []


def _ungrouped(text: str, mark: DecimalMark) -> list[str]:
    text = text.replace(",", "") if mark == "point" else text.replace(".", "").replace(",", ".")
    return text.split("\n")


def numbers_among(cells: list[str], mark: DecimalMark) -> tuple[list[bool], list[Decimal]]:
    """Which of the cells are numbers, and those numbers."""
    texts = tidied(cells).split("\n")
    fits = [not _MISFITS[mark].match(text) for text in texts]
    return fits, to_decimals("\n".join(compress(texts, fits)), mark) if any(fits) else []
