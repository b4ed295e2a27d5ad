import re
from fractions import Fraction

import pytest

from tests.helpers import BANK, exercise_from

DX, DY = "(x - xbar)", "(y - ybar)"
NEW_SUMS = "sum((x' - xbar')(y - ybar)) / sum((x' - xbar')^2) | sums"
OLD_SUMS = f"sum({DX}{DY}) / sum({DX}^2)"

ROUTES = {
    ("mean-point", "proof", ""): [
        ["ybar | intercept"],
        ["b_1 x̄ + b_0", "b₁x̄ + ȳ − b₁x̄ | intercept", "= Ybar"],
        ["b0 + b1 mean(x) | means", "b0 + b1xbar | means", "ybar + 0 | intercept", "ybar"],
    ],
    ("mean-point", "residual-sum", ""): [
        ["Σ(y_i − ȳ − b1(x_i − x̄)) | intercept", "0 | means"],
        ["n(ybar - b0 - b1 xbar) | means", "0 | intercept"],
        ["sum(y) - sum(b0) - sum(b1 x)", "n ybar - n b0 - b1 n xbar | means", "0 | intercept"],
    ],
    ("rescale-x", "slope-proof", "c"): [
        [
            "Sxy'/Sxx' | slope",
            NEW_SUMS,
            f"{OLD_SUMS}/c | rescaled",
            "Sxy/Sxx/c | sums",
            "b1/c | slope",
        ],
        [
            "Sxy'/Sxx' | slope",
            NEW_SUMS,
            f"sum(c{DX}{DY}) / sum((cx - c xbar)²) | rescaled",
            "c Sxy / (c^2 Sxx) | sums",
            "(1/c)(Sxy/Sxx)",
            "(1/c) b1 | slope",
        ],
        [
            "Sxy'/Sxx' | slope",
            "Sxy'/sum((x' - xbar')^2) | sums",
            "Sxy'/(c^2 sum((x - xbar)^2)) | rescaled",
            "sum((x' - xbar')(y - ybar))/(c^2 Sxx) | sums",
            f"sum({DX}{DY})/(c Sxx) | rescaled",
            "Sxy/(c Sxx) | sums",
            "b1/c | slope",
        ],
    ],
    ("rescale-x", "intercept-proof", "c"): [
        [
            "ybar - b1' xbar' | intercept",
            "ybar - b1' c xbar | rescaled",
            "ybar - b1 xbar | new-slope",
            "b0 | intercept",
        ],
        [
            "b0 + b1 xbar - b1' xbar' | intercept",
            "b0 + (b1 - c b1') xbar | rescaled",
            "b0 | new-slope",
        ],
        [
            "ybar - b1' xbar' | intercept",
            "ybar - b1 xbar'/c | new-slope",
            "ybar - b1 xbar | rescaled",
            "b0 | intercept",
        ],
    ],
    ("perfect-line", "slope-proof", ""): [
        ["Sxy/Sxx | slope", f"{OLD_SUMS} | sums", "b | on-the-line"],
        [
            "Sxy/Sxx | slope",
            f"sum({DX}{DY})/Sxx | sums",
            f"b sum({DX}^2)/Sxx | on-the-line",
            "b Sxx/Sxx | sums",
            "b",
        ],
        [
            "Sxy/Sxx | slope",
            f"{OLD_SUMS} | sums",
            f"sum({DX} y)/sum({DX} x) | means",
            f"sum({DX}(a + bx))/sum({DX} x) | on-the-line",
            "b | means",
        ],
    ],
    ("perfect-line", "intercept-proof", ""): [
        ["ybar - b1 xbar | intercept", "a + (b - b1) xbar | on-the-line", "a | found-slope"],
        ["ybar - b1 xbar | intercept", "ybar - b xbar | found-slope", "a | on-the-line"],
        [
            "ybar - b1 xbar | intercept",
            "mean(y - b1 x) | means",
            "mean(y - bx) | found-slope",
            "a | on-the-line",
        ],
    ],
    ("perfect-line", "fit-proof", "b"): [
        [
            "1 - sum((y - ŷ)^2)/TSS | squares",
            "1 - sum((a + bx - yhat)^2)/TSS | on-the-line",
            "1 - sum((a + bx - b0 - b1x)^2)/TSS | fitted",
            "1 | found-both",
        ],
        [
            "(TSS - RSS)/TSS",
            "(TSS - sum((y - yhat)^2))/TSS | squares",
            "(TSS - sum((y - b0 - b1 x)^2))/TSS | fitted",
            "(TSS - sum((y - a - bx)^2))/TSS | found-both",
            "TSS/TSS | on-the-line",
            "1",
        ],
        [
            "1 - sum((y - yhat)^2)/sum((y - ybar)^2) | squares",
            "1 - sum((y - b0 - b1 x)^2)/sum((y - ybar)^2) | fitted",
            "1 - sum((y - a - bx)^2)/sum((y - ybar)^2) | found-both",
            "1 - sum(0)/(b^2 sum((x - xbar)^2)) | on-the-line",
            "1",
        ],
    ],
}


