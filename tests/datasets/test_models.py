"""Categories, interactions, logarithms and degrees, held to statsmodels and to R."""

import csv
import io
import json
import subprocess
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from statsmodels.stats.outliers_influence import variance_inflation_factor

from rungwise.cli import main
from tests.datasets.r_models import CASES, FILE, RESULTS, needs_r, results_from_r

FROM_R = json.loads(RESULTS.read_text(encoding="utf-8"))
DATES = [20240100 + day for day in range(1, 31)]


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """What the command prints, or its complaint, for a file or for columns."""
    monkeypatch.chdir(tmp_path)

    def run(options, columns=None):
        if columns:
            pd.DataFrame(columns).to_csv("table.csv", index=False)
        words = options.split() if isinstance(options, str) else options
        main(["fit", "table.csv" if columns else str(FILE), *words])
        printed = capsys.readouterr()
        return printed.out or printed.err

    return run


def by_python(run, capsys, options, columns=None):
    Path("clean.csv").write_text(run(f"{options} --show csv", columns), encoding="utf-8")
    exec(run(f"{options} --show python", columns), {})
    return list(map(float, capsys.readouterr().out.splitlines()[0].split()))


def by_r(run, options, columns=None):
    Path("clean.csv").write_text(run(f"{options} --show csv", columns), encoding="utf-8")
    ending = 'cat("@@", sprintf("%.17g", if (exists("b")) b else coef(model)))'
    Path("fit.R").write_text(run(f"{options} --show r", columns) + ending, encoding="utf-8")
    printed = subprocess.run(["Rscript", "fit.R"], capture_output=True, check=True).stdout
    return list(map(float, printed.rpartition(b"@@")[2].split()))


@pytest.mark.parametrize("options", CASES)
def test_a_fit_agrees_with_r(run, options):
    ours, theirs = json.loads(run(f"{options} --json")), FROM_R[options]
    for key in ["coefficients", "std_errors", "p_values"]:
        assert ours[key] == pytest.approx(theirs[key], rel=1e-7)
    for key in ["df", "sum_of_squares"]:
        assert [row[key] for row in ours["anova"][:-1]] == pytest.approx(theirs[key], rel=1e-7)
    assert [row["p"] for row in ours["anova"][:-2]] == pytest.approx(theirs["p"], rel=1e-6)
    assert [row["vif"] for row in ours["vif"]] == pytest.approx(theirs["vif"], rel=1e-6)


@needs_r
def test_the_stored_results_are_what_r_gives():
    for options, results in results_from_r().items():
        for key, values in results.items():
            assert FROM_R[options][key] == pytest.approx(values, rel=1e-6)


@pytest.mark.parametrize("options", CASES)
def test_the_python_code_gives_rs_coefficients(run, capsys, options):
    assert by_python(run, capsys, options) == pytest.approx(FROM_R[options]["coefficients"])


@needs_r
@pytest.mark.parametrize("options", CASES)
def test_the_r_code_gives_rs_coefficients(run, options):
    assert by_r(run, options) == pytest.approx(FROM_R[options]["coefficients"])


@pytest.mark.parametrize(
    ("options", "formula", "back"),
    [
        ("--interact area:district", "price ~ area * district + age", float),
        ("--log price --log area", "np.log(price) ~ np.log(area) + district + age", np.exp),
        ("--degree age=2 --interact area:age", "price ~ district + area*(age + I(age**2))", float),
    ],
)
def test_a_fit_and_its_prediction_agree_with_statsmodels(run, options, formula, back):
    columns = "--y price --x area --x district --x age --at 90 --at old --at 20"
    ours = json.loads(run(f"{columns} {options} --json"))
    theirs = smf.ols(formula, pd.read_csv(FILE)).fit()
    assert sorted(ours["coefficients"]) == pytest.approx(sorted(theirs.params))
    assert [ours["r2"], ours["f"]] == pytest.approx([theirs.rsquared, theirs.fvalue])
    case = pd.DataFrame({"area": [90], "district": ["Old"], "age": [20]})
    frame = theirs.get_prediction(case).summary_frame()
    found = ours["prediction"]
    assert [found["value"], *found["mean_between"], *found["case_between"]] == pytest.approx(
        list(map(back, frame.iloc[0].drop("mean_se")))
    )


def test_variance_inflation_agrees_with_statsmodels(run):
    x = smf.ols("price ~ area + age + rooms", pd.read_csv(FILE)).exog
    ours = json.loads(run("--y price --x area --x age --x rooms --json"))["vif"]
    assert [row["vif"] for row in ours] == pytest.approx(
        [variance_inflation_factor(x, at) for at in (1, 2, 3)]
    )


@pytest.mark.parametrize("language", ["python", pytest.param("r", marks=needs_r)])
@pytest.mark.parametrize("dates", [DATES, [1_700_000_000 + 60 * k for k in range(50)]])
def test_the_code_recovers_a_quadratic_in_dates(run, capsys, language, dates):
    shop, start = ["ab"[at % 2] for at in range(len(dates))], dates[3]
    y = [7 + (3 + (s == "b")) * (d - start) ** 2 for d, s in zip(dates, shop, strict=True)]
    options = "--y y --x day --x shop --degree 2 --interact day:shop"
    columns = {"y": y, "day": dates, "shop": shop}
    planted = [7 + 3 * start**2, -6 * start, 3, start**2, -2 * start, 1]
    assert json.loads(run(f"{options} --json", columns))["coefficients"] == [*map(float, planted)]
    found = (
        by_r(run, options, columns) if language == "r" else by_python(run, capsys, options, columns)
    )
    assert found == pytest.approx(planted, rel=1e-9)


