"""The many ways in which people write arithmetic, brought to the one that the grammar reads."""

import re
import unicodedata

from rungwise.engine.values import FormulaError

_SUPERSCRIPTS = re.compile("[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_SIGNS = str.maketrans(
    dict.fromkeys("−‐‑‒–—―˗➖ー", "-")
    | dict.fromkeys("×✕✖⋅·∙∗•", "*")
    | dict.fromkeys("÷⁄∕➗", "/")
    | dict.fromkeys("٫。", ".")
    | dict.fromkeys("٬،", ",")
    | {"٪": "%", "≈": "=", "’": "'", "′": "'", "[": "(", "]": ")"}
)

_MIXED_NUMBER = re.compile(r"(?<![\d.,/^])(\d+) (\d+) ?/ ?(\d+)(?![\d.,])")
_SPACED_GROUPS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:[ ']\d{2})*(?:[ ']\d{3})+(?!\d)")
_NUMERAL = re.compile(r"[\d.,]*\d[\d.,]*")
_COMMA_GROUPS = re.compile(r"(?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?")
_POINT_GROUPS = re.compile(r"[1-9]\d{0,2}(?:(?:\.\d{3})+,\d*|(?:\.\d{3}){2,})")


def plain_characters(text: str, longest: int) -> str:
    """ASCII digits and operators, single spaces, and nothing invisible."""
    if len(text) > longest:
        raise FormulaError(f"it is longer than {longest:,} characters")
    if not text.isascii():
        # These two come first: NFKC alone would turn 3² into 32, and 1½ into 11⁄2.
        text = _SUPERSCRIPTS.sub(r"^(\g<0>)", text)
        text = _VULGAR_FRACTION.sub(_bracket_or_space, text)
        text = unicodedata.normalize("NFKC", text)
        if len(text) > 2 * longest:  # one character can stand for 18
            raise FormulaError("it is too long, once its symbols are spelt out")
        text = "".join(map(_plain_character, text))
    return " ".join(text.translate(_SIGNS).replace("**", "^").split())


def _bracket_or_space(fraction: re.Match[str]) -> str:
    after_whole_part = fraction.string[: fraction.start()].rstrip()[-1:].isdigit()
    return f" {fraction[0]}" if after_whole_part else f"({fraction[0]})"


def _plain_character(character: str) -> str:
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    return "" if unicodedata.category(character) == "Cf" else character


def plain_numerals(text: str) -> list[str]:
    """Without mixed numbers, digit groups or decimal commas. `1,500` has two spellings."""
    text = _MIXED_NUMBER.sub(_mixed_number, text)
    text = _SPACED_GROUPS.sub(lambda groups: re.sub("[ ']", "", groups[0]), text)
    as_groups = _NUMERAL.sub(lambda numeral: _spellings(numeral[0])[0], text)
    as_decimals = _NUMERAL.sub(lambda numeral: _spellings(numeral[0])[-1], text)
    return list(dict.fromkeys([as_groups, as_decimals]))


def _mixed_number(found: re.Match[str]) -> str:
    units, top, bottom = found.groups()
    return f"({units}+{top}/{bottom})" if int(top) < int(bottom) else found[0]


def _spellings(numeral: str) -> list[str]:
    spellings = []
    if _COMMA_GROUPS.fullmatch(numeral):
        spellings.append(numeral.replace(",", ""))
    if _POINT_GROUPS.fullmatch(numeral):
        spellings.append(numeral.replace(".", "").replace(",", "."))
    if numeral.count(",") + numeral.count(".") <= 1:
        spellings.append(numeral.replace(",", "."))
    if not spellings:
        raise FormulaError(f"“{numeral}” has too many points or commas")
    return spellings
