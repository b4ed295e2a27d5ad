"""An equation for a whole column, such as y − 4 = 0.6(x − 3), taken apart into its coefficients."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache, partial, reduce

from rungwise.engine.language import matrices
from rungwise.engine.language.arithmetic import divide
from rungwise.engine.language.spans import Span, width
from rungwise.engine.language.values import (
    ONE,
    UNDEFINED,
    ZERO,
    FormulaError,
    Scope,
    Value,
    is_number,
)
from rungwise.engine.numbers.typed import read
from rungwise.engine.pages.judging.ledger import Ledger
from rungwise.engine.pages.judging.sides import Side
from rungwise.engine.pages.reading.pieces import CLOSE, OPEN, Piece
from rungwise.engine.pages.reading.tokens import SIGN, Token
from rungwise.engine.pages.scene import Scene, are_equal
from rungwise.engine.pages.terms import Frame, Quantity, Term, call, number

MOST_NUMBERS = 10  # in one equation


class Model:
    """A step that estimates a given column, and is linear in the single values that it reads."""

    def __init__(self, scene: Scene, name: str) -> None:
        world = self.world = scene.world
        self.truth, self.step = scene.truth, scene.subject.steps[name]
        self.estimate, self.observed = world.named(name), world.named(scene.subject.estimates[name])
        read = {each: world.named(each) for each in self.step.formula.names}
        self.coefficients = {each: term for each, term in read.items() if not term.is_column}
        self.inputs = {each: term for each, term in read.items() if term.is_column}

    def stands_in(self, term: Term) -> bool:
        return term.key in (self.estimate.key, self.observed.key)

    def is_in(self, side: Side) -> bool:
        return any(map(self.stands_in, side.terms.values()))

    def put_in(self, side: Side) -> Term:
        """The side's term, with the estimate for the column that it estimates."""
        names = {name: self.estimate if self.stands_in(t) else t for name, t in side.names.items()}
        return Side(side.piece, names, side.ledger).term

    @cached_property
    def _design(self) -> list[Value]:
        return self._design_on(self.inputs)

    def _design_on(self, terms: Mapping[str, Term]) -> list[Value]:
        inputs = {name: self.truth(terms[name]) for name in self.inputs}
        units = [{k: ONE * (k == one) for k in self.coefficients} for one in self.coefficients]
        return [self.step.formula(inputs | each) for each in units]

    @cached_property
    def _weights(self) -> list[tuple[Value, ...]]:
        """For each coefficient, what each row's height adds to it."""
        products = [tuple(_dot(one, other) for one in self._design) for other in self._design]
        square = matrices.side_by_side(*products)
        inverse = matrices.solve(square, matrices.identity(len(products))).rows
        rows = list(zip(*self._design, strict=True))
        return [tuple(_dot(factors, row) for row in rows) for factors in inverse]

    def coefficients_of(self, heights: Value) -> list[Value]:
        return [_dot(weights, heights) for weights in self._weights]

    def has_its_shape(self, heights: Value) -> bool:
        found = self.coefficients_of(heights)
        again = tuple(_dot(found, row) for row in zip(*self._design, strict=True))
        return UNDEFINED not in found and are_equal(again, heights)

    def decodings(self, frame: Frame) -> dict[Hashable, list[Term]]:
        """Each coefficient, from those of the same line fitted to coded data."""
        coded = {name: self.world.named(name, frame) for name in self.step.formula.names}
        shares = [self.coefficients_of(each) for each in self._design_on(coded)]
        if any(UNDEFINED in each for each in shares):
            return {}
        routes = {}
        for term, factors in zip(
            self.coefficients.values(), zip(*shares, strict=True), strict=True
        ):
            pairs = zip(factors, self.coefficients, strict=True)
            terms = [call("*", number(factor), coded[name]) for factor, name in pairs if factor]
            routes[term.key] = [reduce(partial(call, "+"), terms)]
        return routes

    def at(self, point: Term) -> Quantity:
        """The estimate at one value of its input."""

        def bind(name: str) -> Term:
            return point if name in self.inputs else self.world.named(name)

        step = replace(self.step, also=())
        return Quantity(self.world, step, bind, self.world.term(step.formula.tree, bind))


