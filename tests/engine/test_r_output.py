"""Against R itself where it is installed, and against its recorded output everywhere."""

import json
import random
import shutil
import subprocess
from pathlib import Path

import pytest
from gmpy2 import mpq

from rungwise.engine.language.r_output import r_summary, r_value

RECORDED = Path(__file__).parents[1] / "data" / "r-summaries.json"


def data_sets(count):
    dice = random.Random(count)
    for _ in range(count):
        scale, slope = dice.choice([0.1, 1, 10, 1000]), dice.choice([0, 0.05, -0.3, 2, -15])
        x = [round(dice.uniform(0, 20), 1) for _ in range(dice.choice([8, 12, 30]))]
        level = dice.choice([0, 3, -40, 200])
        yield x, [round(scale * (level + slope * each + dice.gauss(0, 2)), 2) for each in x]


def of_any_magnitude(count):
    """With few enough digits in the residuals that R's own float error is never printed."""
    dice = random.Random(count)
    for _ in range(count):
        across, up = dice.randint(-6, 8), dice.randint(-9, 5)
        start, slope = dice.choice([0, 2000]), dice.choice([0, 0.05, -0.3, 2])
        x = [round(dice.uniform(0, 20), 3) for _ in range(dice.choice([8, 12, 30]))]
        y = [40 + slope * each + dice.gauss(0, 2) for each in x]
        yield [float(f"{start + e:.3f}e{across}") for e in x], [float(f"{e:.6f}e{up}") for e in y]


def as_r_prints(sets):
    fits = (
        f"x <- c({str(x)[1:-1]})\ny <- c({str(y)[1:-1]})\nprint(summary(lm(y ~ x)))"
        for x, y in sets
    )
    script = "options(useFancyQuotes = 'UTF-8')\n" + "\ncat('@')\n".join(fits)
    ran = subprocess.run(
        ["Rscript", "-"], input=script, capture_output=True, encoding="utf-8", check=True
    )
    return [each.strip("\n") for each in ran.stdout.split("@")]


def exact(column):
    return tuple(mpq(str(cell)) for cell in column)


def test_recorded_output():
    recorded = json.loads(RECORDED.read_text())
    assert [r_summary(exact(each["x"]), exact(each["y"])) for each in recorded] == [
        each["r"] for each in recorded
    ]


@pytest.mark.skipif(not shutil.which("Rscript"), reason="R is not installed")
def test_r_itself():
    sets = [*data_sets(400), *of_any_magnitude(400)]
    for (x, y), expected in zip(sets, as_r_prints(sets), strict=True):
        assert r_summary(exact(x), exact(y)) == expected


def test_a_large_s_is_printed_to_four_figures():
    """R gives sigma = 11547.01 for these, and prints 11550."""
    x, y = exact(range(8)), exact([10_000, -10_000, -10_000, 10_000] * 2)
    assert "error: 11550 on 6" in r_summary(x, y)
    assert r_value(x, y, "s") == 11550


def test_a_hidden_figure_is_gone_and_can_be_read_as_printed():
    each = json.loads(RECORDED.read_text())[0]
    x, y = exact(each["x"]), exact(each["y"])
    assert (r_value(x, y, "slope_t"), r_value(x, y, "df")) == (mpq("29.487"), 98)
    holed = r_summary(x, y, "slope_t", "df")
    assert ("29.487" in holed, "[A]" in holed, "on [B] degrees" in holed) == (False, True, True)
