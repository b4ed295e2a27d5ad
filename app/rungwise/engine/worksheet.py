"""A worksheet is a graph of named formulas over the givens and each other."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from graphlib import CycleError, TopologicalSorter

from rungwise.engine.language.formula import Formula
from rungwise.engine.language.printed import from_tables, unrounded
from rungwise.engine.language.tree import Call, Literal, Name, Node
from rungwise.engine.language.values import UNDEFINED, FormulaError, Scope, Value, cells, is_number
from rungwise.engine.numbers.rounding import USUAL, Precision


@dataclass(frozen=True, eq=False)
class Mistake:
    """A wrong method for a step."""

    id: str
    formula: Formula
    says: str  # what went wrong, and never the answer
    card: str = ""


@dataclass(frozen=True, eq=False)
class Step:
    name: str
    formula: Formula
    precision: Precision = USUAL
    mistakes: tuple[Mistake, ...] = ()
    least: Value = None  # no data can give less than this
    most: Value = None
    also: tuple[Formula, ...] = ()  # other formulas for the same value
    conventions: tuple[Formula, ...] = ()  # for other values that are just as right

    @property
    def formulas(self) -> list[Formula]:
        """Right and wrong."""
        return [self.formula, *self.also, *self.conventions, *(m.formula for m in self.mistakes)]

    @cached_property
    def from_tables(self) -> tuple[Formula, ...]:
        return tuple(map(Formula, from_tables(self.formula.tree)))

    @cached_property
    def stands_for(self) -> tuple[Formula, ...]:
        """The other values that a student may fairly use, where the question prints this one."""
        return (*map(Formula, unrounded(self.formula.tree)), *self.from_tables)

    @cached_property
    def sums(self) -> str | None:
        """The column whose Σ row this step is, if any."""
        match self.formula.tree:
            case Call("sum", (Name(column),)):
                return column
        return None

    def following(self, entries: Scope, truth: Value) -> Value:
        """Its value on a student's own entries, which may make no sense in it, such as row 99."""
        try:
            value = self.formula(entries)
        except FormulaError:
            value = UNDEFINED
        if type(truth) is tuple and (type(value) is not tuple or len(value) != len(truth)):
            return (UNDEFINED,) * len(truth)
        return value


class Worksheet:
    def __init__(self, steps: Iterable[Step]) -> None:
        self.steps = _in_working_order({step.name: step for step in steps})

    def solve(self, given: Scope, only: Iterable[str] | None = None) -> dict[str, Value]:
        """The givens, with the true value of every step (or `only` those, in working order)."""
        values = dict(given)
        for name in self.steps if only is None else only:
            values[name] = self.steps[name].formula(values)
        return values

    def leading_to(self, names: Iterable[str], stop_at: Iterable[str] = ()) -> list[str]:
        """The named steps and all the steps that they need, in working order."""
        needed, known = set(names), set(stop_at)
        for name in reversed(self.steps):
            if name in needed and name not in known:
                needed.update(self.steps[name].formula.names)
        return [name for name in self.steps if name in needed and name not in known]

    def is_never_negative(self, node: Node) -> bool:
        """As far as its shape shows: squares, roots, and their sums, products and quotients."""
        match node:
            case Name(name):
                return name in self.steps and self.is_never_negative(self.steps[name].formula.tree)
            case Literal(value):
                return is_number(value)
            case Call("^", (_, Literal(exponent))) if is_number(exponent) and exponent % 2 == 0:
                return True
            case Call("+" | "*" | "/" | "sum" | "mean", arguments):
                return all(map(self.is_never_negative, arguments))
        return isinstance(node, Call) and node.function in ("sqrt", "abs", "count", "exp")

    def givens_behind(self, names: Iterable[str]) -> set[str]:
        """The names, other than steps, that the named values depend on."""
        read = set(names)
        for name in self.leading_to(read):
            read.update(self.steps[name].formula.names)
        return read - self.steps.keys()


def _in_working_order(steps: Mapping[str, Step]) -> dict[str, Step]:
    """As written, except that a step comes after every step that it reads."""
    reads = {name: [n for n in step.formula.names if n in steps] for name, step in steps.items()}
    try:
        TopologicalSorter(reads).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        message = f"these steps need each other in a circle: {' → '.join(circle)}; break it"
        raise FormulaError(message, steps[circle[0]].formula.origin) from None
    ordered: dict[str, Step] = {}

    def place(name: str) -> None:
        if name not in ordered:
            for earlier in reads[name]:
                place(earlier)
            ordered[name] = steps[name]

    for name in steps:
        place(name)
    return ordered


@cache
def _row_fields(name: str, rows: int) -> tuple[str, ...]:
    return tuple(f"{name}.{row}" for row in range(1, rows + 1))


def fields_of(name: str, value: Value) -> tuple[str, ...]:
    """What a step's cells are called: `slope`, or `dx.1`, `dx.2` and so on."""
    return _row_fields(name, len(value)) if type(value) is tuple else (name,)


def split_field(field: str) -> tuple[str, int | None]:
    """`dx.2` as ("dx", 2), and `slope` as ("slope", None)."""
    name, _, row = field.partition(".")
    return name, int(row) if row else None


def cell_at(field: str, values: Scope) -> Value:
    name, row = split_field(field)
    return cells(values[name])[(row or 1) - 1]