AWKWARD = ["=1+1", 'a", quit() #', "back\\", "A+", "A-", "日本", "x;@y", "T", "<b>"]


@pytest.mark.parametrize("language", ["python", pytest.param("r", marks=needs_r)])
@pytest.mark.parametrize("each", [2, 6], ids=["inline", "from the file"])
def test_a_category_stays_text_in_code_and_in_the_clean_file(run, capsys, language, each):
    y = [10 * at + copy**2 for copy in range(each) for at in range(len(AWKWARD))]
    columns, options = {"y": y, "kind": AWKWARD * each}, "--y y --x kind --baseline kind==1+1"
    found = (
        by_r(run, options, columns) if language == "r" else by_python(run, capsys, options, columns)
    )
    assert sorted(found[1:]) == pytest.approx(range(10, 90, 10))
    cells = {row[1] for row in csv.reader(io.StringIO(run(f"{options} --show csv", columns)))}
    assert cells ^ {"kind", *AWKWARD} == {"=1+1", "'=1+1", "x;@y", "x;'@y"}
    assert "<b>" not in run(f"{options} --show report", columns)


@pytest.mark.parametrize(
    ("levels", "baseline"),
    [
        (["Yes", "no"], "no"),
        (["TRUE", "FALSE"], "FALSE"),
        (["f", "École"], "École"),
        ([10, 9], "9"),
    ],
)
def test_the_baseline_is_the_first_in_order(run, levels, baseline):
    fit = run("--y y --x g --category g --json", {"y": [9, 2, 4, 5], "g": levels * 2})
    assert json.loads(fit)["baselines"] == {"g": baseline}


def test_indicators_are_exact_across_many_rows(run):
    y = [at**2 % 1009 for at in range(45_000)]
    means = [Fraction(sum(y[at::3]), 15_000) for at in range(3)]
    fit = json.loads(run("--y y --x g --json", {"y": y, "g": list("abc") * 15_000}))
    expected = [means[0], means[1] - means[0], means[2] - means[0]]
    assert fit["coefficients"] == list(map(float, expected))


GROUPS = {"x": [1, 2, 4] * 2, "g": list("aaabbb")}


@pytest.mark.parametrize(
    ("y", "options", "words"),
    [
        (
            [1, 2, 3, 5, 6, 7],
            "--x g",
            "(the baseline), “b” is associated with a predicted y that is 4 higher",
        ),
        (
            [1, 2, 3, 5, 6, 7],
            "--x g --baseline g=b",
            "“a” is associated with a predicted y that is 4 lower",
        ),
        ([1, 2, 4, 3, 6, 12], "--x x --x g --interact x:g", "x is 2 higher where g is “b” than"),
        ([1, 2, 4, 3, 6, 12], "--x x --x g --interact x:g", "higher. This applies where g is “a”."),
        (
            [2, 4, 16] * 2,
            "--x x --log y",
            "unit of x is associated with a predicted y that is 100% higher",
        ),
        ([2, 4, 16] * 2, "--x x --log y", "Every residual is zero"),
        (
            [5, 8, 11] * 2,
            "--x x --log x",
            "doubling of x is associated with a predicted y that is 3 higher",
        ),
        ([5, 8, 11] * 2, "--x x --log x --at 8", "is 14. With 95%"),
        ([5, 8, 11] * 2, "--x x --log x --at 8", "x runs only from 1 to 4"),
        ([5, 8, 11] * 2, "--x x --log x --at 0", "above zero"),
        ([1, 0, 3, 5, 6, 7], "--x x --log y", "line 3 has 0 for “y”"),
        ([1, 2, 3, 5, 6, 7], "--x g --log g", "have no logarithm"),
        ([1, 2, 3, 5, 6, 7], "--x g --baseline g=c", "no category “c”. It has “a” and “b”"),
        ([1, 2, 3, 5, 6, 7], "--x g --at c", "no category “c”"),
        ([1, 2, 3, 5, 6, 7], "--x x --baseline x=1", "Make it a category"),
        ([1, 2, 3, 5, 6, 7], "--x x --interact x:g", "“x:g” does not match the chosen columns"),
        ([1, 2, 3, 5, 6, 7], "--x x --degree x=11", "from 1 to 10"),
        (list("ababab"), "--x x", "least squares predicts a number"),
    ],
)
def test_the_words_fit_the_model(run, y, options, words):
    assert words in run(f"--y y {options}", {"y": y} | GROUPS)


@pytest.mark.parametrize(
    ("g", "h", "words"),
    [
        ("aaaaaa", "cdcdcd", "Every row has the same “g”"),
        ("abcdef", "cdcdcd", "Every row has its own “g”"),
        ("aaaabb", "cdcdcc", "no row has that combination"),
        ("aaabbb", "cccddd", "“h[d]” is collinear with “g[b]”"),
        ("aaaAAA", "cdcdcd", "“a” and “A” count as different"),
    ],
)
def test_awkward_categories_are_explained(run, g, h, words):
    columns = {"y": [11, 2, 3, 5, 8, 4], "g": list(g), "h": list(h)}
    assert words in run("--y y --x g --x h --interact g:h", columns)


def test_an_option_finds_a_heading_that_has_its_own_marks(run):
    columns = {"y": [1, 2, 4, 3, 6, 12], "A:b (cm)": GROUPS["x"], "c=d": GROUPS["g"]}
    fit = run("--y y --x a:b --x c=d --interact a:b:c=d --baseline c=d=b --json", columns)
    assert json.loads(fit)["coefficients"] == [0, 3, 0, -2]
