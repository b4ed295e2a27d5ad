"""Going down a page under one reading of its names, and marking each chain and table in turn."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from rungwise.engine.language.values import UNDEFINED, is_number
from rungwise.engine.marking.verdicts import RIGHT, Mark, Verdict
from rungwise.engine.pages.judging import naming
from rungwise.engine.pages.judging.chains import ChainMarker, Judged, carried
from rungwise.engine.pages.judging.equations import Equations
from rungwise.engine.pages.judging.ledger import Ledger, Own
from rungwise.engine.pages.judging.models import Equation, Model, models_of
from rungwise.engine.pages.judging.sides import Names, Side
from rungwise.engine.pages.judging.symbols import Symbols
from rungwise.engine.pages.judging.tables import Tables
from rungwise.engine.pages.reading.page import Chain, Link, Page
from rungwise.engine.pages.scene import Scene
from rungwise.engine.pages.terms import Term, constant, number
from rungwise.words import say

POINT_LASTS = 3  # lines after `x = 10`, in which an estimate is taken to be at that point
Sides = list[tuple[Link, Side]]


class Placed(NamedTuple):
    link: Link
    mark: Mark
    about: Term | None


class Judge:
    def __init__(self, scene: Scene, page: Page, reading: Mapping[str, str]) -> None:
        self.page, self.ledger = page, Ledger(scene)
        self.symbols, self.equations = Symbols(self.ledger, reading), Equations(self.ledger)
        self.tables, self.models = Tables(self.symbols, self._chain), models_of(scene)
        self.marks: list[Placed] = []
        self.suspects: dict[str, None] = {}  # the names in the statements that are wrong
        self.point: tuple[Term, int] | None = None

    def go_down(self, most_wrong: int | None = None) -> bool:
        """Whether it got to the foot before more lines than that were wrong."""
        for block in self.page.blocks:
            if isinstance(block, Chain):
                self._chain(block, None)
            else:
                self.marks += [Placed(*each) for each in self.tables.mark(block)]
            if most_wrong is not None and len(self.ledger.slips) > most_wrong:
                return False
        return True

    def _chain(self, chain: Chain, subject: Term | None) -> None:
        pieces = [link.piece for link in chain.links if link.piece]
        if chain.first.end and (end := self.symbols.term(chain.first.end)):
            subject = end
        names = self.symbols.bound(pieces)
        if len(chain.links) + bool(subject) < 2 or self._defines_a_column(chain, names):
            return
        found = self._judge(chain, names, subject)
        if _wrong(found):
            self.suspects |= dict.fromkeys(names)
            has_sums = any(each.has_sums for each in pieces)
            for other in self.symbols.other_senses(names, has_sums):
                tried = self._judge(chain, other, subject)
                if tried and _badness(tried, self.ledger) < _badness(found, self.ledger):
                    found, names = tried, other
        if chain.is_doubtful:
            found = self._in_doubt(chain, names, found)
        self._keep(chain, names, found)

    def _sides(self, chain: Chain, names: Names) -> Sides:
        return [
            (link, Side(link.piece, names, self.ledger))
            for link in chain.links
            if link.piece and all(each.text in names for each in link.piece.names.values())
        ]

    def _judge(self, chain: Chain, names: Names, subject: Term | None) -> list[Judged]:
        sides = [(link, side) for link, side in self._sides(chain, names) if _has_a_value(side)]
        if any(side.terms and side.term.is_column for _, side in sides):
            return self._of_columns(chain, sides)
        sides = [(link, side) for link, side in sides if not _is_own_constant(side)]
        if subject:
            return [ChainMarker(self.ledger, subject).mark(sides)] if sides else []
        first = next((at for at, (_, side) in enumerate(sides) if side.terms), None)
        if len(sides) < 2:
            return []
        if first is None:
            return [ChainMarker(self.ledger, None).mark(sides)]
        _, label = sides.pop(first)
        return [self._of_one_value(label, sides)]

    def _of_one_value(self, label: Side, sides: Sides) -> Judged:
        marker = ChainMarker(
            self.ledger, label.term, label, lambda: self.equations.values_of(label)
        )
        link, first = sides[0]
        if first.terms and self.equations.solutions and self.equations.has_a_say_in(first):
            alone = ChainMarker(self.ledger, label.term, label).mark(sides[:1])
            if alone.count(Verdict.WRONG) and (cause := self.equations.balanced_by(label, first)):
                marker.judged.marks.append((link, carried(cause)))
                sides = sides[1:]
        return marker.mark(sides)

    def _defines_a_column(self, chain: Chain, names: Names) -> bool:
        """As `u = x − 2015` does, and `x = t − 2015` too. But `e = ŷ − y` is a listed mistake."""
        name, other = (link.piece for link in chain.links[:2]) if chain.links[1:] else (None, None)
        if not name or not name.name or not other or not other.names or other.name:
            return False
        if any(each.text not in names for each in other.names.values()):
            return False
        term, known = Side(other, names, self.ledger).term, names.get(name.name)
        if not term.is_column or (known and not self._may_be_redefined(known, term)):
            return False
        self.symbols.define(name.name, term)
        return True

    def _may_be_redefined(self, known: Term, term: Term) -> bool:
        if known.key == term.key or naming.of_method(term, self.ledger.quantities(known)):
            return False
        reads = _givens_in(term)
        for model in self.models:
            if model.stands_in(known) and reads != {model.observed}:
                return False
        return not known.given or reads == {known}

    def _of_columns(self, chain: Chain, sides: Sides) -> list[Judged]:
        columns = [each for each in sides if each[1].terms and each[1].term.is_column]
        singles = [each for each in sides if each not in columns]
        first = columns[0][1]
        model = next((each for each in self.models if _has(columns, each)), None)
        if len(columns) == 1 and model and singles and not first.piece.name:
            return self._equation(model, first, *singles[0])
        found = []
        for (_, left), (link, right) in pairwise(columns):
            found += self._between(model, first if first.piece.name else left, link, right)
        if singles and model and first.piece.name and model.stands_in(first.term):
            found += self._estimate(model, chain, first, singles)
        elif singles and first.term.given and len(columns) == 1:
            self.point = number(singles[-1][1].value), singles[-1][0].line
        return found or self._as_arithmetic(singles)

    def _as_arithmetic(self, sides: Sides) -> list[Judged]:
        numbers = [each for each in sides if not each[1].terms]
        return [ChainMarker(self.ledger, None).mark(numbers)] if numbers[1:] else []

    def _between(self, model: Model | None, left: Side, link: Link, right: Side) -> list[Judged]:
        scene = self.ledger.scene
        if model and (left.piece.numbers or right.piece.numbers):
            if found := self._equation(model, left, link, right):
                return found
        if scene.is_identity(left.term, right.term):
            return [Judged(left.term, [(link, RIGHT)])]
        if left.piece.numbers or right.piece.numbers or (not left.piece.name and not model):
            return []
        if model:
            names = {k: model.estimate if model.stands_in(t) else t for k, t in left.names.items()}
            one, other = (Side(each.piece, names, self.ledger).term for each in (left, right))
            if scene.is_identity(one, other):
                return [Judged(one, [(link, RIGHT)])]
        named = naming.of_method(
            right.term,
            self.ledger.quantities(
                model.estimate if model and model.stands_in(left.term) else left.term
            ),
        )
        if named or (model and model.stands_in(left.term) and not self.ledger.frame):
            wrong = named or Mark(Verdict.WRONG, say("This formula does not give that quantity."))
            return [Judged(left.term, [(link, wrong)], formula=(right.term, link.line))]
        return []

    def _equation(self, model: Model, left: Side, link: Link, right: Side) -> list[Judged]:
        """Not one such as x = 2 + 3y, which is the regression the other way round."""
        if not any(map(model.stands_in, left.terms.values())) and left.terms:
            if any(t.is_column for t in left.terms.values()) and len(left.piece.tokens) < 4:
                return []
        if left.piece.has_sums or right.piece.has_sums:
            return []
        equation, found = Equation(model, left, right), []
        for term, side in equation.coefficients():
            judged = ChainMarker(self.ledger, term).mark([(link, side)])
            judged.is_quantity = not equation.rests_on_blanks
            found.append(judged)
        return _with_swap_named(found, link, model, self.ledger)

    def _estimate(self, model: Model, chain: Chain, label: Side, sides: Sides) -> list[Judged]:
        """At the point that is named, or else at whichever of its numbers fits."""
        named = self._point_named(chain, sides[0][0].line)
        is_bare = label.term.given and sides[0][1].readings
        tried = []
        for point in dict.fromkeys(self._points(model, named, sides[0][1])):
            quantity = model.at(point)
            quantities = [*self.ledger.quantities(quantity.term), quantity]
            judged = ChainMarker(self.ledger, quantity.term, quantities=quantities).mark(sides)
            if not judged.count(Verdict.WRONG):
                return [judged]
            tried.append((point, judged))
        if tried and not is_bare and (named or not tried[0][0].is_fixed):
            is_a_row = not named and any(
                each in self.ledger.truth(next(iter(model.inputs.values())))
                for each in sides[0][1].piece.exact.values()
            )
            return [] if is_a_row else [tried[0][1]]
        return []

    def _point_named(self, chain: Chain, line: int) -> Term | None:
        if chain.first.at:
            return number(chain.first.at.readings[0].value)
        return self.point[0] if self.point and line - self.point[1] <= POINT_LASTS else None

    def _points(self, model: Model, named: Term | None, side: Side) -> Iterator[Term]:
        """A point that the question gives is that given, so that the estimate there is its step."""
        if len(model.inputs) != 1:
            return
        world, truth = self.ledger.scene.world, self.ledger.truth
        asked = [
            given
            for given in world.givens.values()
            if is_number(given.sample) and self.ledger.quantities(model.at(given).term)
        ]
        written = (
            [] if side.readings else [s * e for e in side.piece.exact.values() for s in (1, -1)]
        )
        values = [*([named.value] if named else map(truth, asked)), *written[:8]]
        for value in filter(is_number, values):
            yield next((each for each in asked if truth(each) == value), number(value))

    def _in_doubt(self, chain: Chain, names: Names, found: list[Judged]) -> list[Judged]:
        """Only its arithmetic is marked. To confirm a value that cannot be blamed is a free guess."""
        for each in [] if _wrong(found) else found:
            if each.own and each.subject and each.is_quantity:
                self.ledger.note(each.subject, each.own)
        return self._as_arithmetic(self._sides(chain, names))

    def _keep(self, chain: Chain, names: Names, found: list[Judged]) -> None:
        sides = self._sides(chain, names)
        for judged in found:
            judged.keep(self.ledger)
            self.marks += [Placed(link, mark, judged.subject) for link, mark in judged.marks]
        if len(found) == 1 and found[0].subject and not found[0].subject.is_column:
            self._note_equation(sides, found[0])
        self.symbols.remember(names)
        self._define_labels(chain, sides, found)
        self._note_unread(chain, sides, found)

    def _note_equation(self, sides: Sides, judged: Judged) -> None:
        label = next((side for _, side in sides if side.terms), None)
        others = [side for _, side in sides if side is not label]
        is_equation = not judged.is_quantity or (others and others[-1].terms)
        if label and others and (is_equation or self.equations.has_a_say_in(label)):
            if any(side.piece.numbers for _, side in sides):
                link, mark = judged.marks[-1]
                cause = link.line if mark.verdict is Verdict.WRONG else int(mark.cause or 0)
                self.equations.note(label, others[-1], cause)

    def _define_labels(self, chain: Chain, sides: Sides, found: list[Judged]) -> None:
        """A name of the student's own means what its chain came to."""
        known = [side for _, side in sides if not _is_own_constant(side) and _has_a_value(side)]
        for name in [link.piece.name for link in chain.links if link.piece and link.piece.name]:
            term = self.symbols.term(name)
            if not known or (term and term.key is not term) or chain.first.is_pair:
                continue
            if symbolic := next((side for side in known if side.terms), None):
                self.symbols.define(name, symbolic.term)
            elif known[-1].value is not UNDEFINED:
                judged = (
                    found[0]
                    if found
                    else ChainMarker(self.ledger, None).mark([(chain.links[-1], known[-1])])
                )
                self.symbols.define(name, term := constant(judged.truth))
                self.ledger.note(term, judged.own or Own(judged.truth, judged.truth))

    def _note_unread(self, chain: Chain, sides: Sides, found: list[Judged]) -> None:
        last = chain.links[-1]
        if last.piece is None and last.line in self.page.problems:
            labels = [side.term.key for _, side in sides[:1] if side.terms]
            self.ledger.unread |= dict.fromkeys(labels, last.line)
        elif not found and last.piece and last.piece.readings and not chain.links[0].piece:
            self.ledger.unread.setdefault(abs(last.piece.readings[0].value), last.line)


