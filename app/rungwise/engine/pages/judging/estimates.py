"""Statements about whole columns: the fitted equation, and an estimate at one point."""

from collections.abc import Iterator
from itertools import pairwise

from rungwise.engine.language.values import is_number
from rungwise.engine.marking.verdicts import RIGHT, Mark, Verdict
from rungwise.engine.pages.judging import naming
from rungwise.engine.pages.judging.chains import ChainMarker, as_arithmetic
from rungwise.engine.pages.judging.judged import Judged, count_wrong
from rungwise.engine.pages.judging.ledger import Ledger
from rungwise.engine.pages.judging.models import Equation, Model, models_of
from rungwise.engine.pages.judging.sides import Side, Sides
from rungwise.engine.pages.reading.page import Chain, Link
from rungwise.engine.pages.terms import Term, number

POINT_LASTS = 3  # lines after `x = 10`, in which an estimate is taken to be at that point
MOST_POINTS = 8


class Estimates:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger, self.scene = ledger, ledger.scene
        self.models = models_of(ledger.scene)
        self.point: tuple[Term, int] | None = None  # with its line

    def judge(self, chain: Chain, sides: Sides) -> list[Judged]:
        """At least one of the sides must be a column."""
        columns = [each for each in sides if each[1].is_column]
        singles = [each for each in sides if not each[1].is_column]
        models: list[Model | None] = [m for m in self.models if any(m.is_in(s) for _, s in columns)]
        tried = [self._by(model, chain, columns, singles) for model in models or [None]]
        return min(tried, key=count_wrong)

    def _by(
        self, model: Model | None, chain: Chain, columns: Sides, singles: Sides
    ) -> list[Judged]:
        first = columns[0][1]
        if model and singles and len(columns) == 1 and not first.piece.name:
            return self._equation(model, first, *singles[0])  # as in 3x − 5y + 11 = 0
        found = []
        for (_, left), (link, right) in pairwise(columns):
            found += self._between(model, first if first.piece.name else left, link, right)
        if singles and model and first.piece.name and model.stands_in(first.term):
            found += self._estimate(model, chain, first, singles) or self._if_level(
                model, first, *singles[0]
            )
        elif singles and first.term.given and len(columns) == 1:
            self.point = number(singles[-1][1].value), singles[-1][0].line
        return found or as_arithmetic(singles, self.ledger)

    def _between(self, model: Model | None, left: Side, link: Link, right: Side) -> list[Judged]:
        has_numbers = bool(left.piece.numbers or right.piece.numbers)
        is_only_columns = all(t.is_column for each in (left, right) for t in each.terms.values())
        is_a_line = has_numbers or (is_only_columns and model and not model.is_in(right))
        if model and is_a_line and (found := self._equation(model, left, link, right)):
            return found
        readings = [(left.term, right.term)]
        readings += [(model.put_in(left), model.put_in(right))] if model else []
        if any(self.scene.is_identity(*each) for each in readings):
            return [Judged(left.term, [(link, RIGHT)])]
        if has_numbers or not left.piece.name:
            return []
        mark = naming.of_method(right.term, self.ledger.quantities(readings[-1][0]))
        if model and model.stands_in(left.term) and not self.ledger.frame:
            mark = mark or naming.WRONG_FORMULA
        return [Judged(left.term, [(link, mark)], formula=(right.term, link.line))] if mark else []

    def _equation(self, model: Model, left: Side, link: Link, right: Side) -> list[Judged]:
        """Not one such as x = 2 + 3y, which is the regression the other way round."""
        is_reversed = left.is_column and not model.is_in(left) and len(left.piece.tokens) < 4
        if is_reversed or left.piece.has_sums or right.piece.has_sums:
            return []
        equation, found = Equation(model, left, right), []
        for term, side in equation.coefficients():
            found.append(ChainMarker(self.ledger, term).mark([(link, side)]))
            found[-1].is_quantity = not equation.rests_on_blanks
        if count_wrong(found) and (mark := self._listed_mistake(model, found)):
            for each in [each for each in found if each.count(Verdict.WRONG)]:
                each.marks = [(link, mark)]
        return found

    def _listed_mistake(self, model: Model, found: list[Judged]) -> Mark | None:
        """In the estimate's own formula, as when its two numbers have changed places."""
        inputs = {name: self.ledger.truth(term) for name, term in model.inputs.items()}
        theirs = {name: self.ledger.own(term).page for name, term in model.coefficients.items()}
        values = [each.own and each.own.page for each in found]
        written = model.step.formula(inputs | dict(zip(theirs, values, strict=True)))
        for mistake in model.step.mistakes:
            is_usable = set(mistake.formula.names) <= {*inputs, *theirs}
            if is_usable and mistake.formula(inputs | theirs) == written:
                return Mark(Verdict.WRONG, mistake.says, mistakes=(mistake.id,))
        return None

    def _estimate(self, model: Model, chain: Chain, label: Side, sides: Sides) -> list[Judged]:
        """At whichever point fits. It is blamed only if it is plain which point was meant."""
        link, first = sides[0]
        named, tried = self._point_named(chain, link.line), []
        for point in dict.fromkeys(self._points(model, named, first)):
            quantity = model.at(point)
            quantities = [*self.ledger.quantities(quantity.term), quantity]
            judged = ChainMarker(self.ledger, quantity.term, quantities=quantities).mark(sides)
            if not judged.count(Verdict.WRONG):
                return [judged]
            tried.append((point, judged))
        may_have_lost_a_sum = label.term.given and first.readings and not chain.first.at  # y = 20
        if not tried or may_have_lost_a_sum:
            return []
        [rows] = map(self.ledger.truth, model.inputs.values())
        is_asked = not tried[0][0].is_fixed and set(rows).isdisjoint(first.piece.exact.values())
        return [tried[0][1]] if named or is_asked else []

    def _if_level(self, model: Model, label: Side, link: Link, value: Side) -> list[Judged]:
        """`y = 5` is the whole line, if that is level."""
        is_level = len(set(self.ledger.truth(model.estimate))) == 1
        return self._equation(model, label, link, value) if is_level and not value.terms else []

    def _point_named(self, chain: Chain, line: int) -> Term | None:
        if chain.first.at:
            return number(chain.first.at.readings[0].value)
        return self.point[0] if self.point and line - self.point[1] <= POINT_LASTS else None

    def _points(self, model: Model, named: Term | None, side: Side) -> Iterator[Term]:
        """A point that the question gives is that given, so that the estimate there is its step."""
        if len(model.inputs) != 1:
            return
        truth = self.ledger.truth
        given = [*self.scene.world.givens.values(), *self.scene.told]
        singles = [each for each in given if is_number(each.sample)]
        asked = [each for each in singles if self.ledger.quantities(model.at(each).term)]
        numbers = [] if side.readings else side.piece.exact.values()
        written = [sign * each for each in numbers for sign in (1, -1)][:MOST_POINTS]
        for value in filter(
            is_number, [*([named.value] if named else map(truth, asked)), *written]
        ):
            yield next((each for each in asked if truth(each) == value), number(value))
