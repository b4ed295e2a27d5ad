"""Reading a line of a proof as students write it: `cx`, `b_1`, `x̄`, `Σ(x − x̄)²`."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache

from rungwise.engine.formula import Formula
from rungwise.engine.grammar import did_you_mean
from rungwise.engine.proofs import ROWS
from rungwise.engine.spelling import plain_characters
from rungwise.engine.tree import Call, Literal, Node, functions_in, walk
from rungwise.engine.values import FormulaError, is_number

MAX_LENGTH = 300
MAX_POWER = 8
MAX_DEGREE = 80
# Each is several times what any shipped proof has in a line. The rarer ones cost the most to check.
MOST = {"operations": 40, "sums and means": 8, "sums within each other": 3, "roots": 4}
WRITTEN = ("sum", "mean", "sqrt", "abs")
ALLOWED = {"+", "-", "*", "/", "^", "(-)", *WRITTEN}
_MARKS = str.maketrans(
    dict.fromkeys("\u0304\u0305", "bar")
    | {"\u0302": "hat", "Σ": " sum", "∑": " sum"}
    | {"α": "alpha", "β": "beta", "λ": "lambda", "μ": "mu", "σ": "sigma"}
)
# In a textbook, Σ(x − x̄)² and Σ(x − x̄)(y − ȳ) add up all that follows the Σ.
_BRACKETED = r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
_POWER = r" ?\^ ?(?:\d|\(\d\))"
_TEXTBOOK_SUM = re.compile(
    rf"sum ?((?=\((?:[^()]|\([^()]*\))*[-+]){_BRACKETED}(?:{_POWER}| ?{_BRACKETED})+)"
)


@lru_cache(maxsize=4096)
def read_line(text: str, symbols: tuple[str, ...]) -> Formula:
    """Raises FormulaError, with the cause, if it is not an expression in these symbols."""
    text = unicodedata.normalize("NFD", plain_characters(text, MAX_LENGTH))
    text = text.translate(_MARKS).removeprefix("=").replace("^*", "star")
    if "=" in text:
        raise FormulaError("write only what comes after “=”, one expression on each line")
    spellings = {name.lower().replace("_", ""): name for name in (*WRITTEN, ROWS, *symbols)}
    names = r"(?<![\d.])[A-Za-z][A-Za-z0-9_']*|(?![eE][-+]?\d)[A-Za-z][A-Za-z0-9_']*"
    text = re.sub(names, lambda word: _as_symbols(word[0], spellings), text)
    line = Formula.parse(_TEXTBOOK_SUM.sub(r"sum(\1)", text))
    if bare := set(line.names).intersection(WRITTEN):
        raise FormulaError(f"{bare.pop()} needs brackets round what it applies to")
    if functions_in(line.tree) - ALLOWED or '"' in text:
        raise FormulaError("only arithmetic, sum(…) and mean(…) can be used")
    _check_size(line.tree)
    if _degree(line.tree) > MAX_DEGREE:
        raise FormulaError("its powers are too high")
    return line


def _check_size(tree: Node) -> None:
    used = Counter(node.function for node in walk(tree) if isinstance(node, Call))
    counts = used.total(), used["sum"] + used["mean"], _nested_sums(tree), used["sqrt"]
    for (what, most), count in zip(MOST.items(), counts, strict=True):
        if count > most:
            raise FormulaError(f"it has more than {most} {what}")


def _nested_sums(node: Node) -> int:
    if not isinstance(node, Call):
        return 0
    return max(map(_nested_sums, node.arguments)) + (node.function in ("sum", "mean"))


def _as_symbols(word: str, spellings: dict[str, str]) -> str:
    """`b_1xbar` is b1 times xbar. The longest symbol is taken first, and a row's _i is dropped."""
    rest, found = word.lower().replace("_", ""), []
    for_length = sorted(spellings, key=len, reverse=True)
    while rest:
        spelling = next(filter(rest.startswith, for_length), None)
        if spelling is None:
            symbols = dict.fromkeys(spellings.values())
            advice = did_you_mean(word, symbols) or f"; use {', '.join(symbols)}"
            raise FormulaError(f"“{word}” is not a symbol here{advice}")
        found.append(spellings[spelling])
        rest = rest.removeprefix(spelling)
        if "i" not in spellings:
            rest = rest.removeprefix("i")
    return " ".join(found)


def _degree(node: Node) -> int:
    """A bound on how much longer than its symbols' the line's exact value can be."""
    if isinstance(node, Literal) and is_number(node.value):
        return 1 + len(str(node.value)) // 20  # 1e99 is as long as several symbols
    if not isinstance(node, Call):
        return 1
    if node.function != "^":
        return sum(map(_degree, node.arguments))
    base, exponent = node.arguments
    if isinstance(exponent, Call) and exponent.function == "(-)":
        exponent = exponent.arguments[0]
    if not isinstance(exponent, Literal) or exponent.value not in range(MAX_POWER + 1):
        raise FormulaError(f"a power must be a whole number up to {MAX_POWER}; use sqrt for a root")
    return _degree(base) * max(1, int(exponent.value))  # a base is worked out even for ^0
