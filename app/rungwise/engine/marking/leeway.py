"""The roundings that a student may have made where marking cannot see them."""

from collections.abc import Callable
from functools import partial

from rungwise.engine.language.arithmetic import MAX_PLACES, TEN, decimal_places, rounded
from rungwise.engine.language.formula import Formula
from rungwise.engine.language.spans import Span, ends, middle
from rungwise.engine.language.tree import Call, Name, Node
from rungwise.engine.language.values import Value, is_number
from rungwise.engine.numbers.printing import order_of
from rungwise.engine.numbers.rounding import USUAL
from rungwise.engine.worksheet import Step

Habit = Callable[[Value], Value]

FEWEST_PLACES = 2
ASIDE = "(aside)"  # starts the name of a stage, which no author can spell
# The results that people jot down on the way, and the operations that they may stand within.
_JOTTED = {"/", "^", "sqrt", "ln", "log10", "exp"}
_ARITHMETIC = {*_JOTTED, "+", "-", "*", "(-)", "abs", "sum", "mean"}


def in_stages(name: str, formula: Formula) -> list[Step]:
    """s / sqrt(sxx) as two steps, since the root may be rounded before it is used."""
    stages: list[Step] = []

    def staged(node: Node, is_inner: bool) -> Node:
        if not isinstance(node, Call) or node.function not in _ARITHMETIC:
            return node
        node = Call(node.function, tuple(staged(each, True) for each in node.arguments))
        if not is_inner or node.function not in _JOTTED:
            return node
        stages.append(Step(f"{ASIDE}{len(stages)}", Formula(node)))
        return Name(stages[-1].name)

    last = Step(name, Formula(staged(formula.tree, False)))
    return [*stages, last]


def unchanged(value: Value) -> Value:
    return value


def _to_places(places: int, number: Value) -> Value:
    """Nobody goes on from a rounding that leaves nothing."""
    if not is_number(number) or abs(places) > MAX_PLACES:
        return number
    return rounded(number, places) or number


def _to_figures(figures: int, number: Value) -> Value:
    return _to_places(figures - 1 - order_of(number), number) if is_number(number) else number


def _to_enough_places(places: int, number: Value) -> Value:
    """That many, or more for a number so small that they would be too few."""
    if not is_number(number):
        return number
    return _to_places(max(places, USUAL.places_for(number)), number)


# These can make almost anything of a difference of large numbers, a listed mistake's value too.
TO_FIGURES: list[Habit] = [partial(_to_figures, figures) for figures in (3, 4)]
HABITS: list[Habit] = [
    *(partial(_to_enough_places, places) for places in (FEWEST_PLACES, 3, 4)),
    *TO_FIGURES,
]
# These leave too few figures of a small number: honest, but not precise.
COARSE_HABITS: list[Habit] = [partial(_to_places, places) for places in (FEWEST_PLACES, 3, 4)]


def as_rounded(value: Value) -> Value:
    """The range from a value to its rounding at the usual precision, with any finer rounding."""
    if type(value) is not Span and (not is_number(value) or decimal_places(value) <= FEWEST_PLACES):
        return value
    (low, high), places = ends(value), USUAL.places_for(middle(value))
    finer = TEN**-places / 20
    return Span(
        min(low - finer, _to_places(places, low)), max(high + finer, _to_places(places, high))
    )


def at_its_loosest(value: Value) -> Value:
    """A range that holds whatever any habit makes of the value."""
    if type(value) is not Span and not is_number(value):
        return value
    low, high = ends(value)
    half = TEN ** -min(FEWEST_PLACES, 2 - order_of(max(-low, high))) / 2
    return Span(low - half, high + half)
