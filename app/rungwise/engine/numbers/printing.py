"""Numbers to text. Whatever is printed here is accepted when a student pastes it back."""

from decimal import Decimal

from gmpy2 import mpq

from rungwise.engine.language.arithmetic import TEN, decimal_places
from rungwise.engine.language.values import NOT_A_NUMBER, UNDEFINED, FormulaError, Value

EXACT_PLACES = 6
DATA_PLACES = 24  # more than a measurement has, and fewer than a float's binary fraction
_TENTH = mpq(1, 10)
# What is left of a zero after float arithmetic.
DUST = mpq(1, 10**12)
# A larger denominator is taken for a float's, and is no use to a reader.
LARGEST_DENOMINATOR = 10**12


def order_of(number: Value) -> int:
    """The power of ten of the leading digit: 2 for 570, −1 for 0.75, and 0 for 0."""
    if not number:
        return 0
    guess = len(str(abs(number.numerator))) - len(str(number.denominator))
    return guess if abs(number) >= TEN**guess else guess - 1


def is_short(number: Value) -> bool:
    """Whether it is printed exactly."""
    return type(number) is not mpq or decimal_places(number) <= EXACT_PLACES


def decimal(number: Value, digits: int = 4) -> str:
    """Exactly if that is short, and otherwise to `digits` places and at least as many figures."""
    if number is UNDEFINED:
        return "undefined"
    if not isinstance(number, mpq | int):
        raise FormulaError(NOT_A_NUMBER)
    places = decimal_places(number)
    if places > EXACT_PLACES:
        if abs(number) < DUST:
            return "0"
        places = digits if abs(number) >= _TENTH else digits - 1 - order_of(number)
    return fixed(number, places)


def is_writable(number: Value) -> bool:
    """Whether it is printed exactly as data."""
    return type(number) is not mpq or decimal_places(number) <= DATA_PLACES


def in_full(number: Value) -> str:
    """Data keep every digit, since the answers are worked out from all of them."""
    if is_short(number) or not is_writable(number):
        return decimal(number)
    return fixed(number, decimal_places(number))


def fixed(number: Value, places: int) -> str:
    top, bottom = abs(number.numerator) * 10**places, number.denominator
    scaled = (2 * top + bottom) // (2 * bottom)
    figures = str(scaled).zfill(places + 1)
    text = f"{figures[:-places]}.{figures[-places:]}" if places else figures
    return f"-{text}" if scaled and number < 0 else text


def exact(number: Value) -> str:
    """For programs: a fraction, or 15 digits of a number that came from a float."""
    if number is UNDEFINED or number.denominator > LARGEST_DENOMINATOR:
        return decimal(number, 15)
    return str(number)


def grouped(text: str) -> str:
    """Thousands commas from five digits up, so that a year stays a year."""
    if "." in text[:5]:
        return text
    units, point, places = text.partition(".")
    # int() refuses more than 4,300 digits.
    return f"{Decimal(units):,}{point}{places}" if units.lstrip("-")[4:].isdigit() else text


def for_reading(number: Value, digits: int = 4) -> str:
    return grouped(decimal(number, digits)).replace("-", "−")


def as_data(number: Value) -> str:
    return grouped(in_full(number)).replace("-", "−")


def as_tex(number: Value, digits: int = 4) -> str:
    if number is UNDEFINED:
        return r"\text{undefined}"
    return _grouped_tex(decimal(number, digits))


def as_data_tex(number: Value) -> str:
    return as_tex(number) if is_short(number) else _grouped_tex(in_full(number))


def _grouped_tex(digits: str) -> str:
    return grouped(digits).replace(",", r"\mathord{,}")


def equals(number: Value, digits: int = 4) -> str:
    """TeX for the end of a calculation: `= 1.6`, or `≈ 0.9868`."""
    sign = "=" if is_short(number) else r"\approx"
    return f"{sign} {as_tex(number, digits)}"


def significant(number: Value, figures: int = 4) -> str:
    """For a measured value. Whole digits are kept, and only the vast and the minute get an e."""
    if number is None:
        return "undefined"
    value = mpq(number)
    order = order_of(value)
    if not -6 < order < 12:
        return f"{significant(value / TEN**order, figures)}e{order}".replace("-", "−")
    text = fixed(value, max(0, figures - 1 - order))
    return grouped(text.rstrip("0").rstrip(".") if "." in text else text).replace("-", "−")


def p_value(p: float | None) -> str:
    return "< 0.0001" if p is not None and p < 0.0001 else significant(p, 2)
