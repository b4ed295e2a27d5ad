from fractions import Fraction

import pytest
from gmpy2 import mpq
from hypothesis import given
from hypothesis import strategies as st

from rungwise.engine.language.formula import DICE, Formula
from rungwise.engine.language.spans import Span, ends
from rungwise.engine.language.values import UNDEFINED, FormulaError
from rungwise.engine.numbers.typeset import in_symbols, with_numbers
from rungwise.engine.variants import dice_for

SCOPE = {"x": (mpq(1), mpq(2), mpq(6)), "c": mpq(-3), "pair": (mpq(1), mpq(2))}


def value_of(text):
    return Formula.parse(text)({**SCOPE, DICE: dice_for(text)})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0.1 + 0.2", Fraction(3, 10)),
        ("-2^2", -4),
        ("2^3^2", 512),
        ("2^-1", Fraction(1, 2)),
        ("2c", -6),
        ("2c^2", 18),
        ("c(1 + 1)^2", -12),
        ("8 - 2 - 1", 5),
        ("sqrt(9/4)", Fraction(3, 2)),
        ("x - mean(x)", (-2, -1, 3)),
        ("sum((x - 3)^2)", 14),
        ("median(x)", 2),
        ("median([4, 1, 3, 2])", Fraction(5, 2)),
        ("round(-2.5)", -3),
        ("round(2.675, 2)", Fraction(268, 100)),
        ("places(1/8)", 3),
        ("sum(x > 1)", 2),
        ('if(c < 0 and not c = 1, "down", "up")', "down"),
        ("put(x, 2, 9)", (1, 9, 6)),
        ("at(x, 3) + first(x) + last(x) + count(x)", 16),
        ("sorted([3, 1, 2]) = rows(3)", (True, True, True)),
    ],
)
def test_values(text, expected):
    assert value_of(text) == expected


@pytest.mark.parametrize(
    "text", ["1/0", "0/0 + 1", "sqrt(-1)", "ln(0)", "sum(1 / (x - 2))", "max(1 / (x - 2))", "0^-1"]
)
def test_undefined_is_a_value(text):
    assert value_of(text) is UNDEFINED


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("(1 + 2", "not closed"),
        ("1 +", "missing after"),
        ("2 3", "operator is missing"),
        ("rond(c, 2)", "did you mean “round”"),
        ("sum(c)", "needs a column"),
        ("x + pair", "do not line up"),
        ("sqrt(1, 2)", "takes 1"),
        ("9^9^9", "too large"),
        ("-" * 500 + "1", "more than 100"),
        ("(" * 30 + "1" + ")" * 30, "nested"),
        ('"a" * 2', "where a number is needed"),
        ("__import__", "cannot be used"),
        ("distinct(1, 3, 4)", "not 4 different"),
    ],
)
def test_errors_name_their_cause(text, cause):
    with pytest.raises(FormulaError, match=cause):
        value_of(text)


@given(st.lists(st.integers(-50, 50), min_size=2, max_size=9), st.sampled_from(["1", "0.5", "5"]))
def test_tidy_gives_whole_numbers_with_a_tidy_mean(numbers, step):
    column = value_of(f"tidy({numbers}, {step})")
    assert all(cell.denominator == 1 for cell in column)
    assert (sum(column) / len(column) / mpq(step)).denominator == 1


numbers = st.fractions(-20, 20, max_denominator=8)
shares = st.fractions(0, 1, max_denominator=8)


@given(
    st.sampled_from(
        ["a+b", "a-b", "a*b", "a/b", "a^2", "a^3", "b^-2", "abs(a)", "3-a", "min([a,b])"]
    ),
    st.tuples(numbers, numbers, shares),
    st.tuples(numbers, numbers, shares),
)
def test_a_formula_on_ranges_covers_every_value_in_them(text, first, second):
    spans, points = {}, {}
    for name, (one, other, share) in {"a": first, "b": second}.items():
        spans[name] = Span(mpq(min(one, other)), mpq(max(one, other)))
        points[name] = mpq(one + (other - one) * share)
    formula = Formula.parse(text)
    if (value := formula(points)) is not UNDEFINED:
        low, high = ends(formula(spans))
        assert low <= value <= high


@pytest.mark.parametrize(
    ("text", "tex"),
    [
        ("a - (b - c)", "a - (b - c)"),
        ("(a + b) / c", r"\frac{a + b}{c}"),
        ("d^2", r"{(x - \bar x)}^{2}"),
        ("a * d", r"a\,(x - \bar x)"),
        ("a * 2", r"a \times 2"),
        ("sum(a) * b", r"\left(\sum a\right)\,b"),
        ("-(a + b)", "-(a + b)"),
        ("t^2", r"{(\Sigma x)}^{2}"),
    ],
)
def test_symbols_get_the_brackets_that_they_need(text, tex):
    assert in_symbols(Formula.parse(text).tree, {"d": r"x - \bar x", "t": r"\Sigma x"}) == tex


@pytest.mark.parametrize(
    ("text", "tex"),
    [
        ("1 - c", "1 - (-3)"),
        ("c^2", "{(-3)}^{2}"),
        ("x * c", r"2\,(-3)"),
        ("mean(x)", r"\frac{1 + 2 + 6}{3}"),
        ("1 - sum(x)", "1 - (1 + 2 + 6)"),
    ],
)
def test_numbers_are_put_in(text, tex):
    assert with_numbers(Formula.parse(text).tree, SCOPE, row=1) == tex
