"""Slips that nobody listed, found by altering a step's own formula."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from gmpy2 import mpq

from rungwise.engine.language.formula import Formula
from rungwise.engine.language.functions import FUNCTIONS, Takes
from rungwise.engine.language.tree import Call, Literal, Node
from rungwise.engine.language.values import ONE, UNDEFINED, ZERO, FormulaError, Scope, Value, cells
from rungwise.engine.numbers.rounding import Reading, decimal_readings
from rungwise.words import Message, say


class Wording(NamedTuple):
    statement: Message
    question: Message


SIGN = "sign"
SLIPS = {
    SIGN: Wording(say("A sign has gone astray."), say("Has a sign gone astray?")),
    "decimal-point": Wording(
        say("The digits are right, but the decimal point is in the wrong place."),
        say("Is the decimal point in the wrong place?"),
    ),
    "digits-swapped": Wording(
        say("Two digits have changed places."), say("Have two digits changed places?")
    ),
    "row-missed": Wording(
        say("One row is missing from the sum."), say("Is one row missing from the sum?")
    ),
    "row-twice": Wording(
        say("One row has been added twice."), say("Has one row been added twice?")
    ),
    "wrong-row": Wording(
        say("This uses a number from the row above or below."),
        say("Did you use a number from the row above or below?"),
    ),
    "operands-swapped": Wording(
        say("Two numbers in the formula are the wrong way round."),
        say("Are two numbers in the formula the wrong way round?"),
    ),
    "wrong-operator": Wording(
        say("One operation is not the one that the formula asks for."),
        say("Is each operation the one that the formula asks for?"),
    ),
}

_SHIFTS = [mpq(10) ** power for power in (1, -1, 2, -2, 3, -3)]
# What a hand or an eye puts for each operation. Nobody divides where they meant to add.
_MISTAKEN_FOR = {"+": "-*", "-": "+", "*": "+-/", "/": "*", "^": "*"}
_ZERO, _ONE, _NOTHING = Literal(ZERO, "0"), Literal(ONE, "1"), Literal(UNDEFINED, "undefined")

Alteration = Callable[[Call], Iterator[tuple[str, Node]]]
Outcomes = Iterator[tuple[str, tuple[Value, ...]]]


def slipped_values(formula: Formula, scope: Scope, follows: tuple[Value, ...]) -> Outcomes:
    """Each slip's id, with the cells that it would give. The likelier slips come first."""
    yield SIGN, tuple([-cell for cell in follows])
    for shift in _SHIFTS:
        yield "decimal-point", tuple([cell * shift for cell in follows])
    if len(follows) > 1:
        yield from _from_other_rows(formula, scope, follows)
    else:
        for name, altered in _altered(formula, _row_slips, into_columns=False):
            yield from ((name, (value,)) for value in outcome(altered, scope))
    for name, altered in _altered(formula, _operator_slips, into_columns=True):
        if len(values := outcome(altered, scope)) == len(follows):
            yield name, values


def outcome(formula: Formula, scope: Scope) -> tuple[Value, ...]:
    """A wrong method need not make sense, and then it explains nothing."""
    try:
        return cells(formula(scope))
    except FormulaError:
        return ()


def with_digits_swapped(reading: Reading) -> Iterator[Reading]:
    """What the student may have meant to type."""
    if reading.value is UNDEFINED or reading.places > 12:
        return
    places = max(reading.places, 0)
    digits = str(abs(reading.value) * 10**places).zfill(places + 1)
    for at in range(len(digits) - 1):
        if digits[at] != digits[at + 1]:
            meant = int(digits[:at] + digits[at + 1] + digits[at] + digits[at + 2 :])
            yield decimal_readings(-meant if reading.value < 0 else meant, places)[0]


def _from_other_rows(formula: Formula, scope: Scope, follows: tuple[Value, ...]) -> Outcomes:
    """The whole cell from a neighbour's row, or just one of the numbers that it reads."""
    columns = [n for n in formula.names if type(scope[n]) is tuple and n not in formula.read_whole]
    for shifted in (_from_above, _from_below):
        yield "wrong-row", shifted(follows)
        for name in columns if len(columns) > 1 else ():
            if values := outcome(formula, {**scope, name: shifted(scope[name])}):
                yield "wrong-row", values


def _from_above(column: tuple[Value, ...]) -> tuple[Value, ...]:
    return (UNDEFINED, *column[:-1])


def _from_below(column: tuple[Value, ...]) -> tuple[Value, ...]:
    return (*column[1:], UNDEFINED)


@lru_cache(maxsize=4096)
def _altered(formula: Formula, alter: Alteration, into_columns: bool) -> list[tuple[str, Formula]]:
    def everywhere(node: Node) -> Iterator[tuple[str, Node]]:
        if not isinstance(node, Call):
            return
        yield from alter(node)
        if into_columns or FUNCTIONS[node.function].takes is Takes.CELLS:
            for at, argument in enumerate(node.arguments):
                before, after = node.arguments[:at], node.arguments[at + 1 :]
                for name, changed in everywhere(argument):
                    yield name, Call(node.function, (*before, changed, *after))

    return [(name, Formula(tree)) for name, tree in everywhere(formula.tree)]


def _operator_slips(node: Call) -> Iterator[tuple[str, Node]]:
    function, arguments = node.function, node.arguments
    if function in ("-", "/"):
        yield "operands-swapped", Call(function, arguments[::-1])
    for other in _MISTAKEN_FOR.get(function, ""):
        yield "wrong-operator", Call(other, arguments)
    if function in ("^", "sqrt", "abs"):
        yield "wrong-operator", arguments[0]
    if function in ("sum", "mean"):
        yield "wrong-operator", Call("sum" if function == "mean" else "mean", arguments)


def _row_slips(node: Call) -> Iterator[tuple[str, Node]]:
    """sum(c) − c is a column: the sum without each row in turn. So one formula tries every row."""
    if node.function not in ("sum", "mean"):
        return
    [column] = node.arguments
    total, count = Call("sum", (column,)), Call("count", (column,))
    missed, twice = Call("-", (total, column)), Call("+", (total, column))
    # A term loses or gains a minus sign only where there are minus signs about.
    has_signs = Call("any", (Call("<", (column, _ZERO)),))
    negated = Call("if", (has_signs, Call("-", (missed, column)), _NOTHING))
    for name, slipped, miscount in [
        ("row-missed", missed, Call("-", (count, _ONE))),
        ("row-twice", twice, Call("+", (count, _ONE))),
        (SIGN, negated, count),
    ]:
        if node.function == "sum":
            yield name, slipped
        else:
            yield from ((name, Call("/", (slipped, n))) for n in dict.fromkeys([count, miscount]))
