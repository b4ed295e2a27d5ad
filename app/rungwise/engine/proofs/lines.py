"""Reading a line of a proof as students write it: `cx`, `b_1`, `x̄`, `Σ(x − x̄)²`."""

from collections import Counter
from functools import lru_cache

from rungwise.engine.language.formula import Formula
from rungwise.engine.language.tree import Call, Literal, Node, functions_in, walk
from rungwise.engine.language.values import FormulaError, is_number
from rungwise.engine.numbers.spelling import plain_characters
from rungwise.engine.proofs.notation import WRITTEN, Notation, plain_symbols
from rungwise.engine.proofs.sums import with_sums_bracketed

MAX_LENGTH = 300
MAX_POWER = 8
MAX_DEGREE = 80
# Each is several times what any shipped proof has in a line. The rarer ones cost the most to check.
MOST = {"operations": 40, "sums and means": 8, "sums within each other": 3, "roots": 4}
ALLOWED = {"+", "-", "*", "/", "^", "(-)", *WRITTEN}


@lru_cache(maxsize=4096)
def read_line(text: str, notation: Notation) -> Formula:
    """Raises FormulaError, with the cause, if it is not an expression in these symbols."""
    text = plain_symbols(plain_characters(text, MAX_LENGTH)).removeprefix("=")
    if "=" in text:
        raise FormulaError("write only what comes after “=”, one expression on each line")
    line = Formula.parse(with_sums_bracketed(notation.in_names(text), notation.columns))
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
