"""The `line` ladder against the curriculum's figures and against statsmodels."""

from fractions import Fraction

import numpy as np
import pytest
import statsmodels.api as sm

from rungwise.bank.json_values import by_step, given_from_json
from tests.helpers import BANK

ORIGINALS = {
    "read-the-line": {"slope": "3", "intercept": "12", "change": "3"},
    "predict": {"prediction": "27"},
    "spot-the-residual": {
        "which": "observed-minus-predicted",
        "others-line-gap": "explained",
        "others-whole-gap": "total",
    },
    "fit-three-points": {
        "x_mean": "2",
        "y_mean": "3",
        "sxy": "3",
        "sxx": "2",
        "slope": "3/2",
        "intercept": "0",
    },
    "residuals": {
        "fitted": ["3/2", "3", "9/2"],
        "residual": ["1/2", "-1", "1/2"],
        "residual_sum": "0",
    },
    "fit-four-points": {
        "x_mean": "3/2",
        "y_mean": "7/2",
        "sxy": "8",
        "sxx": "5",
        "slope": "8/5",
        "intercept": "11/10",
    },
    "raw-sums": {"sum_xy": "29", "sum_x2": "14", "sxy": "8", "sxx": "5", "intercept": "11/10"},
    "r-squared": {"rss": "3/2", "tss": "6", "r2": "3/4"},
    "interpret": {"slope-words-direction": "higher", "trust": "outside"},
    "rmse-across-scales": {"claim": "does-not-follow", "reason": "units"},
    "nudge-a-point": {"direction": "up", "y_mean": "9/2", "sxy": "14", "slope": "14/5"},
    "whole-fit": {
        "x_mean": "3",
        "y_mean": "64",
        "sxy": "75",
        "sxx": "10",
        "slope": "15/2",
        "intercept": "83/2",
        "rss": "15/2",
        "tss": "570",
        "r2": "75/76",
    },
    "just-outside": {"prediction": "173/2", "trust": "near"},
    "find-the-slip": {"rss": "15/2", "tss": "570", "where": "both"},
    "correlation": {"units-r": "same"},
    "mean-point": {"consequence": "residuals-cancel"},
    "rescale-x": {"new_slope": "6/25", "new_intercept": "5", "predictions": "unchanged"},
    "extrapolation": {"prediction": "2050", "claim": "arithmetic-only", "next": "warn"},
    "blank-page": {},
    "perfect-line": {"slope": "3", "intercept": "2", "r2": "1", "exception": "flat"},
    "identical-x": {"sxx": "0", "slope": "undefined", "geometry": "fan", "remedy": "spread"},
    "u-shaped-residuals": {"diagnosis": "curved", "evidence": "pattern", "next": "add-square"},
}


def answers_to(exercise, number):
    return by_step(exercise.solve(exercise.draw(number)))


def fit(variant):
    x, y = (np.array(variant.given[name], dtype=float) for name in "xy")
    return x, y, sm.OLS(y, sm.add_constant(x)).fit()


def test_the_ladder_has_its_rungs_in_order():
    assert BANK.faults == []
    assert [each.id for each in BANK.ladders["line"].exercises] == [f"line/{n}" for n in ORIGINALS]


@pytest.mark.parametrize("name", ORIGINALS)
def test_original_answers(name):
    answers = answers_to(BANK.exercises[f"line/{name}"], 0)
    assert {step: answers[step] for step in ORIGINALS[name]} == ORIGINALS[name]


def test_the_patients_are_as_described():
    x, _, model = fit(BANK.exercises["line/u-shaped-residuals"].draw(0))
    assert (len(x), round(model.rsquared, 2)) == (200, 0.31)


@pytest.mark.parametrize(
    "name",
    [
        "fit-three-points",
        "residuals",
        "fit-four-points",
        "r-squared",
        "nudge-a-point",
        "whole-fit",
        "raw-sums",
        "find-the-slip",
    ],
)
def test_variants_agree_with_statsmodels(name):
    exercise, signs = BANK.exercises[f"line/{name}"], set()
    for number in range(1, 60):
        x, y, model = fit(exercise.draw(number))
        expected = {
            "x_mean": x.mean(),
            "y_mean": y.mean(),
            "sxy": np.cov(x, y, ddof=0)[0, 1] * len(x),
            "sxx": x.var() * len(x),
            "intercept": model.params[0],
            "slope": model.params[1],
            "fitted": model.fittedvalues,
            "residual": model.resid,
            "rss": model.ssr,
            "tss": model.centered_tss,
            "r2": model.rsquared,
            "rmse": np.sqrt(model.ssr / len(x)),
        }
        answers = answers_to(exercise, number)
        assert expected.keys() & answers.keys()
        for step in expected.keys() & answers.keys():
            ours = [float(Fraction(cell)) for cell in np.atleast_1d(answers[step])]
            assert ours == pytest.approx(np.atleast_1d(expected[step]), abs=1e-9)
        signs.add(model.params[1] > 0)
    assert signs == {True, False}


def test_the_faulty_notes_are_the_ones_in_circulation():
    values = BANK.exercises["line/find-the-slip"].draw(0).values
    assert (values["noted_rss"], values["noted_tss"]) == (8.75, 670)


def test_the_slope_by_way_of_the_correlation_agrees_with_numpy():
    exercise = BANK.exercises["line/correlation"]
    for number in range(1, 30):
        x, y, model = fit(BANK.exercises["line/whole-fit"].draw(number))
        [[sxx, sxy], [_, syy]] = (np.cov(x, y) * 4).round(6).tolist()
        given = given_from_json({"n": 5, "sxx": sxx, "sxy": sxy, "tss": syy})
        values = exercise.variant(given, {}).values
        expected = [np.corrcoef(x, y)[0, 1], x.std(ddof=1), y.std(ddof=1), model.params[1]]
        assert [float(values[name]) for name in ["r", "x_sd", "y_sd", "slope"]] == pytest.approx(
            expected
        )


def test_the_keyed_diagnosis_is_what_a_test_for_curvature_finds():
    exercise = BANK.exercises["line/u-shaped-residuals"]
    for number in range(60):
        x, y, _ = fit(exercise.draw(number))
        t = abs(sm.OLS(y, np.vander(x, 3)).fit().tvalues[0])
        assert t > 8 if answers_to(exercise, number)["diagnosis"] == "curved" else t < 3


@pytest.mark.parametrize(
    ("name", "field"),
    [
        ("interpret", "trust"),
        ("just-outside", "trust"),
        ("find-the-slip", "where"),
        ("rmse-across-scales", "claim"),
        ("nudge-a-point", "direction"),
        ("extrapolation", "claim"),
        ("u-shaped-residuals", "diagnosis"),
    ],
)
def test_variants_change_the_conclusion(name, field):
    exercise = BANK.exercises[f"line/{name}"]
    assert len({answers_to(exercise, number)[field] for number in range(30)}) > 1
