"""What a typed number may be a rounding of, and when it is precise enough."""

from dataclasses import dataclass
from functools import cache

from gmpy2 import mpq

from rungwise.engine.language.arithmetic import decimal_places
from rungwise.engine.language.values import Value, is_number
from rungwise.engine.numbers.printing import DUST, order_of
from rungwise.words import Words, say, say_counted

# Digits past the twelfth are a calculator's or a spreadsheet's own rounding, not the student's.
MOST_FIGURES = 12
FLOAT_ERROR = mpq(1, 10**MOST_FIGURES)
EXACT = 99
_USUAL_RULE = say("3 significant figures, or 2 decimal places that show at least 2 figures")


@dataclass(slots=True)
class Reading:
    """A typed number, and the values from `low` to `high` that it could honestly stand for."""

    value: Value
    low: Value
    high: Value
    places: int = EXACT
    figures: int = EXACT
    tex: str = ""  # how it was read, unless it is a plain decimal

    @property
    def is_rounding(self) -> bool:
        """A lone digit is too coarse to count as a rounding at all."""
        return self.places >= 1 or self.figures >= 2

    def as_a_rounding(self) -> "Reading":
        return self if self.is_rounding else self.padded()

    def without_trailing_zeros(self) -> "Reading":
        places = decimal_places(self.value)
        if not places < self.places < EXACT:
            return self
        return decimal_readings(int(self.value * 10**places), places)[0]

    def padded(self) -> "Reading":
        """The same number with zeros that the student may have dropped: 2 for 2.00."""
        value, finer = self.value, 10 if self.is_rounding else 100
        low, high = value + (self.low - value) / finer, value + (self.high - value) / finer
        return Reading(value, low, high)


@cache
def _place_value(places: int) -> tuple[mpq, mpq, mpq]:
    """One unit in the last place, half of it, and just under all of it."""
    unit = mpq(10) ** -places
    return unit, unit / 2, unit * mpq(999_999, 1_000_000)


def decimal_readings(digits: int, places: int) -> tuple[Reading, ...]:
    """Readings of digits × 10^−places, judged at the last typed digit.

    The zeros of 26800 may only be holding places, so it is read to three figures and, for
    27000, to two as well.
    """
    figures = len(str(abs(digits))) if digits else 0
    if places or figures < 3 or digits % 10:
        return (_reading(digits, places, figures),)
    zeros = figures - len(str(abs(digits)).rstrip("0"))
    dropped = sorted({min(zeros, figures - 3), min(zeros, figures - 2)})
    return tuple(_reading(digits // 10**count, -count, figures - count) for count in dropped)


def _reading(digits: int, places: int, figures: int) -> Reading:
    """Ties go either way, and a truncation counts: 0.66 stands for 0.655 to just under 0.67."""
    unit, half, nearly_one = _place_value(places)
    value = digits * unit
    if figures > MOST_FIGURES or places > MOST_FIGURES:
        half = nearly_one = max(unit, abs(value) * FLOAT_ERROR * 10, DUST)
    if digits > 0:
        return Reading(value, value - half, value + nearly_one, places, figures)
    return Reading(
        value, value - nearly_one, value + (half if digits else nearly_one), places, figures
    )


def exact_reading(value: Value, low: Value, high: Value, tex: str) -> Reading:
    """A reading of arithmetic, whose rounded ingredients may move it by 1% at most."""
    least, most = abs(value) * FLOAT_ERROR, abs(value) / 100
    below, above = min(value - low, most), min(high - value, most)
    return Reading(value, value - max(below, least), value + max(above, least), tex=tex)


@dataclass(frozen=True, slots=True)
class Precision:
    """How many digits a step wants. With neither set: 3 figures, or 2 places and 2 figures."""

    figures: int = 0
    places: int | None = None

    def is_met_by(self, reading: Reading) -> bool:
        if not self.figures and self.places is None:
            return reading.figures >= 3 or (reading.places >= 2 and reading.figures >= 2)
        return reading.figures >= self.figures and reading.places >= self._least_places

    @property
    def _least_places(self) -> int:
        return -EXACT if self.places is None else self.places

    def places_for(self, number: Value) -> int:
        """The fewest decimal places that are enough for this number."""
        order = order_of(number)
        if not self.figures and self.places is None:
            return min(2 - order, max(2, 1 - order))
        return max(self.figures - 1 - order if self.figures else 0, self._least_places)

    def place_holders(self, reading: Reading) -> tuple[Reading, ...]:
        """Where one figure is enough, 600 may be just that."""
        if self.figures != 1 or reading.places > 0 or not is_number(reading.value):
            return ()
        order = order_of(reading.value)
        digit = reading.value / mpq(10) ** order
        return (_reading(int(digit), -order, 1),) if order > 0 and digit.denominator == 1 else ()

    def shows_enough_of(self, reading: Reading, number: Value) -> bool:
        """0.01 has a figure, but it is not 0.00633 to one figure."""
        if self.figures != 1 or not is_number(number) or not is_number(reading.value):
            return True
        if not reading.low <= number <= reading.high:
            return True
        return bool(abs(reading.value - number) < mpq(10) ** -self.places_for(number))

    @property
    def digits(self) -> int:
        """How many digits to print, for the printed value to be enough."""
        return max(4, self.figures, self._least_places)

    @property
    def wanted(self) -> Words:
        """The rule, as what to keep."""
        figures = say_counted(
            "%(count)s significant figure", "%(count)s significant figures", self.figures
        )
        if self.places is None:
            return figures if self.figures else _USUAL_RULE
        places = say_counted("%(count)s decimal place", "%(count)s decimal places", self.places)
        places = places if self.places else say("every digit before the decimal point")
        return (
            say("%(figures)s and %(places)s", figures=figures, places=places)
            if self.figures
            else places
        )


USUAL = Precision()
