"""Inputs that once crashed, hung or ran slowly, through the same targets that the fuzzer uses."""

import pytest

from rungwise.bank.checking import TOO_COSTLY
from rungwise.bank.yaml_reader import ESCAPED
from rungwise.engine.numbers.typed import read
from tests.fuzzing.inputs import TARGETS
from tests.fuzzing.targets import cards, draft, entry, formula, prose
from tests.helpers import HEAD

NOT_A_NUMBER = "text, a column or a matrix is used where a number is needed"

CELL = "line/whole-fit", "slope"
LINE = "line/rescale-x", "slope-proof.1"
POINT = "line/residuals", "balance-x"
EDIT = "code/edit-and-rerun", "lower"
TINY_FRACTIONS = "1+" + "+".join(f"{base}^-1100" for base in range(101, 139, 2))
NESTED_SUMS = "sum(1/(y+" * 8 + "(x+b1)^8" + "))" * 8
VAST = "(1e99^15 * 1e99^15 * 1e99^15)"
ASKS = "original: {x: [1, 2]}\nsteps: {s: sum(x)}\nparts: [{id: a, ask: [s], prompt: %s}]\n"


def short(value):
    return ascii(value)[:40]


@pytest.mark.parametrize(
    ("place", "text", "cause"),
    [
        (CELL, TINY_FRACTIONS, "its numbers grow too large to check"),
        (POINT, TINY_FRACTIONS, "its numbers grow too large to check"),
        (CELL, "½" * 200, "it is too long, once its symbols are spelt out"),
        (CELL, "\ud800", "“\ufffd” cannot be used here"),
        (CELL, "1\0", "“\ufffd” cannot be used here"),
        (LINE, NESTED_SUMS, "it has more than 3 sums within each other"),
        (LINE, "sum(1/(y+" * 3 + "(x+b1)^8" + "))" * 3, "its numbers grow too large to check"),
        (LINE, "(1e99^4)^7" + "*1e99^8" * 5, "its powers are too high"),
        (LINE, "(((b1^8)^8)^8)^0", "its powers are too high"),
        (LINE, f"sum({'+'.join(['-----x'] * 40)})", "it has more than 40 operations"),
        (LINE, f"sum({'√' * 30}abs(x))", "it has more than 4 roots"),
        (LINE, "sum(" * 19 + "x" + ")" * 19, "it has more than 8 sums and means"),
        (LINE, "Σ" * 150 + "x", "brackets are nested more than 20 deep"),
        (CELL, "1,500" + "+1²" * 64, "it has more than 60 operations"),
        (EDIT, "ﷺ" * 2000, "it is too long, once its symbols are spelt out"),
        (EDIT, "12, 9, 8, 9, 12" + " " * 2000 + "7", "it is longer than 2,000 characters"),
    ],
    ids=short,
)
def test_an_entry_is_refused_with_its_cause(place, text, cause):
    mark = entry(text, *place)
    assert (mark.verdict, mark.message) == ("unreadable", f"This cannot be read: {cause}.")


@pytest.mark.parametrize("text", ["(-2)^2.00 / 2", "2 + 0.99^200 - 0.99^200", "2 + 101^-1100"])
def test_awkward_arithmetic_is_still_read(text):
    assert entry(text, *POINT).verdict == "right"


def test_a_fraction_of_thousands_of_digits_is_not_passed_on():
    [reading] = read("1/3 + 101^-1100")
    assert reading.value.denominator.bit_length() < 500


def test_a_line_that_is_too_large_in_only_some_worlds_is_marked():
    mark = entry("sum(1/(y+" * 3 + "(x+b1)^8/(n-5)" + "))" * 3, *LINE)
    assert (mark.verdict, mark.message[:22]) == ("wrong", "This line has no value")


def test_a_vast_counter_example_is_left_out():
    mark = entry("1e99^8", *LINE)
    assert (mark.verdict, mark.message) == ("wrong", "This does not always equal the line before.")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("join(M)", NOT_A_NUMBER),
        ("M * x", NOT_A_NUMBER),
        ("matrix(word, x)", NOT_A_NUMBER),
        ("word" + " * (true + true)" * 40, NOT_A_NUMBER),
        ("put(x, 1, y)", "a column cannot hold other columns"),
        (f"fixed({VAST}, 2)", "a number is too large"),
        (f"matrix(rows(200)) * {VAST}", "a number is too large"),
        (VAST, "$1" + r"\mathord{,}000" * 1485 + "$"),
        ("true / (true + true)", "$0.5$"),
        ("median(x > 4)", "$0.5$"),
        ("t_tails(49, 1e7)", "$0$"),
        ("first(least_squares(normals(1, 30, 8), rows(30), -1))", r"$\text{undefined}$"),
        ("sum(x + " * 19 + "x" + ")" * 19, TOO_COSTLY),
        ("each(k, rows(30), chi2_quantile(0.5, 2))", TOO_COSTLY),
    ],
    ids=short,
)
def test_a_formula_gives_a_value_or_a_message(text, said):
    assert formula(text) == said


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("`<<M>>`", NOT_A_NUMBER),
        ("<<" * 50_000, "a placeholder opens with << and is not closed with >>"),
        ("<<x>>" * 20_000, TOO_COSTLY),
        ("$$a\n\n" * 20_000, TOO_COSTLY),
        ("`<<b>>` " * 3000, f"<p>{' '.join(['<code>-2</code>'] * 3000)}</p>\n"),
    ],
    ids=short,
)
def test_a_text_gives_html_or_a_message(text, said):
    assert prose(text) == said


def test_a_card_with_an_open_placeholder_is_placed():
    said = cards("# note\nWhy? ::: " + "<<" * 50_000)
    assert said == "cards.txt:2: a placeholder opens with << and is not closed with >>"


@pytest.mark.parametrize(
    ("prompt", "said"),
    [(r'"\ud800"', ESCAPED), (r'"\0"', ESCAPED), ("'`<<matrix(x)>>`'", NOT_A_NUMBER), ("Add.", "")],
)
def test_a_draft_is_told_its_problem(prompt, said):
    assert draft(HEAD + ASKS % prompt) == said


@pytest.mark.parametrize("name", TARGETS)
def test_the_fuzzer_can_start(name):
    run, seeds = TARGETS[name]
    for seed in seeds[:3]:
        run(seed)
