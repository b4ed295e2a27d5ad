"""The costliest entries known. Each is new to a sheet whose other answers were checked before."""

import time

from rungwise.engine.language import grammar
from rungwise.engine.numbers import typed
from rungwise.engine.proofs import checking, lines
from rungwise.parts import chain
from rungwise.text.markdown import phrase
from rungwise.text.maths import maths
from tests.benchmarks.timing import ms
from tests.fuzzing.targets import entry
from tests.helpers import BANK

CACHED = [typed.read, grammar.parse, lines.read_line, checking._evaluable, checking._value]
CACHED += [chain._mark_line, chain._is_true, chain._zeros_that_break, chain._is_goal, phrase, maths]
CELL = "line/whole-fit", "x_mean"
LINE = "line/rescale-x", "slope-proof.3"
TRUE = "Sxy'/Sxx'"
ENTRIES = {
    "a wrong number": (CELL, "1.7"),
    "a number of 30 squares, with two readings": (CELL, "1,500" + "+1²" * 30),
    "a number of 29 roots, with two readings": (CELL, "1.1+1,500" + "+√2" * 29),
    "a number of 60 implied products, with two readings": (CELL, "1,500" + "(1)" * 60),
    "a number of 19 vast fractions": (CELL, "+".join(f"{k}^-1100" for k in range(101, 139, 2))),
    "a wrong proof line": (LINE, "sum((x - xbar)^2) + 1"),
    "a proof line of 4 nested roots": (LINE, f"{TRUE} + 0sum(√√√√abs({'+'.join('x' * 30)}))"),
    "a proof line of 3 nested sums": (LINE, "sum(" * 3 + "(x+b1)^8/(y+b1)^8" + ")" * 3),
    "a long proof line with no small counter-example": (
        LINE,
        f"{TRUE} + (n - 3)sum({'+'.join(['√abs(x)'] * 4 + ['x'] * 23)})",
    ),
    "edited data of 2,000 fractions": (("code/edit-and-rerun", "lower"), "½" * 2000),
}


def cost(text, name, field):
    for function in CACHED:
        function.cache_clear()
    exercise = BANK.exercises[name]
    entry(exercise.solve(exercise.original_variant)[field], name, field)
    start = time.process_time()
    entry(text, name, field)
    return time.process_time() - start


def measure():
    for what, (place, text) in ENTRIES.items():
        yield f"read, mark and render {what}", ms(min(cost(text, *place) for _ in range(3)))
