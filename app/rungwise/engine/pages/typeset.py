"""A line as it was read, in TeX."""

import re
from functools import lru_cache

from rungwise.engine.numbers.typeset import in_symbols, text_as_tex
from rungwise.engine.pages.reading.pieces import Piece
from rungwise.engine.pages.reading.tokens import UNDEFINED_WORD, Token

_GREEK = "alpha|beta|gamma|delta|theta|lambda|mu|nu|rho|sigma|chi"
_SYMBOL = re.compile(
    rf"({_GREEK}|[A-Z]{{2,}}|[A-Za-z]) ?([a-z]{{0,2}}?\d?) ?(bar|hat)?(\d?|[a-z]{{1,4}})(\^2)?"
)
UNREAD = r"\ldots"


@lru_cache(maxsize=8192)
def piece_as_tex(piece: Piece | None) -> str:
    if piece is None:
        return UNREAD
    numbers = {slot: _number(digits) for slot, digits in piece.written.items()}
    names = {slot: name_as_tex(token) for slot, token in piece.names.items()}
    return in_symbols(piece.formula.tree, numbers | names)


def _number(digits: str) -> str:
    if digits == UNDEFINED_WORD:
        return text_as_tex(digits)
    return re.sub(r"[eE]([-+]?\d+)", r" \\times 10^{\1}", digits).replace("%", r"\%")


def name_as_tex(token: Token) -> str:
    if token.text.endswith("star"):
        return f"{name_as_tex(token._replace(text=token.text.removesuffix('star')))}^*"
    is_an_abbreviation = re.fullmatch(r"[dcv][a-w]+(\(.*\))?", token.text)  # df, cov(x,y)
    if is_an_abbreviation and not re.search("bar|hat|chi", token.text):
        return rf"\mathrm{{{token.text}}}"
    found = None if token.in_words else _SYMBOL.fullmatch(token.text)
    if not found:
        return text_as_tex(token.text.removesuffix("^2")) + "^2" * token.text.endswith("^2")
    letter, before, accent, after, power = found.groups("")
    if len(letter) > 1:
        letter = rf"\mathrm{{{letter}}}" if letter.isupper() else f"\\{letter}"
    letter = rf"\{accent}{{{letter}}}" if accent else letter
    return letter + (f"_{{{before}{after}}}" if before or after else "") + power
