"""Marking free working: long pages on new numbers, and the costliest lines known."""

import random
import time
from statistics import median, quantiles

from rungwise.bank.json_values import given_from_json
from tests.benchmarks.timing import ms
from tests.helpers import BANK
from tests.pages import writers

EXERCISE = BANK.exercises["line/blank-page"]
LINES = 40
COSTLY = {
    "a wrong value": "b = 1.2345",
    "a wrong formula": "b = (nΣxy − ΣxΣy)/(nΣx² + (Σx)²) = 1.2",
    "a sum of 90 terms": "Σxy = " + "+".join(["1.5"] * 90),
    "a chain of 16 wrong values": "b" + "".join(f" = {k}.1" for k in range(16)),
    "15 statements, each wrong": "; ".join(f"{name}={k}.5" for k in range(5) for name in "abm"),
    "nested sums and powers": "b = " + "Σ(x/(y+" * 8 + "x^9" + "))" * 8,
    "many fractions without brackets": "a = " + "+".join(f"{k}.25/7" for k in range(1, 40)),
    "an equation of 10 numbers": "y = " + "+".join(f"{k}.25x" for k in range(10)),
}


def long_page(seed, slip):
    """Students' pages on the same data, one after another. Any slip is in the last."""
    dice = random.Random(seed)
    x, y = writers.data(dice)
    last = writers.write(dice, x, y, slip)
    lines = last.lines
    while len(lines) < LINES:
        page = writers.write(dice, x, y)
        lines = page.lines + lines if page.notation == last.notation else lines
    given = given_from_json({"x": list(map(str, x)), "y": list(map(str, y))})
    return EXERCISE.variant({**EXERCISE.original, **given}, {}), lines[-LINES:]


def cost(variant, lines):
    start = time.process_time()
    EXERCISE.mark(variant, {"page": "\n".join(lines)})
    return time.process_time() - start


def spread(times):
    return f"median {ms(median(times))}, p95 {ms(quantiles(times, n=20)[-1])}"


def measure():
    for seed in range(1000, 1040):
        cost(*long_page(seed, False))
    for slip, what in [(False, "honest"), (True, "with a slip")]:
        pages = [long_page(seed + 100 * slip, slip) for seed in range(100)]
        times = [(cost(each, lines[:-1]), cost(each, lines)) for each, lines in pages]
        yield f"{LINES} lines, {what}, all new", spread([whole for whole, _ in times])
        yield f"{LINES} lines, {what}, one of them new", spread([again for _, again in times])
    variant = EXERCISE.draw(1)
    cost(variant, ["a = 7", "b = 7"])
    for what, line in COSTLY.items():
        yield f"one line: {what}", ms(cost(variant, [line]))
    yield (
        "200 lines, each wrong",
        ms(cost(variant, [f"{'ab'[k % 2]} = {k}.37/7" for k in range(200)])),
    )
    yield (
        "200 lines of 15 wrong statements",
        ms(cost(variant, [COSTLY["15 statements, each wrong"]] * 200)),
    )
