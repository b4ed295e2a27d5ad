"""Equations in quantities that are still unknown, such as 20 = 5a + 15b.

One is true if the true values make it so. After a false one, the student is solving another system,
and whatever holds at a solution of that is carried.
"""

from collections.abc import Hashable, Iterator, Mapping
from itertools import combinations, islice
from typing import NamedTuple

from gmpy2 import mpq

from rungwise.engine.language import matrices
from rungwise.engine.language.values import ONE, UNDEFINED, ZERO, Value, is_number
from rungwise.engine.pages.judging.ledger import Ledger, Own
from rungwise.engine.pages.judging.sides import Side
from rungwise.engine.pages.terms import Term

MOST_UNKNOWNS = 3
LATEST = 8  # equations that are kept in play
MOST_SYSTEMS = 40


class _Row(NamedTuple):
    factors: Mapping[Hashable, Value]
    total: Value
    cause: int


class Equations:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.unknowns: dict[Hashable, Term] = {}
        self._rows: list[_Row] = []
        self._solutions: list[tuple[dict[Hashable, Value], int]] | None = None

    def note(self, left: Side, right: Side, cause: int) -> None:
        named = [*left.terms.values(), *right.terms.values()]
        unknowns = {t.key: t for t in named if t.key in self.unknowns or self._is_unknown(t)}
        if not unknowns or len(self.unknowns | unknowns) > MOST_UNKNOWNS:
            return

        def gap(one: Hashable) -> Value:
            values = {key: ONE if key == one else ZERO for key in unknowns}
            return self._at(left, values) - self._at(right, values)

        base = gap(None)
        factors = {key: gap(key) - base for key in unknowns}
        if all(map(is_number, factors.values())):
            self.unknowns |= unknowns
            self._rows.insert(0, _Row(factors, -base, cause))
            self._solutions = None

    def _is_unknown(self, term: Term) -> bool:
        """A mean is not, since it comes straight from the data."""
        is_a_mean = term.function == "/" and term.children[1].is_fixed
        is_derived = term.function not in ("", "sum") and not term.is_fixed and not is_a_mean
        return is_derived and not term.is_column and term.key not in self.ledger.known

    def _at(self, side: Side, values: Mapping[Hashable, Value]) -> Value:
        def value_of(term: Term) -> Value:
            return values[term.key] if term.key in values else self.ledger.own(term).page

        return side.at(side.piece.exact, value_of)

    def has_a_say_in(self, side: Side) -> bool:
        return any(term.key in self.unknowns for term in side.terms.values())

    def values_of(self, side: Side) -> Iterator[Own]:
        """At each solution of a system that has a false equation in it."""
        if self.has_a_say_in(side):
            for values, cause in self.solutions:
                if is_number(value := self._at(side, values)):
                    yield Own(value, value + (side.tight - side.value), cause)

    def balanced_by(self, left: Side, right: Side) -> int:
        """The false equation by which these two sides are equal, if there is one."""
        for values, cause in self.solutions:
            one, other = self._at(left, values), self._at(right, values)
            if is_number(one - other) and abs(one - other) <= (abs(one) + abs(other)) * mpq(
                1, 2000
            ):
                return cause
        return 0

    @property
    def solutions(self) -> list[tuple[dict[Hashable, Value], int]]:
        if self._solutions is None:
            self._solutions = list(self._solve()) if any(row.cause for row in self._rows) else []
        return self._solutions

    def _solve(self) -> Iterator[tuple[dict[Hashable, Value], int]]:
        """An unknown that no equation fixes is at its true value."""
        true = [_Row({key: ONE}, self.ledger.truth(term), 0) for key, term in self.unknowns.items()]
        systems = combinations([*self._rows[:LATEST], *true], len(self.unknowns))
        for rows in islice((s for s in systems if any(row.cause for row in s)), MOST_SYSTEMS):
            columns = [tuple(row.factors.get(key, ZERO) for row in rows) for key in self.unknowns]
            solved = matrices.solve(matrices.side_by_side(*columns), tuple(r.total for r in rows))
            if UNDEFINED not in solved:
                cause = min(row.cause for row in rows if row.cause)
                yield dict(zip(self.unknowns, solved, strict=True)), cause
