"""How far a Σ reaches when it has no brackets of its own, as in `Σxy/n` and `Σ(x − x̄)y`.

As in a textbook, it takes the factors that follow, up to the last that has a value in each row.
It stops at a + or −, and at the next Σ.
"""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from rungwise.engine.numbers.spelling import closing_bracket
from rungwise.engine.proofs.notation import SIGMA, WRITTEN

_TOKEN = re.compile(r"[A-Za-z][A-Za-z0-9_']*|[\d.]+(?:[eE][-+]?\d+)?|\S")
_SUMS = (SIGMA, "sum")


class _Factor(NamedTuple):
    start: int  # at its * or /, if it has one
    end: int


def with_sums_bracketed(text: str, columns: frozenset[str]) -> str:
    """From the last sum to the first. Each becomes one token, which has no rows any more."""
    tokens: list[str] = _TOKEN.findall(text)
    for at in reversed(range(len(tokens) - 1)):
        end = at + 1
        if tokens[at] in _SUMS:
            end = _end_of_sum(tokens, at, columns)
        elif tokens[at] == "mean" and tokens[end] == "(":
            end = closing_bracket(tokens, end) + 1
        if end > at + 1:
            tokens[at:end] = [tokens[at].replace(SIGMA, "sum") + _bracketed(tokens[at + 1 : end])]
    return " ".join(tokens).replace(SIGMA, "sum")


def _bracketed(tokens: list[str]) -> str:
    has_brackets = tokens[0] == "(" and closing_bracket(tokens, 0) == len(tokens) - 1
    return " ".join(tokens) if has_brackets else f"({' '.join(tokens)})"


def _end_of_sum(tokens: list[str], at: int, columns: frozenset[str]) -> int:
    factors = _factors(tokens, at + 1)
    first = next(factors, None)
    if first is None:
        return at + 1
    if tokens[at + 1] == "(":
        close = closing_bracket(tokens, at + 1)
        if tokens[at] == "sum" and not _has_terms(tokens[at + 2 : close]):
            return close + 1  # these brackets are the function's own, as in sum(x)^2
        if _is_within_a_sum(tokens, at):  # a column that follows may be the outer sum's
            factors = takewhile(lambda each: tokens[each.start] == "(", factors)
    by_row = [each for each in factors if not columns.isdisjoint(tokens[each.start : each.end])]
    return [first, *by_row][-1].end


def _factors(tokens: list[str], start: int) -> Iterator[_Factor]:
    at = start
    while (end := _end_of_factor(tokens, at)) > at:
        yield _Factor(start, end)
        start, at = end, end + (_token(tokens, end) in ("*", "/"))
        if _token(tokens, start) in ("+", "-") or _token(tokens, at).startswith("sum("):
            return


def _end_of_factor(tokens: list[str], start: int) -> int:
    """With its sign or root before it, and its power after it."""
    at = start
    while True:
        while _token(tokens, at) in ("-", "√", *WRITTEN):
            at += 1
        if _token(tokens, at) == "(":
            at = closing_bracket(tokens, at)
        elif not re.match(r"[\w.]", _token(tokens, at)):
            return start
        if _token(tokens, at + 1) != "^":
            return at + 1
        at += 2


def _token(tokens: list[str], at: int) -> str:
    return tokens[at] if at < len(tokens) else ""


def _has_terms(tokens: list[str]) -> bool:
    depth = 0
    for token in tokens:
        depth += (token == "(") - (token == ")")
        if not depth and token in ("+", "-"):
            return True
    return False


def _is_within_a_sum(tokens: list[str], at: int) -> bool:
    depth = 0
    for before in range(at - 1, 0, -1):
        depth += (tokens[before] == ")") - (tokens[before] == "(")
        if depth < 0 and tokens[before - 1] in (*_SUMS, "mean"):
            return True
        depth = max(depth, 0)
    return False
