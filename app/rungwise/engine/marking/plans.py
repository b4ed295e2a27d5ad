"""One route to a step, split into what the student wrote down and what they worked out aside."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial
from itertools import combinations, islice, product
from typing import NamedTuple

from rungwise.engine.language.arithmetic import decimal_places
from rungwise.engine.language.formula import Formula
from rungwise.engine.language.spans import Span, ends, hull, overlaps, width
from rungwise.engine.language.values import (
    UNDEFINED,
    FormulaError,
    Scope,
    Value,
    cell_by_cell,
    cells,
    is_number,
    size,
)
from rungwise.engine.marking.drift import worst_rounding
from rungwise.engine.marking.judging import CLOSE_SHARE, agree
from rungwise.engine.marking.leeway import (
    ASIDE,
    FEWEST_PLACES,
    TO_FIGURES,
    Habit,
    as_rounded,
    at_its_loosest,
    unchanged,
)
from rungwise.engine.marking.sheet import Route, Sheet, Working
from rungwise.engine.numbers.printing import DUST
from rungwise.engine.numbers.rounding import USUAL
from rungwise.engine.worksheet import Step

FLOAT_NOISE = DUST * 10**4  # after a difference of large numbers
MOST_CHOICES = 32  # of printed figures, and again of entries or their memories

# The values that a student may have gone on from, for a step that they wrote down.
Memory = Callable[[str], list[Value]]


class Way(NamedTuple):
    """What a step comes to by one route, on one choice of the figures that it reads."""

    formula: Formula
    figures: Scope
    truth: Value
    from_page: Value  # from the student's own entries, with no further rounding
    follows: Value  # with some: the very numbers that one habit gives, or ranges
    causes: tuple[str, ...]  # for each cell, the fault that has reached it
    worst_rounding: Callable[[], str]
    is_vague: bool = False  # it rests on a coarse rounding, or on a range that could hold a guess
    is_likely: bool = False  # it has the very numbers of a common habit, which the step allows


class Figure(NamedTuple):
    """One of the values that a printed or looked-up quantity stands for."""

    true: Value
    own: Value  # from the student's entries


class Plan:
    def __init__(
        self, sheet: Sheet, working: Working, step: Step, route: Route, on_page: Container[str]
    ) -> None:
        self.sheet, self.working, self.step, self.route = sheet, working, step, route
        self.written: list[str] = []
        self.printed: list[Step] = []
        self.unwritten: list[Step] = []
        needed = set(route.formula.names)
        for each in reversed(route.via):
            if each.name not in needed:
                continue
            if each.name in sheet.told:
                self.printed.append(each)
            elif each.name in on_page:
                self.written.append(each.name)
            elif not self._is_data(each):
                self.unwritten.insert(0, each)
                needed.update(each.formula.names)

    def _is_data(self, step: Step) -> bool:
        """A column that the student is not asked to work through."""
        is_column = type(self.working.truth.get(step.name)) is tuple
        return is_column and step.name not in self.sheet.after_asked

    def reach(self, window: Callable[[str], Value]) -> tuple[Value, ...]:
        """Generous ranges, which hold whatever the route can give."""
        ranges = {name: window(name) for name in self.written}
        for name, figures in self._figures.items():
            ranges[name] = cell_by_cell(hull, *[figure.own for figure in figures])
        return cells(self._result(self.working.held, ranges, at_its_loosest))

    @cached_property
    def is_sound(self) -> bool:
        """A worksheet's formula may not suit an exercise that has replaced one of its steps."""
        if self.route.is_convention:
            return True
        behind = (*self.route.via, *self.sheet.routes[self.step.name][0].via)
        share = CLOSE_SHARE if any(step.stands_for for step in behind) else FLOAT_NOISE
        return agree(self._result(self.working.truth, {}), self._truth, share)

    @property
    def divides_by_zero(self) -> bool:
        """An honest formula may fail on special data, as r does where y never changes."""
        try:
            value = self.route.formula(self._values(self.working.truth, {}))
        except FormulaError:
            return False
        return UNDEFINED in cells(value) or UNDEFINED in cells(self._truth)

    @property
    def has_other_answers(self) -> bool:
        return self.route.is_convention or bool(self._figures)

    @cached_property
    def ways(self) -> list[Way]:
        """With nothing rounded, for each choice of figures."""
        ways = []
        for figures in _choices(self._figures):
            truth = self._result(self.working.truth, {n: f.true for n, f in figures.items()})
            truth = self._truth if agree(truth, self._truth, DUST) else truth
            own = {name: figure.own for name, figure in figures.items()}
            exact = self._result(self.working.page, own)
            causes = self._causes(exact, truth)
            ways.append(
                Way(self.route.source, own, truth, exact, exact, causes, self._worst_rounding)
            )
        return ways

    def by_habit(self, memory: Memory, habits: list[Habit]) -> Iterator[Way]:
        """The very numbers that a student gets who keeps to one habit of rounding.

        They round each named quantity. They may or may not round the stages of a formula too, and
        the figures that the question prints.
        """
        stages = frozenset(step.name for step in self.unwritten if step.name.startswith(ASIDE))
        printed = self._printed_numbers
        spared = dict.fromkeys([stages | printed, printed, stages, frozenset()])
        names = {*printed, *(step.name for step in self.unwritten)}
        manners = [
            (unchanged, printed),
            *product(habits, [each for each in spared if names - each]),
        ]
        for entries in _choices({name: memory(name) for name in self.written}):
            for way, (habit, kept) in product(self.ways, manners):
                result = self._result(self.working.page, {**way.figures, **entries}, habit, kept)
                is_vague = self._is_strict and habit is not unchanged
                is_likely = not self._is_strict and habit not in TO_FIGURES
                yield way._replace(follows=result, is_vague=is_vague, is_likely=is_likely)

    def in_ranges(self) -> Iterator[Way]:
        """For a student of mixed habits. Far from where it should be, a range proves nothing."""
        for way in self.ways:
            ranges = self._result(self.working.held, way.figures, as_rounded, self._printed_numbers)
            centre = way.from_page if any(way.causes) else way.truth
            near = size(centre) * CLOSE_SHARE
            clipped = cell_by_cell(partial(_clipped, near), ranges, centre)
            is_wide = max(map(width, cells(ranges))) > near
            yield way._replace(follows=clipped, is_vague=is_wide or self._is_strict)

    @cached_property
    def _is_strict(self) -> bool:
        """Where the author wants more digits than usual, the usual rounding aside is too coarse."""
        largest = size(self._truth)
        return self.step.precision.places_for(largest) > USUAL.places_for(largest)

    def from_windows(self, windows: Scope) -> Iterator[Way]:
        """For a student who went on from numbers that their entries are only roundings of."""
        for way in self.ways:
            yield way._replace(follows=self._result(self.working.held, {**way.figures, **windows}))

    @property
    def _truth(self) -> Value:
        return self.working.truth[self.step.name]

    @cached_property
    def _figures(self) -> dict[str, list[Figure]]:
        """For each quantity that stands for several values, those values."""
        truth, page, figures = self.working.truth, self.working.page, {}
        for step in self.printed:
            if type(truth[step.name]) is not tuple and step.stands_for:
                others = _versions(truth[step.name], step.stands_for, truth)
                figures[step.name] = [Figure(truth[step.name], page[step.name])]
                figures[step.name] += [Figure(value, value) for value in others]
        for step in self.unwritten:
            is_single = type(truth.get(step.name)) is not tuple
            if (step.conventions or step.from_tables) and is_single and step.name != self.step.name:
                formulas = (step.formula, *step.conventions, *step.from_tables)
                true, own = self._values(truth, {}), self._values(page, {})
                versions = [_versions(true[step.name], formulas, each) for each in (true, own)]
                figures[step.name] = list(map(Figure, *versions))
        distinct = {name: list(dict.fromkeys(each)) for name, each in figures.items()}
        return {name: each for name, each in distinct.items() if len(each) > 1}

    @cached_property
    def _printed_numbers(self) -> frozenset[str]:
        truth = self.working.truth
        numbers = [step.name for step in self.printed if is_number(truth[step.name])]
        return frozenset(name for name in numbers if decimal_places(truth[name]) > FEWEST_PLACES)

    def _values(
        self, scope: Scope, fixed: Scope, habit: Habit = unchanged, kept: Container[str] = ()
    ) -> dict[str, Value]:
        """With all that is not on the page rounded by the habit, except what is `kept`."""
        values = {**scope, **fixed}
        values |= {name: habit(values[name]) for name in self._printed_numbers if name not in kept}
        for step in self.unwritten:
            if step.name not in fixed:
                value = _evaluated(step.formula, values)
                # A convention may start from the step's own value, as in rounding it up.
                is_kept = step.name in kept or step.name == self.step.name
                values[step.name] = value if is_kept else cell_by_cell(habit, value)
        return values

    def _result(
        self, scope: Scope, fixed: Scope, habit: Habit = unchanged, kept: Container[str] = ()
    ) -> Value:
        values = self._values(scope, fixed, habit, kept)
        return _like(self._truth, _evaluated(self.route.formula, values))

    def _causes(self, exact: Value, truth: Value) -> tuple[str, ...]:
        """A slip that cancels out on this route is no cause."""
        working, rows = self.working, len(cells(truth))
        if not working.blame or agree(exact, truth, DUST):
            return ("",) * rows
        formulas = [self.route.formula, *(step.formula for step in self.unwritten)]
        whole = set().union(*[formula.read_whole for formula in formulas])
        return tuple(working.cause_among(self.written, whole, row, rows) for row in range(rows))

    def _worst_rounding(self) -> str:
        truth, page = self._values(self.working.truth, {}), self._values(self.working.page, {})
        if agree(self._result(page, {}), self._truth):
            return ""  # so it was a rounding that is not on the page
        skipped = {self.step.name, *self.sheet.told}
        steps = [each for each in self.route.via if each.name in truth.keys() - skipped]
        return worst_rounding([*steps, replace(self.step, formula=self.route.formula)], truth, page)