def _dot(one: Value, other: Value) -> Value:
    return sum([a * b for a, b in zip(one, other, strict=True)], ZERO)


@lru_cache(maxsize=256)
def models_of(scene: Scene) -> list[Model]:
    return [Model(scene, name) for name in scene.subject.estimates]


class Equation:
    """One that gives a model's estimate, once it is solved for that."""

    def __init__(self, model: Model, left: Side, right: Side) -> None:
        tokens = [*left.piece.tokens, Token(SIGN, "-"), OPEN, *right.piece.tokens, CLOSE]
        self.gap = Side(_piece(tuple(tokens)), left.names, left.ledger)
        self.model, self.ledger = model, left.ledger
        self._found: dict[tuple[Value, ...], list[Value]] = {}

    @property
    def rests_on_blanks(self) -> bool:
        """Whether it has a name that the page gives no value, as y = a + 0.6x may."""
        singles = [term for term in self.gap.terms.values() if not term.is_column]
        return any(term.key not in self.ledger.known and not term.is_fixed for term in singles)

    def heights(self, numbers: Scope) -> Value:
        rows = len(self.ledger.truth(self.model.estimate))
        at_0, at_1 = (self.gap.at(numbers, self._with((each,) * rows)) for each in (ZERO, ONE))
        if type(at_0) is not tuple or type(at_1) is not tuple:
            return (UNDEFINED,) * rows
        return tuple([divide(low, low - high) for low, high in zip(at_0, at_1, strict=True)])

    def _with(self, estimate: Value) -> Callable[[Term], Value]:
        def value_of(term: Term) -> Value:
            if term.is_column:
                return estimate if self.model.stands_in(term) else self.ledger.truth(term)
            return self.ledger.own(term).page

        return value_of

    def solved(self, numbers: Scope) -> list[Value]:
        key = tuple(numbers.values())
        if key not in self._found:
            self._found[key] = self.model.coefficients_of(self.heights(numbers))
        return self._found[key]

    def coefficients(self) -> Iterator[tuple[Term, Side]]:
        """Nothing, if the equation is not of the model's shape."""
        heights = self.heights(self.gap.piece.exact)
        is_short = len(self.gap.piece.numbers) <= MOST_NUMBERS
        if is_short and all(map(is_number, heights)) and self.model.has_its_shape(heights):
            for at, term in enumerate(self.model.coefficients.values()):
                yield term, _Coefficient(self, at, self.ledger)


@lru_cache(maxsize=4096)
def _piece(tokens: tuple[Token, ...]) -> Piece:
    return Piece(tokens)


class _Coefficient(Side):
    """Judged as the number that is written for it, or else as the arithmetic that gives it."""

    def __init__(self, equation: Equation, at: int, ledger: Ledger) -> None:
        self.equation, self.index, self.ledger = equation, at, ledger
        self.piece, self.names, self.terms, self.readings = equation.gap.piece, {}, {}, ()
        for slot, each in self.piece.exact.items():
            if each == abs(self.value):
                self.readings = read("-" * (self.value < 0) + self.piece.written[slot])

    def at(self, numbers: Scope, value_of: Callable[[Term], Value] | None = None) -> Value:
        return self.equation.solved(numbers)[self.index]

    def _range(self, numbers: Scope) -> Value:
        """Number by number, since ranges would not cancel between the rows."""
        exact = self.piece.exact
        try:
            moves = [
                abs(self.at(exact | {slot: exact[slot] + width(each) * 2 / 3}) - self.value)
                for slot, each in numbers.items()
                if type(each) is Span
            ]
        except FormulaError:
            return self.value
        reach = sum(filter(is_number, moves), ZERO)
        return Span(self.value - reach, self.value + reach) if reach else self.value

    def with_brackets(self) -> list[Side]:
        return []
