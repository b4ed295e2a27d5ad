"""A formula, compiled once into nested closures and evaluated many times."""

from collections.abc import Callable
from functools import cached_property
from itertools import repeat
from operator import itemgetter
from typing import TypeAlias

from rungwise.engine.language.allowance import LEFT, TooCostlyError, metered, spend
from rungwise.engine.language.functions import FUNCTIONS, Takes
from rungwise.engine.language.grammar import parse
from rungwise.engine.language.tree import Call, Literal, Name, Node, names_in, names_read_whole
from rungwise.engine.language.values import MAX_ROWS, NOT_A_NUMBER, FormulaError, Scope, Value
from rungwise.words import say

Evaluator: TypeAlias = Callable[[Scope], Value]

# Where a scope keeps its random generator. No formula can spell this name.
DICE = "(dice)"
_TURNS = "(turns)"


class Formula:
    def __init__(self, tree: Node, origin: str = "") -> None:
        self.tree = tree
        self.origin = origin  # file:line, for an author's error messages
        self.names = names_in(tree)

    @classmethod
    def parse(cls, text: str, origin: str = "") -> "Formula":
        return cls(parse(text), origin)

    @cached_property
    def _evaluate(self) -> Evaluator:
        return _compile(self.tree, is_metered=False)

    @cached_property
    def _evaluate_on_allowance(self) -> Evaluator:
        return _compile(self.tree, is_metered=True)

    @cached_property
    def read_whole(self) -> set[str]:
        return names_read_whole(self.tree)

    def __call__(self, scope: Scope) -> Value:
        try:
            return (self._evaluate_on_allowance if LEFT.get() else self._evaluate)(scope)
        except FormulaError as error:
            raise FormulaError(error.words, error.origin or self.origin) from None
        except TooCostlyError as error:
            error.origin = self.origin
            raise
        except KeyError as error:
            if error.args[0] == DICE:
                raise FormulaError("random functions belong in `vary`", self.origin) from None
            raise FormulaError(f"“{error.args[0]}” has no value", self.origin) from None
        except OverflowError:
            raise FormulaError(say("a number is too large"), self.origin) from None
        except (TypeError, AttributeError, ValueError, IndexError, ZeroDivisionError):
            raise FormulaError(NOT_A_NUMBER, self.origin) from None


def _compile(node: Node, is_metered: bool) -> Evaluator:
    if isinstance(node, Literal):
        value = node.value
        return lambda _scope: value
    if isinstance(node, Name):
        return itemgetter(node.name)
    function = FUNCTIONS[node.function]
    apply = metered(function) if is_metered else function.apply
    parts = [_compile(argument, is_metered) for argument in node.arguments]
    if function.takes is Takes.CELLS:
        if len(parts) == 1:
            return _singly(apply, *parts)
        return _pairwise(apply, *parts) if len(parts) == 2 else _cellwise(apply, parts)
    if function.takes is Takes.NAME:
        return _for_each(apply, node, _column(node.function, parts[1]), parts[2])
    if function.takes is Takes.COLUMN:
        parts[0] = _column(node.function, parts[0])
    elif function.takes is Takes.DICE:
        parts.insert(0, itemgetter(DICE))
    return lambda scope: apply(*[part(scope) for part in parts])


def _cellwise(apply: Callable[..., Value], parts: list[Evaluator]) -> Evaluator:
    def evaluate(scope: Scope) -> Value:
        values = [part(scope) for part in parts]
        return _row_by_row(apply, values) if tuple in map(type, values) else apply(*values)

    return evaluate


def _singly(apply: Callable[..., Value], part: Evaluator) -> Evaluator:
    def evaluate(scope: Scope) -> Value:
        value = part(scope)
        return tuple(map(apply, value)) if type(value) is tuple else apply(value)

    return evaluate


def _pairwise(apply: Callable[..., Value], left: Evaluator, right: Evaluator) -> Evaluator:
    """`_cellwise` for two arguments, which is nearly all of the arithmetic in a check."""

    def evaluate(scope: Scope) -> Value:
        one, two = left(scope), right(scope)
        if type(two) is tuple:
            if type(one) is not tuple:
                return tuple(map(apply, repeat(one), two))
            return (
                tuple(map(apply, one, two))
                if len(one) == len(two)
                else _row_by_row(apply, [one, two])
            )
        return tuple(map(apply, one, repeat(two))) if type(one) is tuple else apply(one, two)

    return evaluate


def _row_by_row(apply: Callable[..., Value], values: list[Value]) -> Value:
    lengths = {len(value) for value in values if type(value) is tuple}
    if len(lengths) > 1:
        raise FormulaError(f"columns of {min(lengths)} and {max(lengths)} rows do not line up")
    return tuple(map(apply, *[each if type(each) is tuple else repeat(each) for each in values]))


def _for_each(
    apply: Callable[..., Value], node: Call, over: Evaluator, body: Evaluator
) -> Evaluator:
    variable = node.arguments[0]
    if not isinstance(variable, Name):
        raise FormulaError(f"{node.function}(…) starts with a name, as in each(k, rows(3), k^2)")

    def evaluate(scope: Scope) -> Value:
        values = over(scope)
        turns = scope.get(_TURNS, 1) * len(values)
        if turns > MAX_ROWS:
            raise FormulaError(f"each(…) may take {MAX_ROWS:,} turns at most, nested ones included")
        spend(len(values) * len(scope) / 50)  # each turn copies the scope
        return apply(*[body({**scope, variable.name: each, _TURNS: turns}) for each in values])

    return evaluate


def _column(function: str, part: Evaluator) -> Evaluator:
    def evaluate(scope: Scope) -> Value:
        value = part(scope)
        if type(value) is not tuple:
            raise FormulaError(f"{function}(…) needs a column, not a single value")
        return value

    return evaluate
