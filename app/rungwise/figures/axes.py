"""An axis: a range of values, round tick marks, and their place on the canvas."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache


@dataclass(frozen=True)
class Axis:
    label: str
    low: float
    high: float
    step: float
    names: tuple[str, ...] = ()  # for bars: what stands at 0, 1, 2 …

    @classmethod
    def around(cls, values: Sequence[float], label: str) -> "Axis":
        """Wide enough for the values, with a margin so that no point sits on the frame."""
        return cls._between(*((min(values), max(values)) if len(values) else (0, 1)), label)

    @classmethod
    @lru_cache(maxsize=2048)
    def _between(cls, low: float, high: float, label: str, ticks: int = 6) -> "Axis":
        spread = high - low
        if spread <= abs(high) * 1e-9:
            spread = abs(high) or 1.0
            low, high = low - spread / 2, high + spread / 2
        low, high = low - spread * 0.1, high + spread * 0.1
        axis = cls(label, low, high, _round_step((high - low) / ticks))
        if max(len(axis.numeral(tick)) for tick in axis.ticks) > 4:  # long numerals need room
            return cls(label, low, high, _round_step((high - low) / (ticks - 2.5)))
        return axis

    @property
    def ticks(self) -> list[float]:
        first, last = math.ceil(self.low / self.step), math.floor(self.high / self.step)
        return [count * self.step for count in range(first, last + 1)]

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)

    def numeral(self, tick: float) -> str:
        if self.names:
            return self.names[round(tick)]
        places = max(0, -math.floor(math.log10(self.step)))
        largest = max(abs(self.low), abs(self.high))
        if largest >= 1e7 or places > 5:
            figures = math.floor(math.log10(largest)) - math.floor(math.log10(self.step)) + 1
            return f"{tick:.{figures}g}".replace("e+0", "e").replace("e+", "e").replace("-", "−")
        return f"{tick:{',' if largest >= 10_000 else ''}.{places}f}".replace("-", "−")


def _round_step(rough: float) -> float:
    """The nearest of 1, 2, 5 or 10 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(rough))
    return min((power * each for each in (1, 2, 5, 10)), key=lambda s: abs(math.log(s / rough)))
