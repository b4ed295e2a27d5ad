"""Terms: formulas of the givens, each known by its value on random data.

So Σ(x − x̄)², Σx² − n·x̄² and a step defined as either are one quantity, whatever they are called.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from gmpy2 import mpfr, mpq

from rungwise.engine.language.formula import Formula
from rungwise.engine.language.tree import Call, Literal, Name, Node
from rungwise.engine.language.values import (
    UNDEFINED,
    FormulaError,
    Value,
    cell_by_cell,
    cells,
    is_number,
)
from rungwise.engine.pages.reading.lexicon import Lexicon
from rungwise.engine.pages.subject import Subject
from rungwise.engine.variants import dice_for
from rungwise.engine.worksheet import Step

MOST_BITS = 600
LARGEST = mpq(10) ** 60
COUNT = "(count)"  # stands for the number of rows, where the worksheet has no name for it
# A student may write down what goes into one of these. Any other function is taken whole.
_OPEN = frozenset(
    ["+", "-", "*", "/", "^", "(-)", "sqrt", "abs", "sum", "mean", "count", "ln", "exp"]
)

# The student's own columns that stand in for given ones, as u does for x when u = x − 2015.
Frame = tuple[tuple[str, "Term"], ...]
Bind = Callable[[str], "Term"]


class Term:
    def __init__(self, sample: Value, *, given: str = "", value: Value = None) -> None:
        self.sample, self.given, self.value = sample, given, value
        self.formula: Formula | None = None
        self.function = ""
        self.children: tuple[Term, ...] = ()
        self.is_fixed = not given  # it takes no working: a number, or a count of rows
        self.key: Hashable = _key_of(sample) or self

    @property
    def is_column(self) -> bool:
        return type(self.sample) is tuple

    @property
    def is_constant(self) -> bool:
        return self.key is self and self.value is not None

    @cached_property
    def beneath(self) -> frozenset[Hashable]:
        """The keys of all that it is made of."""
        return frozenset([each.key for each in self.children]).union(
            *[e.beneath for e in self.children]
        )

    def apply(self, values: list[Value]) -> Value:
        """Its formula, on these values of its children."""
        assert self.formula is not None
        return _applied(self.formula, values)


def _applied(formula: Formula, values: list[Value]) -> Value:
    try:
        value = formula(dict(zip(formula.names, values, strict=True)))
    except FormulaError:
        return UNDEFINED
    first = value[0] if type(value) is tuple else value
    is_long = type(first) is mpq and max(first.denominator, abs(first.numerator)) >> MOST_BITS
    return cell_by_cell(shortened, value) if is_long else value


def shortened(number: Value) -> Value:
    """Or definitions that each square the last would grow without end."""
    if not is_number(number):
        return number
    return mpq(mpfr(number, 200)) if 1 / LARGEST < abs(number) < LARGEST else UNDEFINED


def _key_of(sample: Value) -> Hashable:
    numbers = cells(sample)[:3]
    if not all(is_number(each) and abs(each) < LARGEST for each in numbers):
        return None
    return "column " * (type(sample) is tuple) + " ".join(f"{float(e):.9e}" for e in numbers)


@dataclass(frozen=True, eq=False)
class Quantity:
    """A step, with the terms that its names stand for."""

    world: "World"
    step: Step
    bind: Bind
    term: Term

    @cached_property
    def routes(self) -> list[Term]:
        """A listed formula may not suit an exercise that has replaced one of its steps."""
        others = [self.world.term(each.tree, self.bind) for each in self.step.also]
        return [self.term, *(each for each in others if each.key == self.term.key)]

    @cached_property
    def other_answers(self) -> list[Term]:
        """By another convention, or from a printed table."""
        formulas = (*self.step.conventions, *self.step.stands_for)
        return [self.world.term(each.tree, self.bind) for each in formulas]

    @cached_property
    def mistakes(self) -> dict[Hashable, str]:
        listed = reversed(self.step.mistakes)
        return {self.world.term(each.formula.tree, self.bind).key: each.id for each in listed}


class World:
    """The terms of one subject, for givens of one shape. Every student's page shares them."""

    def __init__(self, subject: Subject, rows: Mapping[str, int]) -> None:
        self.subject, dice = subject, dice_for("terms")
        self.givens: dict[str, Term] = {}
        for name, like in subject.like.items():
            draws = dice.integers(100, 10_000, rows.get(name, 1)).tolist()
            if type(like) is tuple:
                like = tuple(mpq(each, 7) for each in draws)
            elif is_number(like):
                like = like + (abs(like) or 1) * mpq(draws[0], 10**7)
            self.givens[name] = Term(like, given=name)
        self.named = lru_cache(maxsize=2048)(self._named)
        self.quantities = lru_cache(maxsize=32)(self._quantities)

    def _named(self, name: str, frame: Frame = ()) -> Term:
        if name in self.subject.steps:
            return self.term(self.subject.steps[name].formula.tree, self._binder(frame))
        if name == COUNT:
            return call("count", self.data[0])
        return dict(frame).get(name) or self.givens[name]

    def _binder(self, frame: Frame) -> Bind:
        return lambda name: self.named(name, frame)

    def _quantities(self, frame: Frame = ()) -> dict[Hashable, list[Quantity]]:
        found = defaultdict(list)
        for name, step in self.subject.steps.items():
            term = self.named(name, frame)
            found[term.key].append(Quantity(self, step, self._binder(frame), term))
        return dict(found)

    @cached_property
    def data(self) -> list[Term]:
        return [each for each in self.givens.values() if each.is_column]

    @cached_property
    def lexicon(self) -> Lexicon:
        called = {
            name: each
            for name, each in self.subject.called.items()
            if all(is_number(c) or c is UNDEFINED for c in cells(self.named(name).sample))
        }
        columns = [name for name in called if self.named(name).is_column]
        called |= {COUNT: ["n", "sample size"]} if self.data else {}
        models = [
            [of, *(each for each in self.subject.steps[name].formula.names if each in columns)]
            for name, of in self.subject.estimates.items()
        ]
        return Lexicon(called, columns, next((each for each in models if len(each) == 2), []))

    def term(self, node: Node, bind: Bind) -> Term:
        if isinstance(node, Name):
            return bind(node.name)
        if isinstance(node, Literal):
            return number(node.value)
        if node.function in _OPEN:
            return call(node.function, *[self.term(each, bind) for each in node.arguments])
        formula = _taken_whole(node)
        return _made(formula, "", *map(bind, formula.names))


@lru_cache(maxsize=256)
def world_for(subject: Subject, rows: tuple[tuple[str, int], ...]) -> World:
    return World(subject, dict(rows))


@lru_cache(maxsize=8192, typed=True)
def number(value: Value) -> Term:
    return Term(value, value=value)


def constant(value: Value) -> Term:
    """A number that the student has named. It is no other quantity, even if it equals one."""
    term = Term(value, value=value)
    term.key, term.is_fixed = term, False
    return term


def call(function: str, *children: Term) -> Term:
    if function == "mean":  # so that a wrong total is followed into it
        return call("/", call("sum", *children), call("count", *children))
    return _made(_operation(function, len(children)), function, *children)


@cache
def _operation(function: str, count: int) -> Formula:
    return Formula(Call(function, tuple(Name(str(at)) for at in range(count))))


@lru_cache(maxsize=4096)
def _taken_whole(node: Node) -> Formula:
    return Formula(node)


@lru_cache(maxsize=20_000)
def _made(formula: Formula, function: str, *children: Term) -> Term:
    term = Term(_applied(formula, [each.sample for each in children]))
    term.formula, term.function, term.children = formula, function, children
    term.is_fixed = function == "count" or all(each.is_fixed for each in children)
    return term
