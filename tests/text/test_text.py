import pytest
from gmpy2 import mpq

from rungwise.text.markdown import paragraphs, phrase, tex_faults
from rungwise.text.maths import maths
from rungwise.text.prose import Prose
from rungwise.text.speech import spoken

VALUES = {"a": mpq(12), "b": mpq(-3), "big": mpq(26816), "word": "<b>*$x$*</b>"}


@pytest.mark.parametrize(
    ("source", "filled"),
    [
        ("$y = <<a>> + <<b>>x$", "$y = 12 -3x$"),
        ("$5 - <<b>>$", "$5 - (-3)$"),
        ("$<<b>>^2$", "$(-3)^2$"),
        (r"$\frac{<<a>>}{2}$", r"$\frac{12}{2}$"),
        ("It fell by <<b>> to <<big>>.", "It fell by −3 to 26,816."),
        ('It <<if(b > 0, "rose", "fell")>>.', "It fell."),
    ],
)
def test_placeholders(source, filled):
    assert Prose(source).fill(VALUES) == filled


def test_a_value_stays_text():
    assert phrase(Prose("<<word>>").fill(VALUES)) == "&lt;b&gt;*$x$*&lt;/b&gt;"


def test_prices_are_not_maths():
    assert phrase(Prose("From $5 to $<<a>>.").fill(VALUES)) == "From $5 to $12."


@pytest.mark.parametrize(
    "source",
    [
        "<script>alert(1)</script>",
        r"$\text{<script>}$",
        "[a](javascript:alert(1))",
        "![a](https://example.org/a.png)",
        r"$\color{red} x$",
        r"$\nonsense <script>$",
    ],
)
def test_nothing_active_gets_through(source):
    html = paragraphs(source)
    assert not any(each in html for each in ["<script", 'href="javascript', "<img", "style="])


def test_a_long_formula_is_set_in_pieces_that_can_wrap():
    assert maths(r"b_1 = \frac{S_{xy}}{S_{xx}} = \left(a = b\right)").count("<math>") == 3


@pytest.mark.parametrize(
    "tex", ["{" * 4000 + "}" * 4000, r"\hat" * 2000 + " x", r"\sqrt" * 470 + " x"]
)
def test_deep_nesting_does_not_crash_the_converter(tex):
    assert maths(tex).startswith(("<code>", "<math>"))


def test_bad_tex_is_found():
    assert len(list(tex_faults(r"Good $x$, bad $\frak$, and" + "\n\n$$\\left($$"))) == 2


def test_maths_can_be_spoken():
    said = spoken(r"Take $y - \hat y$, then $\frac{S_{xy}}{b^2}$.")
    assert said == "Take y minus y hat, then S xy over b squared."


def test_a_table_is_aligned_without_inline_style():
    html = paragraphs("| a | b |\n|---|--:|\n| 1 | 2 |")
    assert ("<td>1</td>" in html, '<td class="to-right">2</td>' in html) == (True, True)


@pytest.mark.parametrize(("slope", "line"), [(1, "$6 + x$"), (-1, "$6 -x$"), (11, "$6 + 11x$")])
def test_a_slope_of_one_is_not_written(slope, line):
    assert Prose("$6 + <<b>>x$").fill({"b": mpq(slope)}) == line
