"""The terms of a model: powers of numbers, indicators of categories, and their products."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from math import prod
from typing import Any, TypeAlias

Pairs: TypeAlias = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Variable:
    """A column, as the model takes it."""

    name: str
    logged: bool = False
    degree: int = 1
    levels: tuple[str, ...] = ()  # its categories, the baseline first

    def __str__(self) -> str:
        return f"log({self.name})" if self.logged else self.name


@dataclass(frozen=True)
class Effect:
    """A row of the ANOVA table. A category's indicators are all in one."""

    name: str
    parts: Pairs  # each predictor and its power


@dataclass(frozen=True)
class Term:
    """A column of X."""

    name: str
    effect: Effect
    powers: Pairs  # each numeric predictor and its power
    levels: Pairs  # each categorical predictor and the level that it must have

    def __str__(self) -> str:
        return self.name

    def of(self, values: Sequence[Any]) -> Any:
        """Its value, from a number or an array for each predictor. A level is given by number."""
        indicators = (values[at] == level for at, level in self.levels)
        return prod([*(values[at] ** power for at, power in self.powers), *map(_one, indicators)])


def _one(truth: Any) -> Any:
    return truth * 1


def terms_of(predictors: list[Variable], interactions: list[tuple[int, ...]]) -> Iterator[Term]:
    """The terms, in R's order. An interaction brings the smaller ones in it, as a * b does."""
    groups: list[tuple[int, ...]] = [(at,) for at in range(len(predictors))]
    for size in range(2, max(map(len, interactions), default=0) + 1):
        groups += dict.fromkeys(
            group for each in interactions for group in combinations(sorted(each), size)
        )
    for group in groups:
        for parts in _every(group, [predictors[at].degree for at in group]):
            names = {at: _raised(predictors[at], power) for at, power in parts}
            effect = Effect(" × ".join(names.values()), parts)
            powers = tuple(part for part in parts if not predictors[part[0]].levels)
            kinds = tuple(at for at in group if predictors[at].levels)
            for levels in _every(kinds, [len(predictors[at].levels) - 1 for at in kinds]):
                named = {at: f"{names[at]}[{predictors[at].levels[level]}]" for at, level in levels}
                yield Term(" × ".join((names | named).values()), effect, powers, levels)


def _every(group: tuple[int, ...], counts: list[int]) -> Iterator[Pairs]:
    """Each way to give every predictor a number from 1 to its count. The first changes fastest."""
    for numbers in product(*(range(1, count + 1) for count in reversed(counts))):
        yield tuple(zip(group, reversed(numbers), strict=True))


def _raised(variable: Variable, power: int) -> str:
    return str(variable) if power == 1 else f"{variable}^{power}"