def prove(name, part, lines, nonzero=""):
    """Each line is `expression | reason`, and the reason is algebra if it is left out."""
    return prove_in(BANK.exercises[name if "/" in name else f"line/{name}"], part, lines, nonzero)


def prove_in(exercise, part, lines, nonzero=""):
    entries = {}
    for row, line in enumerate(lines, 1):
        text, bar, reason = line.partition(" |")
        entries |= {f"{part}.{row}": text, f"{part}-by.{row}": reason.strip() if bar else "algebra"}
    entries |= {f"{part}-nonzero-{symbol}": "yes" for symbol in nonzero}
    return exercise.mark(exercise.draw(0), entries).parts[part]


@pytest.mark.parametrize("route", range(3))
@pytest.mark.parametrize(("name", "part", "nonzero"), ROUTES)
def test_any_valid_route_passes(name, part, nonzero, route):
    marked = prove(name, part, ROUTES[name, part, nonzero][route], nonzero)
    assert marked.solved, [mark for mark in marked.marks.values() if mark.message]


@pytest.mark.parametrize(("name", "part", "nonzero"), ROUTES)
def test_each_proof_refuses_a_false_line_an_uncited_fact_and_a_division_by_zero(
    name, part, nonzero
):
    first, *rest = ROUTES[name, part, nonzero][0]
    text, _, reason = first.partition(" | ")
    for line, field, words in [
        (f"2({text}) + 1 | {reason}", f"{part}.1", "the line before is"),
        (text, f"{part}-by.1", "needs another reason"),
        (f"({text})(xbar - mean(x))/(xbar - mean(x)) | {reason}", f"{part}.1", "divides by zero"),
    ]:
        marked = prove(name, part, [line, *rest], nonzero)
        assert (marked.solved, marked.marks[field].verdict) == (False, "wrong")
        assert words in marked.marks[field].message


def test_a_counter_example_is_true():
    message = prove("mean-point", "proof", ["b0 - b1 xbar"]).marks["proof.1"].message
    shown = dict(re.findall(r"\$(\S+(?: [xy])?) = ([^$]+)\$", message))
    b0, b1, xbar = (Fraction(shown[name]) for name in ["b_0", "b_1", r"\bar x"])
    before, after = map(Fraction, re.findall(r"is \$([^$]+)\$", message))
    assert (before, after) == (b0 + b1 * xbar, b0 - b1 * xbar)
    assert before != after


def test_what_follows_from_a_false_line_is_carried():
    marks = prove("mean-point", "proof", ["b0 - b1 xbar", "ybar - 2 b1 xbar | intercept"]).marks
    assert (marks["proof.2"].verdict, marks["proof.2"].cause) == ("carried", "proof.1")


def test_one_cannot_be_shown_to_equal_zero():
    marked = prove("perfect-line", "fit-proof", ["RSS/RSS - RSS/TSS", "1"], "b")
    assert "no value" in marked.marks["fit-proof.1"].message


@pytest.mark.parametrize(
    ("name", "part", "zero"),
    [("rescale-x", "slope-proof", "c"), ("perfect-line", "fit-proof", "b")],
)
def test_a_condition_must_be_stated(name, part, zero):
    marked = prove(name, part, ROUTES[name, part, zero][0])
    assert not marked.solved
    assert f"${zero} = 0$" in marked.marks[f"{part}.1"].message
    assert marked.marks[f"{part}.2"].verdict == "carried"


def test_a_needless_condition_or_a_needless_division_is_refused():
    marked = prove("perfect-line", "fit-proof", ROUTES["perfect-line", "fit-proof", "b"][0], "ab")
    assert (marked.solved, marked.marks["fit-proof-nonzero-a"].verdict) == (False, "wrong")
    marked = prove("mean-point", "proof", ["b1 ybar / b1 | intercept", "ybar"])
    assert "when $b_1 = 0$" in marked.marks["proof.1"].message


