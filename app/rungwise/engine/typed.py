"""Reading what a student typed in a cell, apart from judging it."""

import re
import unicodedata
from dataclasses import replace
from functools import lru_cache

from gmpy2 import mpfr, mpq

from rungwise.engine.allowance import TooCostlyError, allowance
from rungwise.engine.formula import Formula
from rungwise.engine.grammar import parse, read_decimal
from rungwise.engine.printing import as_tex, equals
from rungwise.engine.rounding import USUAL, Reading, decimal_readings, exact_reading
from rungwise.engine.spans import Span, ends
from rungwise.engine.spelling import plain_characters, plain_numerals
from rungwise.engine.tree import Call, Literal, Node, functions_in
from rungwise.engine.typeset import in_symbols
from rungwise.engine.values import UNDEFINED, FormulaError, Value

MAX_LENGTH = 200
MOST_OPERATIONS = 60  # enough to add up twenty squared deviations
MOST_WORK = 1000  # in the units of an allowance; an operation on ordinary numbers takes 1
MOST_BITS = 400
LARGEST = mpq(10) ** 30
NO_VALUE = "it divides by zero or roots a negative; for a step with no value, type “undefined”"
CALCULATOR_KEYS = {"+", "-", "*", "/", "^", "(-)", "sqrt", "ln", "exp", "abs"}

_PLAIN = re.compile(r"(-?\d{1,15})(?:\.(\d{1,20}))?", re.ASCII)
_DECIMAL = re.compile(
    r"([-+]?) ?(?=\.?\d)(\d*)(\.\d*)?"
    r"(?:e([-+]?\d+)| ?\* ?10 ?\^ ?(?:([-+]?\d+)|\(([-+]?\d+)\)))?( ?%)?"
)
_OPERATION = re.compile(r"[-+*/^√%]|[\d)] ?\(")
_RAISED_POINT = re.compile(r"\s*(\D?\d+)[·⋅∙](\d+)\s*")
_LABEL = re.compile(r"(?:[^\W\d_]|[∑(])[\w\u0300-\u036f∑^()'*/ -]*")
_NO_VALUE = re.compile(r"(?:undefined|undef|not defined)\.?|0(?:\.0*)? ?/ ?0(?:\.0*)?")


@lru_cache(maxsize=20_000)
def read(text: str, unit: str = "") -> tuple[Reading, ...]:
    """Every fair reading of an entry: none if it is blank, and two for `1,500`.

    Raises FormulaError, with the cause, if it is not a number.
    """
    if plain := _PLAIN.fullmatch(text):
        units, places = plain.groups("")
        return decimal_readings(int(units + places), len(places))
    written, text = text, plain_characters(text, MAX_LENGTH).lower()
    if raised := _RAISED_POINT.fullmatch(written):  # a decimal in Britain, and a product elsewhere
        return read(".".join(raised.groups())) + read("*".join(raised.groups()))
    if not text:
        return ()
    if len(_OPERATION.findall(text)) > MOST_OPERATIONS:
        raise FormulaError(f"it has more than {MOST_OPERATIONS} operations")
    *working, result = _without_label(text)
    readings = _read_one(result, unit)
    for earlier in working:
        _check_equal(_read_one(earlier, unit), readings)
    return readings


def _without_label(text: str) -> list[str]:
    """The sides of `b1 = 8/5 = 1.6` that are numbers."""
    first, *rest = [side.strip() for side in text.split("=")]
    return rest if rest and (not first or _LABEL.fullmatch(first)) else [first, *rest]


def _check_equal(left: tuple[Reading, ...], right: tuple[Reading, ...]) -> None:
    for one in left:
        for two in right:
            if UNDEFINED in (one.value, two.value):
                if one.value is two.value:
                    return
            elif two.low <= one.value <= two.high or (
                USUAL.is_met_by(one) and one.low <= two.value <= one.high
            ):
                return
    raise FormulaError("the two sides of “=” are not equal")


