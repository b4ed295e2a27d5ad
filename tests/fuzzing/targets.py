"""Each target takes text through a parser and on to HTML. Any exception that escapes is a fault.

A target returns what the product would say, so that a test can hold it to that.
"""

from gmpy2 import mpq

from rungwise.bank.cards import cards_in_lines
from rungwise.bank.checking import TOO_COSTLY
from rungwise.bank.faults import BankError
from rungwise.engine.language.allowance import TooCostlyError, allowance
from rungwise.engine.language.formula import DICE, Formula
from rungwise.engine.language.matrices import side_by_side
from rungwise.engine.language.spans import Span
from rungwise.engine.language.tree import Name, walk
from rungwise.engine.language.values import UNDEFINED, FormulaError
from rungwise.engine.numbers.typeset import in_symbols, in_words, with_numbers
from rungwise.engine.variants import dice_for
from rungwise.learning.attempts.attempt import Attempt, Submission
from rungwise.learning.views.view import View
from rungwise.parts.page_hints import RUNGS
from rungwise.resources import EXERCISES
from rungwise.teaching.authoring.vetting import Setting, vet
from rungwise.text.markdown import paragraphs, phrase, tex_faults
from rungwise.text.maths import mathml, maths
from rungwise.text.prose import Code, Prose
from rungwise.text.speech import spoken
from tests.helpers import BANK

UNITS = 500_000
X, Y = (tuple(map(mpq, each)) for each in ([1, 2, 3, 4, 5, 6, 7, 9], [2, 1, 5, 4, -3, 8, 0, 7]))
VALUES = {"a": mpq(5, 3), "b": mpq(-2), "x": X, "y": Y, "M": side_by_side(mpq(1), X)}
VALUES |= {"u": UNDEFINED, "word": "a $b$ <i>"}
# As marking holds a student's rounded entries.
RANGES = VALUES | {"a": Span(mpq(166, 100), mpq(167, 100)), "y": (Span(mpq(-1), mpq(2)), *Y[1:])}
SETTING = Setting(
    {file.stem: file.read_bytes() for file in (EXERCISES / "worksheets").glob("*.yaml")},
    BANK.prefixes,
)


def entry(text, exercise="line/whole-fit", field="slope"):
    """The first field's mark on an otherwise faultless sheet. A tab moves to the next answer."""
    exercise = BANK.exercises[exercise]
    variant = exercise.original_variant
    answers, part = exercise.solve(variant), exercise.fields(variant)[field].part
    fields = list(answers)
    typed = dict(zip(fields[fields.index(field) :], text.split("\t"), strict=False))
    marks = exercise.mark(variant, answers | typed).marks
    phrase(part.preview(typed[field], variant)).encode()
    for mark in marks.values():
        phrase(
            f"Read as ${mark.read_as}$. {mark.message}" if mark.read_as else mark.message
        ).encode()
    return marks[field]


def page(text, name="own/check"):
    """Each line's verdict, once all that a student could be shown of the page has been set."""
    exercise = BANK.everything[name]
    attempt = Attempt(exercise, "0", exercise.original_variant)
    attempt.submit(Submission(checks={"page": text}))
    for _ in RUNGS:
        attempt.submit(Submission(uncover="next:page"))
    view = View(attempt)
    [part] = view.parts
    lines, said = part.page.lines, [part.preview(text), *part.page.remarks]
    said += [line.message for line in lines] + [hint for _, hint in part.page.hints.rungs]
    for each in said:
        phrase(str(each)).encode()
    for tex in [*(piece.tex for line in lines for piece in line.pieces), *dict(part.page.readings)]:
        mathml(tex)
    assert view.figure
    assert 0 <= attempt.score <= 1
    return [line.status for line in lines]


def _or_refusal(job, text):
    try:
        with allowance(UNITS):
            said = job(text)
    except (FormulaError, BankError) as error:
        said = str(error)
    except TooCostlyError:
        said = TOO_COSTLY
    said.encode()
    return said


def _formula(text):
    parsed = Formula.parse(text)
    maths(in_symbols(parsed.tree, {}))
    in_words(parsed.tree, {name: name for name in _names(parsed)})
    parsed(VALUES | {DICE: dice_for(0)})
    maths(with_numbers(parsed.tree, VALUES))
    shown = Prose("$<<value>>$").fill({"value": parsed(VALUES)})
    parsed(RANGES)
    return shown


def _names(parsed):
    return [node.name for node in walk(parsed.tree) if isinstance(node, Name)]


def _shown(prose):
    filled = prose.fill(VALUES)
    [*tex_faults(filled), phrase(filled), spoken(filled)]
    return str(paragraphs(filled))


def _prose(text):
    html = _shown(Prose(text))
    Code(text).fill(VALUES).encode()
    Prose(text).plain(VALUES).encode()
    return html


def _cards(text):
    cards = cards_in_lines(text.encode(errors="surrogateescape"), "cards.txt")
    return "".join(_shown(side) for _, card in cards for side in (card.question, card.answer))


def formula(text):
    return _or_refusal(_formula, text)


def prose(text):
    return _or_refusal(_prose, text)


def cards(text):
    return _or_refusal(_cards, text)


def draft(text):
    """Its problems, or nothing if it is sound."""
    sound, problems = vet(text, SETTING, 2)
    "".join(map(str, sound or ())).encode()
    said = "\n".join(problem.message for problem in problems)
    said.encode()
    return said
