"""Each sheet has fresh data, and no typed number is remembered from one sheet to the next."""

import random
from fractions import Fraction
from statistics import mean, median

from rungwise.bank.json_values import by_field, given_from_json
from rungwise.engine.numbers import typed
from tests.benchmarks.timing import ms, seconds
from tests.helpers import BANK, WHOLE_FIT
from tests.students import HABITS, work


def marking_time(rows, write=str, instead=None, sheets=400):
    dice, times = random.Random(rows), []
    for _ in range(sheets):
        x = [dice.randint(0, 9) + 3 * row for row in range(rows)]
        y = [2 * each + dice.randint(0, 20) for each in x]
        entries = by_field(work(x, y, write, instead=instead))
        if write is str:
            variant = WHOLE_FIT.draw(dice.randrange(10**6))
            tidy = work(*(map(str, variant.given[name]) for name in "xy"), HABITS["drops zeros"])
            entries = by_field(tidy)
        else:
            variant = WHOLE_FIT.variant(given_from_json({"x": x, "y": y}), {})
        typed.read.cache_clear()
        times.append(seconds(WHOLE_FIT.mark, variant, entries))
    return ms(median(times))


def measure():
    rounded = HABITS["4 places"]
    yield "mark 50 cells, a drawn variant", marking_time(5)
    yield "mark 50 cells, untidy data rounded to 4 places", marking_time(5, rounded)
    slip = {"intercept": lambda w: w.y_mean + w.slope * w.x_mean}
    yield "mark 50 cells, untidy data, with a mistake", marking_time(5, rounded, slip)
    unexplained = {"slope": lambda w: w.sxy / w.sxx * Fraction(117, 100)}
    yield (
        "mark 50 cells, untidy data, with a slip that nothing explains",
        marking_time(5, rounded, unexplained),
    )
    column = {"dy": lambda w: [w.y_mean - y for y in w.y]}
    yield "mark 50 cells, untidy data, with a mistake in a column", marking_time(5, rounded, column)
    yield "mark 410 cells", marking_time(50, rounded, sheets=50)
    yield "mark 4,010 cells", marking_time(500, rounded, sheets=10)
    draws = {
        name: mean(seconds(exercise.draw, number) for number in range(5000, 5200))
        for name, exercise in BANK.exercises.items()
    }
    slowest = max(draws, key=draws.get)
    yield "draw a variant, mean of all exercises", ms(mean(draws.values()))
    yield f"draw a variant, mean of the slowest ({slowest})", ms(draws[slowest])