@pytest.mark.parametrize(
    "lines",
    [
        [],
        ["ybar |"],
        ["ybar | slope"],
        ["ybar - b1 xbar + b1 xbar | intercept"],
        ["abs(ybar) | intercept", "ybar"],
    ],
    ids=["empty", "no reason", "wrong reason", "not finished", "true for one sign"],
)
def test_these_prove_nothing(lines):
    assert prove("mean-point", "proof", lines).credits == [0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("y - ybar", "is a sum(…) missing"),
        ("b0 + b1*xbat", "did you mean “xbar”"),
        ("ybar = ybar", "one expression"),
        ("mean x", "needs brackets"),
        ("ybar + Σ", "needs brackets"),
        ("ybar^99999", "up to 8"),
        ("((ybar^8)^8)^8", "too high"),
        ("ybar < 1", "only arithmetic"),
        ("ybar" + " + 0" * 100, "longer than 300"),
    ],
)
def test_an_unreadable_line_is_told_why(line, cause):
    mark = prove("mean-point", "proof", [line]).marks["proof.1"]
    assert (mark.verdict, cause in mark.message) == ("unreadable", True)


def test_a_sum_may_be_written_as_in_a_textbook():
    lines = ["Sxy/Sxx | slope", "Σ(x − x̄)(y − ȳ) / Σ(x − x̄)² | sums", "b | on-the-line"]
    assert prove("perfect-line", "slope-proof", lines).solved


def first_line_of(start, line, symbols, facts="", reason="algebra"):
    """The verdicts on a line and its reason, in a proof that `start` is itself."""
    exercise = exercise_from(f"""
        symbols: {{{symbols}}}
        facts: {{fact: {{name: a fact, says: {{{facts}}}}}}}
        parts:
          - id: p
            prove: {{from: "{start}", to: "{start}", using: [fact], model: [{{line: "{start}"}}]}}
    """)
    marks = prove_in(exercise, "p", [f"{line} | {reason}"]).marks
    return marks["p.1"].verdict, marks["p-by.1"].verdict


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("Σy/n", "mean(y)"),
        ("Σxy", "sum(x*y)"),
        ("Σx²", "sum(x^2)"),
        ("(Σx)²", "sum(x)^2"),
        ("sum x", "sum(x)"),
        ("sum x*y - c", "sum(x*y) - c"),
        ("Σ(x−c)y", "sum((x - c)*y)"),
        ("sum(x−c)²y", "sum((x - c)^2*y)"),
        ("Σ(cx)²", "c^2*sum(x^2)"),
        ("Σxy − ΣxΣy/n", "sum(x*y) - sum(x)*sum(y)/n"),
        ("Σxy/Σx²", "sum(x*y)/sum(x^2)"),
        ("Σx/y", "sum(x/y)"),
        ("Σ2cx + c", "2*c*sum(x) + c"),
        ("Σ(x − Σx/n)²", "sum((x - mean(x))^2)"),
        ("Σx(y − mean(y))", "sum(x*(y - mean(y)))"),
        ("Σᵢ xᵢyᵢ", "sum(x*y)"),
        (r"\sum_{i=1}^{n} x_i^{2}", "sum(x^2)"),
        ("sum(x*y)^2", "sum(x*y)*sum(x*y)"),
        ("sum(sum(x - c)*y)", "sum(y)*sum(x - c)"),
    ],
)
def test_a_sum_reaches_as_far_as_in_a_textbook(line, meaning):
    symbols = "x: {column: yes}, y: {column: yes}, c: {}"
    assert first_line_of(meaning, line, symbols) == ("right", "right")


@pytest.mark.parametrize(
    ("show", "spellings"),
    {
        "R^2": ["R^2", "R²", "r ^ 2", "R^{2}", "nR^2/n", "R²+s^2-s s"],
        r"\hat\beta_1": ["β̂₁", r"\hat\beta_1", "betahat1"],
        r"\hat{\sigma}^2": ["σ̂²"],
        r"\mathrm{SE}(s)": ["SE(s)"],
        "S_{xy}": ["S_{xy}", "S_xy", "Sxy"],
        "w^*": ["w*", "w^*", "(w*)", "s + w* - s"],
        "z_i''": ["z_i'", "z'", "zᵢ′"],
        r"\Delta_\theta": ["Δθ", "Δ_θ"],
        "S": ["S"],
    }.items(),
)
def test_a_symbol_is_read_as_it_is_shown(show, spellings):
    symbols, start = f"Q: {{show: '{show}'}}, s: {{}}", "Q + 0*s"
    assert [each for each in spellings if first_line_of(start, each, symbols)[0] != "right"] == []


def test_what_one_symbol_shows_does_not_hide_another():
    assert first_line_of("s*s + 0*V", "s^2", "V: {show: s^2}, s: {}") == ("right", "right")
    assert first_line_of("N - n", "-n + N", "N: {}") == ("right", "right")


F_SO_FAR = ["ESS/s^2 | f", "b1^2 Sxx/s^2 | short-ess"]


