"""Marking a student's own table: what each column is, and which row of the data each row is."""

from collections import Counter
from collections.abc import Callable
from itertools import product

from rungwise.engine.language.values import Value, is_number
from rungwise.engine.marking.verdicts import Mark, Verdict
from rungwise.engine.pages.judging.columns import mark_column
from rungwise.engine.pages.judging.sides import Side
from rungwise.engine.pages.judging.symbols import Symbols, as_coding
from rungwise.engine.pages.reading.page import Chain, Column, Link
from rungwise.engine.pages.terms import Term, call, number
from rungwise.words import say

UNKNOWN_HEADING = say("This heading is not understood, so its column is not checked.")
# Marks a chain whose pieces should come to a term, or else to its own label.
MarkChain = Callable[[Chain, Term | None], None]


class Tables:
    def __init__(self, symbols: Symbols, mark_chain: MarkChain) -> None:
        self.symbols, self.ledger, self.mark_chain = symbols, symbols.ledger, mark_chain
        self.data = symbols.world.data
        self.order: list[int] = []  # the data's rows, as the last table had them

    def mark(self, columns: list[Column]) -> list[tuple[Link, Mark, Term | None]]:
        if not self.data:
            return []
        rows = len(self.ledger.truth(self.data[0]))
        cells = [[self._side(link) for link in column.cells] for column in columns]
        values = [[side and side.value for side in each[:rows]] for each in cells]
        self._find_order(columns, values, rows)
        terms = self._terms(columns, values)
        marks: list[tuple[Link, Mark, Term | None]] = []
        # A column is marked before any that is worked from it, wherever it stands.
        for at in sorted(terms, key=lambda at: _depth(terms[at])):
            filled = zip(self.order, columns[at].cells, cells[at], strict=False)
            if by_row := {row: (link, side) for row, link, side in filled if side}:
                marks += [
                    (*each, terms[at]) for each in mark_column(self.ledger, terms[at], by_row)
                ]
        for at, column in enumerate(columns):
            if at not in terms and any(values[at]) and not _counts_rows(values[at]):
                marks.append((column.heading.links[0], Mark(Verdict.NOTED, UNKNOWN_HEADING), None))
            self._mark_feet(column, terms.get(at), rows)
        return marks

    def _side(self, link: Link) -> Side | None:
        side = Side(link.piece, {}, self.ledger) if link.piece and not link.piece.names else None
        return side if side and is_number(side.value) else None

    def _mark_feet(self, column: Column, term: Term | None, rows: int) -> None:
        """One row more than the data have is their total, with or without a Σ."""
        feet = list(column.feet)
        if len(column.cells) == rows + 1 and not any(function == "sum" for function, _ in feet):
            feet.insert(0, ("sum", Chain(column.cells[-1:], column.heading.first)))
        for function, chain in feet:
            if not function:
                self.mark_chain(chain, None)
            elif term:
                self.mark_chain(chain, call(function, term))

    def _find_order(self, columns: list[Column], values: list[list[Value]], rows: int) -> None:
        """They may have sorted the rows, so each goes to the data's row that it matches best."""
        pairs = [
            (cells, self.ledger.truth(term))
            for column, cells in zip(columns, values, strict=True)
            if (term := self._heading(column) or self._as_data(cells)) and term.given
            if sum((Counter(cells) & Counter(self.ledger.truth(term))).values()) >= len(cells) - 1
        ]
        self.order = self.order or list(range(rows))
        count = max([len(cells) for cells, _ in pairs], default=0)

        def matches(place: int, row: int) -> int:
            return sum(place < len(cells) and cells[place] == data[row] for cells, data in pairs)

        if all(matches(place, self.order[place]) == len(pairs) for place in range(count)):
            return
        pairings = product(range(count), self.order)
        chosen: dict[int, int] = {}
        for place, row in sorted(pairings, key=lambda p: (-matches(*p), p[1] != self.order[p[0]])):
            if place not in chosen and row not in chosen.values():
                chosen[place] = row
        rest = [row for row in self.order if row not in chosen.values()]
        self.order = [chosen[place] for place in range(count)] + rest

    def _terms(self, columns: list[Column], values: list[list[Value]]) -> dict[int, Term]:
        """Lone names come first, since `xy` may stand to the left of the `x` that it means."""
        terms: dict[int, Term] = {}
        for at in sorted(range(len(columns)), key=lambda at: not _names_a_column(columns[at])):
            if term := self._column(columns[at], values[at], list(terms.values())):
                terms[at] = term
        return terms

    def _column(self, column: Column, cells: list[Value], before: list[Term]) -> Term | None:
        first = column.heading.links[0].piece
        term, name = self._heading(column), first.name if first else ""
        if len(column.heading.links) == 1 and (name or not term) and not self._fits(term, cells):
            if _counts_rows(cells) and not term and not self._as_data(cells):
                return None
            term = self._by_its_cells(cells, before) or term
        if term and name and term is not self.symbols.term(name):
            self.symbols.define(name, term)
        return term

    def _heading(self, column: Column) -> Term | None:
        """The last piece of `u = x − 2015` that is understood."""
        sides = [self.symbols.side(link.piece) for link in column.heading.links if link.piece]
        return next((side.term for side in reversed(sides) if side and side.is_column), None)

    def _in_data_order(self, cells: list[Value]) -> Value:
        by_row = dict(zip(self.order, cells, strict=False))
        return tuple(by_row.get(row) for row in range(len(self.order)))

    def _fits(self, term: Term | None, cells: list[Value]) -> bool:
        """A column that is still being filled in is taken at its heading."""
        if term is None or len(cells) < len(self.order) or None in cells:
            return term is not None
        pairs = zip(self._in_data_order(cells), self.ledger.truth(term), strict=False)
        return 2 * sum(cell == true for cell, true in pairs) > len(cells)

    def _as_data(self, cells: list[Value]) -> Term | None:
        return next((t for t in self.data if Counter(self.ledger.truth(t)) == Counter(cells)), None)

    def _by_its_cells(self, cells: list[Value], before: list[Term]) -> Term | None:
        """A given column under a name of their own, or one that they have coded without saying."""
        column = self._in_data_order(cells)
        for given in self.data:
            if column == self.ledger.truth(given) and given not in before:
                return given
        for given in self.data if len(set(column)) > 2 else ():
            if coding := as_coding(self.ledger.truth(given), column):
                shift, scale = coding
                centred = call("-", given, call("mean", given))
                if column == self.ledger.truth(centred):
                    return centred
                if scale > 0 and shift.denominator <= 2 * scale.denominator:
                    return call("+", number(shift), call("*", number(scale), given))
        return None


def _names_a_column(column: Column) -> bool:
    first = column.heading.links[0].piece
    return bool(first and first.name)


def _counts_rows(cells: list[Value]) -> bool:
    return cells == list(range(1, len(cells) + 1))


def _depth(term: Term) -> int:
    return 1 + max([_depth(each) for each in term.children if each.is_column], default=0)
