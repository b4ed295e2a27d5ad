"""An axis: a range of values, round tick marks, and their place on the canvas."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from rungwise.words import Words

TICKS = 6  # roughly


@dataclass(frozen=True)
class Axis:
    label: Words
    low: float
    high: float
    step: float
    names: tuple[str, ...] = ()  # for bars: what stands at 0, 1, 2 …

    @classmethod
    def around(cls, values: Sequence[float], label: Words) -> "Axis":
        """An axis wide enough for the values, with a margin so that no point sits on the frame."""
        return cls._between(*((min(values), max(values)) if len(values) else (0, 1)), label)

    @classmethod
    @lru_cache(maxsize=2048)
    def _between(cls, low: float, high: float, label: Words) -> "Axis":
        spread = high - low
        if spread <= abs(high) * 1e-9:
            spread = abs(high) or 1.0
            low, high = low - spread / 2, high + spread / 2
        low, high = low - spread * 0.1, high + spread * 0.1
        axis = cls(label, low, high, _round_step((high - low) / TICKS))
        if max(map(len, axis.ticks.values())) > 4:  # long numerals need room
            return cls(label, low, high, _round_step((high - low) / (TICKS - 2.5)))
        return axis

    @cached_property
    def ticks(self) -> dict[float, str]:
        """The place of each tick, with its numeral."""
        first, last = math.ceil(self.low / self.step), math.floor(self.high / self.step)
        places = [count * self.step for count in range(first, last + 1)]
        if self.names:
            return {each: self.names[round(each)] for each in places}
        style = self._style()
        return {each: _tidied(format(each, style)) for each in places}

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)

    def _style(self) -> str:
        places = max(0, -math.floor(math.log10(self.step)))
        largest = max(abs(self.low), abs(self.high))
        if largest >= 1e7 or places > 5:
            return f".{math.floor(math.log10(largest)) - math.floor(math.log10(self.step)) + 1}g"
        return f"{',' if largest >= 10_000 else ''}.{places}f"


def _tidied(numeral: str) -> str:
    return numeral.replace("e+0", "e").replace("e+", "e").replace("-", "−")


def _round_step(rough: float) -> float:
    """The nearest of 1, 2, 5 or 10 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(rough))
    return min((power * each for each in (1, 2, 5, 10)), key=lambda s: abs(math.log(s / rough)))