def _has(columns: Sides, model: Model) -> bool:
    return any(model.stands_in(term) for _, side in columns for term in side.terms.values())


def _has_a_value(side: Side) -> bool:
    """Σ of a single number has none on any data, unlike a slope where every x is equal."""
    return not side.terms or side.term.sample is not UNDEFINED or bool(side.piece.name)


def _is_own_constant(side: Side) -> bool:
    """Such a name may be used again for something else, so it is never held to its old value."""
    return bool(side.piece.name) and side.term.key is side.term and side.term.formula is None


def _givens_in(term: Term) -> set[Term]:
    """The columns of data that it reads row by row."""
    if term.given:
        return {term}
    return {given for child in term.children if child.is_column for given in _givens_in(child)}


def _wrong(found: list[Judged]) -> int:
    return sum(each.count(Verdict.WRONG) for each in found)


def _badness(found: list[Judged], ledger: Ledger) -> tuple[int, int, float]:
    """Of two wrong senses, one that is new to the page, and then the one nearer to its truth."""
    repeats = sum(each.subject.key in ledger.known for each in found if each.subject)
    gaps = [abs(abs(each.own.page) - abs(each.truth)) for each in found if each.own]
    return _wrong(found), repeats, sum(float(gap) for gap in gaps if is_number(gap))


def _with_swap_named(found: list[Judged], link: Link, model: Model, ledger: Ledger) -> list[Judged]:
    """A wrong equation is often a listed mistake in the estimate, as when two numbers swap places."""
    if not _wrong(found) or not all(each.own for each in found):
        return found
    inputs = {name: ledger.truth(term) for name, term in model.inputs.items()}
    written = {
        name: each.own.page
        for name, each in zip(model.coefficients, found, strict=True)
        if each.own
    }
    theirs = inputs | {name: ledger.own(term).page for name, term in model.coefficients.items()}
    for mistake in model.step.mistakes:
        if set(mistake.formula.names) <= theirs.keys():
            if mistake.formula(theirs) == model.step.formula(inputs | written):
                for each in found:
                    each.marks = [(link, Mark(Verdict.WRONG, mistake.says, mistakes=(mistake.id,)))]
    return found
