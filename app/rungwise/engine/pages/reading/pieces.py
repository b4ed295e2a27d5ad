"""A piece: what stands between two signs of equality, as a formula with slots.

Its names and numbers are taken out and put in slots, so that one compiled formula serves every
student who writes the same shape.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice, takewhile

from rungwise.engine.language.formula import Formula
from rungwise.engine.language.spans import Span
from rungwise.engine.language.values import UNDEFINED, FormulaError, Value
from rungwise.engine.numbers.rounding import USUAL, Reading
from rungwise.engine.numbers.typed import read
from rungwise.engine.pages.reading.tokens import MEAN, NAME, NUMBER, SIGN, Token
from rungwise.engine.proofs.notation import SIGMA
from rungwise.engine.proofs.sums import with_sums_bracketed
from rungwise.words import say

MOST_TOKENS = 240
MOST_OTHER_READINGS = 4
OPEN, CLOSE = Token(SIGN, "("), Token(SIGN, ")")
_COLUMN_SLOTS = frozenset(f"c{at}" for at in range(MOST_TOKENS))
_EXPONENT = re.compile(r"\^ (?:\( )?(?:- )?(?:[\d.]+ / )?$")


class Piece:
    def __init__(self, tokens: Sequence[Token]) -> None:
        """Raises FormulaError if they are not an expression."""
        if len(tokens) > MOST_TOKENS:
            raise FormulaError(say("it has more than %(most)s operations", most=MOST_TOKENS // 2))
        self.tokens = tokens
        self.names: dict[str, Token] = {}
        self.numbers: dict[str, Reading] = {}
        self.written: dict[str, str] = {}  # each number's digits
        self.formula = _compiled(self._shape())
        if bare := set(self.formula.names).difference(self.names, self.numbers):
            raise FormulaError(
                say("%(function)s needs brackets round what it applies to", function=bare.pop())
            )
        is_lone = tokens[-1].kind is NUMBER and "".join(t.text for t in tokens[:-1]) in ("", "-")
        self.readings = read("".join(each.text for each in tokens)) if is_lone else ()
        self.exact = {slot: reading.value for slot, reading in self.numbers.items()}

    def _shape(self) -> str:
        shape = ""
        for token in _with_means_bracketed(self.tokens):
            if token.kind is NUMBER and not _EXPONENT.search(shape[-20:]):
                shape += self._number_slot(token.text, shape)
            elif token.kind is NAME:
                slot = f"{'c' if token.is_column else 's'}{len(self.names)}"
                self.names[slot] = token
                shape += slot
            elif token.text == "sqrt":
                shape += "√"
            else:
                shape += token.text
            shape += " "
        return shape

    def _number_slot(self, digits: str, shape: str) -> str:
        if re.search(r"k\d+ $", shape[-6:]):
            raise FormulaError(say("an operator is missing before “%(text)s”", text=digits))
        slot = f"k{len(self.numbers)}"
        self.numbers[slot], self.written[slot] = read(digits)[0], digits
        return slot

    @property
    def name(self) -> str:
        """The name that it is, if it is no more than that."""
        return self.tokens[0].text if len(self.tokens) == 1 and self.names else ""

    @cached_property
    def has_sums(self) -> bool:
        return any(each.kind is SIGN and each.text in (SIGMA, MEAN) for each in self.tokens)

    @cached_property
    def tight(self) -> dict[str, Value]:
        """Its numbers, each as the range that it stands for if it is a fine enough rounding."""
        return {
            slot: _range(each) if each.places >= 2 or _is_fine(each) else each.value
            for slot, each in self.numbers.items()
        }

    @property
    def loose(self) -> dict[str, Value]:
        """The same for coarse roundings too."""
        numbers = self.numbers.items()
        return {slot: _range(each) if each.places >= 1 else each.value for slot, each in numbers}

    @cached_property
    def with_brackets(self) -> list["Piece"]:
        """What it may have meant, if brackets have been left out."""
        others = []
        for tokens in islice(_bracketings(list(self.tokens)), MOST_OTHER_READINGS):
            try:
                others.append(Piece(tokens))
            except FormulaError:
                continue
        return others


def _is_fine(reading: Reading) -> bool:
    return reading.places >= 1 and USUAL.is_met_by(reading)


def _range(reading: Reading) -> Value:
    return UNDEFINED if reading.value is UNDEFINED else Span(reading.low, reading.high)


@lru_cache(maxsize=8192)
def _compiled(shape: str) -> Formula:
    try:
        return Formula.parse(with_sums_bracketed(_with_bars_as_abs(shape), _COLUMN_SLOTS))
    except FormulaError as error:
        if re.search(r"“[ksc]?\d", str(error)):  # it would quote a slot
            raise FormulaError(say("an operator or a number is missing")) from None
        raise


def _with_bars_as_abs(shape: str) -> str:
    return re.sub(r"\|([^|]*)\|", r"abs(\1)", shape)


def _with_means_bracketed(tokens: Sequence[Token]) -> Iterator[Token]:
    """`mean of x²` reaches as far as its columns and their squares go."""
    end = -1
    for at, token in enumerate(tokens):
        yield token
        if token.kind is SIGN and token.text == MEAN and tokens[at + 1 : at + 2] and end < at:
            rest = "".join("c" if each.kind is NAME else each.text[0] for each in tokens[at + 1 :])
            found = re.match(r"c(?:\^(?:2|\(2\)))?", rest)
            columns = takewhile(lambda each: each.is_column, tokens[at + 1 :])
            end = at + max(found.end(), len(list(columns))) if found else -1
            yield from [OPEN] * bool(found)
        yield from [CLOSE] * (at == end)


def outermost(tokens: Sequence[Token], *texts: str) -> list[int]:
    """Where any of these signs stands outside all brackets."""
    depth, places = 0, []
    for at, token in enumerate(tokens):
        depth -= token.text == ")"
        if not depth and token.text in texts:
            places.append(at)
        depth += token.text == "("
    return places


def is_bracketed(tokens: Sequence[Token]) -> bool:
    return len(tokens) > 2 and outermost(tokens, "(", ")") == [0, len(tokens) - 1]


def _bracketings(tokens: list[Token]) -> Iterator[list[Token]]:
    terms = [at for at in outermost(tokens, "+", "-") if at and tokens[at - 1].text not in "*/^"]
    slashes = outermost(tokens, "/")
    for at in slashes if len(slashes) <= 3 else ():
        top, bottom = tokens[:at], tokens[at + 1 :]
        if terms:
            yield [OPEN, *top, CLOSE, tokens[at], OPEN, *bottom, CLOSE]
        end = next((each for each in terms if each > at), len(tokens))
        if end > at + 2 and not is_bracketed(tokens[at + 1 : end]):
            yield [*top, tokens[at], OPEN, *tokens[at + 1 : end], CLOSE, *tokens[end:]]
    for at in outermost(tokens, "√", "sqrt"):
        before, inside = tokens[: at + 1], tokens[at + 1 :]
        if is_bracketed(inside):
            yield from ([*before, OPEN, *each, CLOSE] for each in _bracketings(inside[1:-1]))
        elif len(inside) > 1:
            yield [*before, OPEN, *inside, CLOSE]
            if before[-2:-1] and before[-2].text == "/" and terms:
                yield [OPEN, *before[:-2], CLOSE, *before[-2:], OPEN, *inside, CLOSE]
    yield from _other_squares(tokens)


def _other_squares(tokens: list[Token]) -> Iterator[list[Token]]:
    """`−2²` for (−2)², and `Σ(x)²` for (Σx)²."""
    changed = list(tokens)
    for at in reversed(range(len(tokens) - 2)):
        texts = [each.text for each in tokens[at : at + 5]]
        is_signed = texts[0] == "-" and (not at or tokens[at - 1].text in "+(*")
        if is_signed and tokens[at + 1].kind is NUMBER and texts[2] == "^":
            changed[at : at + 2] = [OPEN, *tokens[at : at + 2], CLOSE]
        elif texts[:2] == [SIGMA, "("] and texts[3:] == [")", "^"]:
            changed[at : at + 4] = [OPEN, *tokens[at : at + 4], CLOSE]
    if len(changed) > len(tokens):
        yield changed