def _read_one(text: str, unit: str) -> tuple[Reading, ...]:
    if _NO_VALUE.fullmatch(text):
        return (Reading(UNDEFINED, UNDEFINED, UNDEFINED),)
    text = _bare(text, unit)
    if not text.strip("% "):
        raise FormulaError("there is no number")
    readings = tuple(each for spelling in plain_numerals(text) for each in _read_plain(spelling))
    if any(abs(each.value) > LARGEST or 0 < abs(each.value) < 1 / LARGEST for each in readings):
        raise FormulaError("the number is too large or too small")
    return readings


def _bare(text: str, unit: str) -> str:
    """Without the step's unit, a currency sign, or the dots of `0.333...`."""
    if unit:
        words = plain_characters(unit, MAX_LENGTH).lower().replace("/", " per ").split()
        forms = [
            "(?:per|/)" if w == "per" else re.escape(w.removesuffix("s")) + "s?" for w in words
        ]
        ending = "|".join(" ?".join(forms[: count + 1]) for count in range(len(forms)))
        text = re.sub(rf"(?<=[\d). %])(?:{ending})\.?$", "", text)
    text = "".join("¤" if unicodedata.category(each) == "Sc" else each for each in text)
    text = re.sub(r"(?<![\d.])(?:¤|\brs\.?) ?(?=[-\d.(]|$)| ?¤ ?$|(?<=\d)\.\.\.$", "", text)
    text = re.sub(r"(?<=[\d)]) ?x ?(?=[\d(])", "*", text)
    return text.replace("sqrt", "√").strip()


def _read_plain(text: str) -> tuple[Reading, ...]:
    found = _DECIMAL.fullmatch(text)
    if not found:
        return (_read_arithmetic(text),)
    sign, units, point, *exponents, percent = found.groups("")
    exponent = next(filter(None, exponents), "0")
    value = read_decimal(f"{sign}{units}{point}e{exponent}") / (100 if percent else 1)
    places = len(point[1:]) - int(exponent) + (2 if percent else 0)
    readings = decimal_readings(int(sign + units + point[1:]), places)
    return tuple(replace(each, tex=as_tex(value, max(places, 4))) for each in readings)


def _read_arithmetic(text: str) -> Reading:
    if re.search(r"[-+*/^] ?\+", text.replace("^+", "^")):
        raise FormulaError("two operators stand together")
    formula = Formula(parse(re.sub(r"([\d.]+) ?%", r"(\1/100)", text)))
    if formula.names or functions_in(formula.tree) - CALCULATOR_KEYS or '"' in text:
        raise FormulaError("it has words or letters where one number is asked")
    value = _worked_out(formula)
    if value is UNDEFINED:
        raise FormulaError(NO_VALUE)
    if type(value) is not mpq:
        raise FormulaError("it is not a number")
    tex = f"{in_symbols(formula.tree, {})} {equals(value)}"
    return exact_reading(
        value, *ends(_range_of(formula.tree, value) if "." in text else value), tex
    )


def _range_of(tree: Node, value: Value) -> Value:
    """Where the roundings in it give no range, as in (−2)^2.00, the value stands alone."""
    try:
        loose = _worked_out(Formula(_loosened(tree)))
    except FormulaError:
        return value
    return value if loose is UNDEFINED else loose


def _worked_out(formula: Formula) -> Value:
    try:
        with allowance(MOST_WORK):
            return _shortened(formula({}))
    except TooCostlyError:
        raise FormulaError("its numbers grow too large to check") from None


def _shortened(value: Value) -> Value:
    """A fraction of thousands of digits would slow every later step, and 120 are plenty."""
    if type(value) is Span:
        return Span(_shortened(value.low), _shortened(value.high))
    is_long = type(value) is mpq and value.denominator.bit_length() > 2 * MOST_BITS
    return mpq(mpfr(value, MOST_BITS)) if is_long else value


def _loosened(node: Node) -> Node:
    """In sqrt(0.667), the 0.667 may be an honest rounding: let it stand for its range."""
    if isinstance(node, Call):
        return Call(node.function, tuple(map(_loosened, node.arguments)))
    if isinstance(node, Literal) and re.fullmatch(r"\d*\.\d+", node.written):
        reading = read(f"0{node.written}")[0]
        if USUAL.is_met_by(reading):
            return Literal(Span(reading.low, reading.high), node.written)
    return node