def _evaluated(formula: Formula, scope: Scope) -> Value:
    try:
        return formula(scope)
    except FormulaError:
        return UNDEFINED


def _like(truth: Value, value: Value) -> Value:
    """The value, if it has the step's shape and holds numbers."""
    if (type(value) is tuple) != (type(truth) is tuple) or len(cells(value)) != len(cells(truth)):
        return cell_by_cell(lambda _: UNDEFINED, truth)
    return cell_by_cell(lambda c: c if is_number(c) or type(c) is Span else UNDEFINED, value)


def _versions(like: Value, formulas: Iterable[Formula], scope: Scope) -> list[Value]:
    return [_like(like, _evaluated(formula, scope)) for formula in formulas]


def _clipped(reach: Value, value: Value, centre: Value) -> Value:
    if centre is UNDEFINED or not overlaps(value, centre - reach, centre + reach):
        return centre
    low, high = ends(value)
    return hull(max(low, centre - reach), min(high, centre + reach))


def _choices(options: Mapping[str, list[Value]]) -> Iterator[dict[str, Value]]:
    """Those with the fewest departures from each name's first option come first."""
    first = {name: each[0] for name, each in options.items()}
    free = [name for name, each in options.items() if len(each) > 1]
    choices = (
        first | dict(zip(names, picks, strict=True))
        for count in range(len(free) + 1)
        for names in combinations(free, count)
        for picks in product(*[options[name][1:] for name in names])
    )
    return islice(choices, MOST_CHOICES)
