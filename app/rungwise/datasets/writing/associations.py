"""What a fit's coefficients say, in words: slopes, differences, and how one depends on another."""

import math
from collections.abc import Iterator

from rungwise.datasets.errors import listed, quoted
from rungwise.datasets.models.anova import effects
from rungwise.datasets.models.diagnostics import Diagnostics
from rungwise.datasets.models.inference import Estimate, unlogged
from rungwise.datasets.reading.headings import name_and_unit
from rungwise.engine.numbers.printing import significant

MOST_WORDED = 4  # of one effect's terms


def bare(heading: str) -> str:
    return name_and_unit(heading)[0]


def amount(value: float, heading: str, figures: int = 4) -> str:
    return f"{significant(value, figures)} {name_and_unit(heading)[1]}".strip()


class Associations:
    def __init__(self, table: list[Estimate], found: Diagnostics) -> None:
        self._table, self._found, self._fit = table, found, found.fit
        self._response, self._predictors = found.fit.design.response, found.fit.design.predictors

    def by_effect(self) -> Iterator[str]:
        """A sentence or a few for each. A higher power has none of its own."""
        for effect, places in effects(self._fit).items():
            if all(power == 1 for _, power in effect.parts):
                yield " ".join(self._sentences([at for at, _ in effect.parts], places))

    def _sentences(self, group: list[int], places: list[int]) -> Iterator[str]:
        at, variable = group[0], self._predictors[group[0]]
        if group[1:]:
            yield from self._interaction(group, places)
        elif variable.degree > 1:
            subject = f"In {self._name(at)} it" if self._predictors[1:] else "It"
            yield (
                f"{subject} is a curve, so its slope changes along the way and no one "
                "coefficient gives it."
            )
        elif variable.levels:
            yield from self._differences(at, places)
        else:
            yield self._slope(at, self._table[places[0]])

    def partners(self, at: int) -> list[int]:
        """The predictors that this one interacts with."""
        groups = [dict(term.effect.parts) for term in self._fit.terms]
        return sorted({other for group in groups if at in group for other in group} - {at})

    def _name(self, at: int) -> str:
        return bare(self._predictors[at].name)

    def _level(self, at: int, level: int) -> str:
        return quoted(self._predictors[at].levels[level])

    def _slope(self, at: int, row: Estimate) -> str:
        variable = self._predictors[at]
        step = f"doubling of {self._name(at)}" if variable.logged else f"extra unit of {variable}"
        scale = math.log(2) if variable.logged else 1
        what = "that change" if variable.logged or self._response.logged else "the slope"
        return self._where(
            at,
            f"each {step} is associated with {self._change(row.estimate * scale)}{self._fixed(at)}"
            f"{self._interval(row, what, 'association', scale, self._response.logged)}.",
        )

    def _differences(self, at: int, places: list[int]) -> Iterator[str]:
        rows = list(enumerate((self._table[place] for place in places), 1))
        if many := len(rows) > MOST_WORDED:
            rows.sort(key=lambda each: each[1].estimate)
            rows = [rows[0], rows[-1]]
        clauses = [
            f"{self._level(at, level)} {'' if number else 'is associated '}with "
            f"{self._change(row.estimate, again=number > 0)}"
            f"{self._interval(row, 'the difference', 'difference', 1, self._response.logged)}"
            for number, (level, row) in enumerate(rows)
        ]
        start = f"compared with {self._name(at)} {self._level(at, 0)} (the baseline)"
        yield self._where(at, f"{start}{self._fixed(at)}, {listed(clauses)}.")
        if many:
            yield "The other categories lie between those two."

    def _interaction(self, group: list[int], places: list[int]) -> Iterator[str]:
        one, other, *_ = sorted(group, key=lambda at: bool(self._predictors[at].levels))
        is_tangled = bool(set(self.partners(one)) & set(self.partners(other))) and any(
            len(term.effect.parts) > 2 for term in self._fit.terms
        )
        is_curved = any(self._predictors[at].degree > 1 for at in group)
        if group[2:] or places[MOST_WORDED:] or is_tangled or is_curved:
            others = listed([self._name(at) for at in group if at != one])
            yield f"The association with {self._name(one)} is allowed to vary with {others}."
            return
        for place in places:
            row, levels = self._table[place], dict(self._fit.terms[place - 1].levels)
            subject = f"The slope of {self._predictors[one]}"
            if one in levels:
                pair = f"{self._level(one, levels[one])} from {self._level(one, 0)}"
                subject = f"The difference of {pair}"
            if self._response.logged:
                subject += ", on the log scale,"
            where = f"for each extra unit of {self._predictors[other]}"
            if other in levels:
                where = f"where {self._name(other)} is {self._level(other, levels[other])} "
                where += f"than where it is {self._level(other, 0)}"
            sure = self._interval(row, "that change", "interaction", 1, as_percent=False)
            size = f"{significant(abs(row.estimate))} {_direction(row.estimate)}"
            yield f"{subject} is {size} {where}{sure}."

    def _where(self, at: int, sentence: str) -> str:
        """Beside an interaction, a coefficient holds only where its partners' terms are zero."""
        places = []
        for other in self.partners(at):
            variable, x = self._predictors[other], self._found.predictors[other]
            value = self._level(other, 0) if variable.levels else str(int(variable.logged))
            beyond = " (which is outside the data)" * (not x.min() <= 0 <= x.max())
            places.append(f"{self._name(other)} is {value}{beyond}")
        return (
            f"Where {listed(places)}, {sentence}" if places else sentence[0].upper() + sentence[1:]
        )

    def _fixed(self, at: int) -> str:
        has_others = len(self._predictors) > 1 + len(self.partners(at))
        return ", with the other predictors held fixed" * has_others

    def _change(self, value: float, again: bool = False) -> str:
        size = amount(abs(value), self._response.name)
        if self._response.logged:
            size = _percent(value).removeprefix("−")
        subject = "one" if again else f"a predicted {bare(self._response.name)}"
        return f"{subject} that is {size} {_direction(value)}"

    def _interval(self, row: Estimate, what: str, none: str, scale: float, as_percent: bool) -> str:
        if row.low is None or row.high is None or not row.std_error:
            return ""
        write = _percent if as_percent else significant
        low, high = write(row.low * scale), write(row.high * scale)
        doubt = f", so no {none} at all is plausible" * (row.low <= 0 <= row.high)
        return f" (95% interval for {what}: {low} to {high}{doubt})"


def _direction(value: float) -> str:
    return "lower" if value < 0 else "higher"


def _percent(change: float) -> str:
    """A change in a logarithm, as one in the number itself."""
    return f"{significant(100 * (math.expm1(change) if change < 1 else unlogged(change) - 1))}%"
