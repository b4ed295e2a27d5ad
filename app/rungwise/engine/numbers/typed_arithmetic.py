"""Working out the arithmetic that a student typed in a cell."""

import re

from gmpy2 import mpfr, mpq

from rungwise.engine.language.allowance import TooCostlyError, allowance
from rungwise.engine.language.formula import Formula
from rungwise.engine.language.grammar import parse
from rungwise.engine.language.spans import Span, ends
from rungwise.engine.language.tree import Call, Literal, Node, functions_in
from rungwise.engine.language.values import UNDEFINED, FormulaError, Value
from rungwise.engine.numbers.printing import equals
from rungwise.engine.numbers.rounding import USUAL, Reading, decimal_readings, exact_reading
from rungwise.engine.numbers.typeset import in_symbols
from rungwise.words import say

MOST_WORK = 1000  # in the units of an allowance; an operation on ordinary numbers takes 1
MOST_BITS = 400
NO_VALUE = say("it divides by zero or roots a negative; for a step with no value, type “undefined”")
CALCULATOR_KEYS = {"+", "-", "*", "/", "^", "(-)", "sqrt", "ln", "log10", "exp", "abs"}


def read_arithmetic(text: str) -> Reading:
    if re.search(r"[-+*/^] ?\+", text.replace("^+", "^")):
        raise FormulaError(say("two operators stand together"))
    formula = Formula(parse(re.sub(r"([\d.]+) ?%", r"(\1/100)", text)))
    if formula.names or functions_in(formula.tree) - CALCULATOR_KEYS or '"' in text:
        raise FormulaError(say("it has words or letters where one number is asked"))
    value = _worked_out(formula)
    if value is UNDEFINED:
        raise FormulaError(NO_VALUE)
    if type(value) is not mpq:
        raise FormulaError(say("it is not a number"))
    tex = f"{in_symbols(formula.tree, {})} {equals(value)}"
    return exact_reading(
        value, *ends(_range_of(formula.tree, value) if "." in text else value), tex
    )


def _range_of(tree: Node, value: Value) -> Value:
    """Where the roundings in it give no range, as in (−2)^2.00, the value stands alone."""
    try:
        loose = _worked_out(Formula(_loosened(tree)))
    except FormulaError:
        return value
    return value if loose is UNDEFINED else loose


def _worked_out(formula: Formula) -> Value:
    try:
        with allowance(MOST_WORK):
            return _shortened(formula({}))
    except TooCostlyError:
        raise FormulaError(say("its numbers grow too large to check")) from None


def _shortened(value: Value) -> Value:
    """A fraction of thousands of digits would slow every later step, and 120 are plenty."""
    if type(value) is Span:
        return Span(_shortened(value.low), _shortened(value.high))
    is_long = type(value) is mpq and value.denominator.bit_length() > 2 * MOST_BITS
    return mpq(mpfr(value, MOST_BITS)) if is_long else value


def _loosened(node: Node) -> Node:
    """In sqrt(0.667), the 0.667 may be an honest rounding: let it stand for its range."""
    if isinstance(node, Call):
        return Call(node.function, tuple(map(_loosened, node.arguments)))
    if isinstance(node, Literal) and re.fullmatch(r"\d*\.\d+", node.written):
        units, _, places = node.written.partition(".")
        [reading] = decimal_readings(int(units + places), len(places))
        if USUAL.is_met_by(reading):
            return Literal(Span(reading.low, reading.high), node.written)
    return node