@pytest.mark.parametrize(
    ("name", "part", "lines"),
    [
        (
            "inference/f-is-t-squared",
            "f-proof",
            [*F_SO_FAR, "(b1/(s/sqrt(Sxx)))^2", "(b1/SE)^2 | standard-error", "t^2 | t"],
        ),
        (
            "inference/f-is-t-squared",
            "f-proof",
            [*F_SO_FAR, "b1^2 √Sxx/(s SE) | standard-error", "b1²/SE² | standard-error", "t² | t"],
        ),
        (
            "beyond/divergence",
            "proof",
            [
                "w' - y/x | best",
                "w - rate g - y/x | update",
                "w + 2 rate x (y - xw) - y/x | gradient",
                "(1 - 2 rate x²)(w - y/x)",
                "(1 - 2 rate x²)(w - w*) | best",
            ],
        ),
        (
            "diagnostics/good-r-squared",
            "proof",
            ["SD^2 - SD^2 R^2", "SD² RSS/TSS | r-squared", "(√(RSS/n))² | spread", "RSS/n"],
        ),
        ("mean-point", "proof", ["ybar | intercept", "Σy/n | means", "ybar | means"]),
        (
            "inference/why-n-minus-2",
            "proof",
            [
                "Σ(x−x̄)(y − b0 − b1x) | fitted",
                "Σ(x−x̄)(y − ȳ) − b1Σ(x−x̄)² | intercept",
                "Sxy - b1 (√Sxx)² | sums",
                "0 | slope",
            ],
        ),
    ],
)
def test_roots_quotients_and_printed_symbols_pass(name, part, lines):
    marked = prove(name, part, lines)
    assert marked.solved, [mark for mark in marked.marks.values() if mark.message]


def test_r_squared_may_be_named_where_the_question_names_it():
    lines = ["R^2 | r-squared", "1 - RSS/TSS | r-squared"]
    lines += ROUTES["perfect-line", "fit-proof", "b"][0]
    assert prove("perfect-line", "fit-proof", lines, "b").solved


@pytest.mark.parametrize(
    ("start", "line", "reason", "verdicts"),
    [
        ("T/b", "sqrt(T)^2/b", "algebra", ("right", "right")),
        ("T - 1", "sqrt(T - 1)^2", "algebra", ("right", "right")),
        ("p", "sqrt(p^2)", "algebra", ("right", "right")),
        ("r^2", "p", "fact", ("right", "right")),
        ("T", "sqrt(b^2 + 1)^2", "algebra", ("right", "wrong")),
        ("b", "sqrt(b^2)", "algebra", ("wrong", "blank")),
        ("b", "abs(b)", "fact", ("wrong", "blank")),
        ("b", "sqrt(b)^2", "algebra", ("wrong", "blank")),
    ],
)
def test_a_root_needs_only_what_is_under_it_to_be_positive(start, line, reason, verdicts):
    symbols, facts = "b: {}, T: {}, r: {}, p: {positive: yes}", "T: b^2 + 1, r: sqrt(p)"
    assert first_line_of(start, line, symbols, facts, reason) == verdicts


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("beyond/divergence", "(w' - wstar) rate/rate"),
        ("beyond/divergence", "w' - wstar^2/wstar"),
        ("mean-point", "b0 + xbar (ybar - b0)/xbar | intercept"),
    ],
)
def test_only_a_division_that_gives_a_symbol_its_meaning_needs_no_condition(name, line):
    assert "divides by zero" in prove(name, "proof", [line]).marks["proof.1"].message


@pytest.mark.parametrize("gap", ["ybar - b1 xbar + (b1 xbar", "ybar/0"])
@pytest.mark.parametrize(
    ("rest", "verdicts"),
    [
        (["ybar + 0", "ybar"], ["right", "blank", "right", "right"]),
        (["2ybar + 0", "2ybar"], ["blank", "blank", "carried", "right"]),
    ],
)
def test_nothing_is_blamed_for_the_lack_of_the_line_before(gap, rest, verdicts):
    marked = prove("mean-point", "proof", [f"{gap} | intercept", *rest])
    marks = [marked.marks[each] for each in ["proof.2", "proof-by.2", "proof.3", "proof-by.3"]]
    assert [mark.verdict for mark in marks] == verdicts
    assert {mark.cause for mark in marks} <= {"", "proof.1"}
    assert not marked.solved


@pytest.mark.parametrize(
    ("line", "words"),
    [("ybar + 0 | intercept", "only algebra is left"), ("b1 xbar + b0", "not finished")],
)
def test_a_sound_chain_is_told_what_is_left(line, words):
    marked = prove("mean-point", "proof", [line])
    mark = marked.marks["proof.1"]
    assert (marked.solved, mark.verdict, words in mark.message) == (False, "right", True)
    assert re.findall(r"\$(.*?)\$", mark.message) == [r"\bar y"]
