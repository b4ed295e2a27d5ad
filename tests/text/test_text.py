import pytest
from gmpy2 import mpq

from rungwise.text.markdown import code_block, paragraphs, phrase, tex_faults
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


@pytest.mark.parametrize(
    ("tex", "formulas"),
    [
        (r"b_1 = \frac{S_{xy}}{S_{xx}} \qquad b_0 = \bar y - b_1 \bar x", 2),
        (r"a = 1234567 \quad b = 1234567 \qquad c = 1234567 \qquad", 3),
        (r"x = 1, 2, 3, 4, 5, 6, 7, \; y = 2, 4, 6", 2),
        (r"a, b = 10, 20, 30, 40, 50, 60, 70", 0),
        (r"f(a, b) = \left(a = 1 \qquad b = 2\right) = \text{one, \quad two}", 0),
    ],
)
def test_formulas_side_by_side_are_each_kept_whole(tex, formulas):
    assert maths(tex, True).startswith(("<math>", "<span"))
    assert maths(tex, True).count('class="formula"') == formulas


@pytest.mark.parametrize(
    ("text", "width"),
    [("Words:  that,  may wrap " * 9, 0), (f"a  {'b' * 47}   \n", 52), (f"a\t{'b' * 60}", "wide")],
)
def test_output_is_as_wide_as_its_table(text, width):
    assert f'data-table="{width}"' in code_block(text)


def test_output_stays_text_and_a_number_stays_whole():
    assert '&lt;b&gt; <span class="together">2.2e-16</span>' in code_block("<b> 2.2e-16")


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
