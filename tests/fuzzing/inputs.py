"""For each target, how the fuzzer's bytes become its input, and what the fuzzer starts from."""

from itertools import cycle

from rungwise.engine.language.functions import CALLED, FUNCTIONS
from rungwise.resources import EXERCISES
from tests.fuzzing import targets
from tests.helpers import BANK
from tests.pages.test_students import SOLUTIONS

NUMBERS = [
    *["1 3/5", "1⅗", "3.5 − 1.6(1.5)", "(−1.5)²", "√0.5", "sqrt(0.667)", "ln(2)", "exp(1)", "75%"],
    *["2.68e4", "4×10⁻⁵", "1·6", "१.६", "26 816,5", "1,500", "b1 = 8/5 = 1.6", "₹500", "0/0"],
    *["7.5 points per hour", "2^0.667^-1.25", "1e30\t1e-30\t0\tundefined", "abs(-2)/(0.667-0.666)"],
    *["0,1(6)", "2.3\u0305", "8/5 (= 1.6)", "about 1.60 (2 d.p.)", "log(25) + log_2 8", "DNE"],
]
FORMULAS = [
    *["sum((x - a)^2) / b", "each(k, rows(3), k^a)", "not a < b or u = 1", 'if(x > 2, word, "b")'],
    *["solve(times(transpose(M), M), [1, 2])", "predict(least_squares(M, y, a), M)", "2√a - 1e9"],
    *['r_value(x, y, "p")', "normals(1, 30, 8) * a", "t_quantile(0.9, 5)", "quantile(y, 0.3)"],
    *[
        f"{name}({', '.join(names[: FUNCTIONS[name].least])})"
        for name in CALLED
        for names in ("xya", "a33", "M2b")
    ],
]
TEXTS = [
    "The *mean* is <<mean(x)>>, so $y = <<a>> + <<b>>x - <<b>>^2$ and `<<word>>`.",
    "$$\\frac{<<M>>}{\\left(<<u>>\\right)} \\text{<<word>>}$$\n\n```python\nx = [<<x>>]\n```",
    "| a | b |\n|--:|---|\n| <<a > b>> | [c](/d) $5 |\n\n> - 1. <<fixed(a, 2)>>",
]
WORDS = [
    *[f"{name}(" for name in CALLED],
    *"²⁻½√Σ·×−₹%=^\t\u0304\u0302\u200b\ue000\u2028",
    *["log", " (", "...", "~", "\u0305", "\u0307", r"\bar ", "_{", "^*", "_i", "Σ_{i=1}^n"],
    *["<<", ">>", "$$", "```", ":::", "undefined", "1e99", "1e-99", "^8", "^99", "0.667", "(x-y)"],
    *["/0", "true", '"a"', "[1, 2]", r'"\ud800"', r'"\0"', r'"\U00110000"', r"\begin{pmatrix}"],
]


def _text(data):
    return data.decode(errors="ignore")


def _entries(keywords, examples=()):
    """The first two bytes pick a field, from all those of these kinds of part in the bank."""
    places = [
        (name, field, answer)
        for name, exercise in BANK.exercises.items()
        for part in exercise.parts
        if part.keyword in keywords
        for field, answer in part.solve(exercise.original_variant).items()
    ]

    def run(data):
        name, field, _ = places[int.from_bytes(data[:2]) % len(places)]
        targets.entry(_text(data[2:]), name, field)

    texts = cycle(examples or [answer for *_, answer in places])
    return run, [at.to_bytes(2) + next(texts).encode() for at in range(len(places))]


def _whole(target, seeds, decode=_text):
    return lambda data: target(decode(data)), [seed.encode() for seed in seeds]


TARGETS = {
    "numbers": _entries({"ask"}, NUMBERS),
    "proofs": _entries({"prove"}),
    "placing": _entries({"place_point", "place_line"}, NUMBERS[3:]),
    "rerun": _entries({"rerun"}),
    "pages": _whole(targets.page, [each["working"] for each in SOLUTIONS]),
    "formulas": _whole(targets.formula, FORMULAS),
    "prose": _whole(targets.prose, TEXTS),
    "cards": _whole(
        targets.cards,
        ["# note\nWhat is $b_1$? ::: The *slope*", "\ufeffan-id ::: <<1/3>> ::: `x`\r\n"],
        lambda data: data.decode(errors="surrogateescape"),
    ),
    "drafts": _whole(
        targets.draft,
        [
            file.read_text().replace("id: ", "id: my-", 1)
            for file in sorted(EXERCISES.glob("*/*.yaml"))
        ],
    ),
}
