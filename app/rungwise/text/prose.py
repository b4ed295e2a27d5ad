"""An author's text: Markdown with $TeX$ and <<formula>> placeholders."""

import re

from rungwise.engine.formula import Formula
from rungwise.engine.matrices import Matrix
from rungwise.engine.printing import as_tex, decimal, for_reading
from rungwise.engine.typeset import matrix_as_tex, text_as_tex
from rungwise.engine.values import FormulaError, Scope, Value, cells

_PLACEHOLDER = re.compile(r"<<(.+?)>>", re.DOTALL)
_SLOT = "\ue000"
# As the Markdown renderer finds it: no space just inside the dollars and no digit just outside,
# so that "$5 or $6" stays a pair of prices.
MATHS = re.compile(r"\$\$(.+?)\$\$|(?<![\\\d])\$(?!\s)([^$]+?)(?<![\s\\])\$(?!\d)", re.DOTALL)
_CODE = re.compile(r"```.*?```|`[^`]*`", re.DOTALL)
_OPERATOR_BEFORE = re.compile(r"(-|\\times|\\cdot|[\d)])\s*$")


class Prose:
    def __init__(self, source: str, origin: str = "") -> None:
        self.source = source
        self.origin = origin
        pieces = _PLACEHOLDER.split(source.replace(_SLOT, ""))
        self._texts = pieces[::2]
        if any("<<" in text for text in self._texts):
            raise FormulaError("a placeholder opens with << and is not closed with >>")
        self.formulas = [_placeholder(text, origin) for text in pieces[1::2]]
        self._settings = _settings(_SLOT.join(self._texts)) if self.formulas else []

    def fill(self, values: Scope) -> str:
        """Markdown with each placeholder's value put in, as text and never as markup."""
        filled = self._texts[0]
        for formula, setting, after in zip(
            self.formulas, self._settings, self._texts[1:], strict=True
        ):
            value = formula(values)
            if setting == "maths":
                filled = _in_maths(filled, value, after)
            elif setting == "code":
                filled += _in_code(value)
            else:
                filled += as_markdown(_words(value))
            filled += after
        return filled

    def plain(self, values: Scope) -> str:
        """For places that hold no markup, such as an axis label or a unit."""
        filled = [_words(formula(values)) for formula in self.formulas]
        return "".join(text + value for text, value in zip(self._texts, [*filled, ""], strict=True))

    def __bool__(self) -> bool:
        return bool(self.source)


class Code(Prose):
    """Code or its output, where nothing is Markdown and numbers are as a program writes them."""

    def fill(self, values: Scope) -> str:
        filled = [_in_code(formula(values)) for formula in self.formulas]
        return "".join(text + value for text, value in zip(self._texts, [*filled, ""], strict=True))


class Passages(Prose):
    """Paragraphs, of which some are shown only when their condition holds."""

    def __init__(self, passages: list[tuple[Formula | None, Prose]], origin: str) -> None:
        self._passages = passages
        self.source = "\n\n".join(prose.source for _, prose in passages)
        self.origin = origin
        self.formulas = [formula for _, prose in passages for formula in prose.formulas]
        self.formulas += [when for when, _ in passages if when]

    def _shown(self, values: Scope) -> list[Prose]:
        return [prose for when, prose in self._passages if when is None or when(values)]

    def fill(self, values: Scope) -> str:
        return "\n\n".join(prose.fill(values) for prose in self._shown(values))

    def plain(self, values: Scope) -> str:
        return " ".join(prose.plain(values) for prose in self._shown(values))


NOTHING = Prose("")


def as_markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>$&!#|{}]", r"\\\g<0>", text)


def capital(text: str) -> str:
    """With a capital first letter, unless it starts with a symbol such as x."""
    return text[:1].upper() + text[1:] if text[1:2].isalpha() else text


def _placeholder(text: str, origin: str) -> Formula:
    try:
        return Formula.parse(text, origin)
    except FormulaError as error:
        raise FormulaError(f"in <<{text[:60]}>>, {error}") from None


def _settings(masked: str) -> list[str]:
    """Whether each placeholder stands in code, in maths or in words."""
    regions = [("code", found.span()) for found in _CODE.finditer(masked)]
    regions += [("maths", found.span()) for found in MATHS.finditer(masked)]
    return [
        next((kind for kind, (start, end) in regions if start < slot.start() < end), "words")
        for slot in re.finditer(_SLOT, masked)
    ]


def _words(value: Value) -> str:
    if isinstance(value, Matrix):
        raise FormulaError("a matrix can be shown only between dollar signs")
    if isinstance(value, bool):
        return "yes" if value else "no"
    if type(value) is tuple:
        return ", ".join(map(_words, value))
    return value if isinstance(value, str) else for_reading(value)


def _in_code(value: Value) -> str:
    if type(value) is tuple:
        return ", ".join(map(_in_code, value))
    return str(value).replace("`", "'") if isinstance(value, str | bool) else decimal(value)


def _in_maths(before: str, value: Value, after: str) -> str:
    """A number reads as it would by hand: 12 − 3x, 12 − x, 5 − (−3), (−3)²."""
    if isinstance(value, Matrix):
        return before + matrix_as_tex(value)
    if isinstance(value, str | bool):
        return before + text_as_tex(_words(value))
    tex = r",\ ".join(map(as_tex, cells(value)))
    if tex in ("1", "-1") and re.match("x(?![a-z])", after) and not _OPERATOR_BEFORE.search(before):
        tex = tex.removesuffix("1")
    if not tex.startswith("-") or type(value) is tuple:
        return before + tex
    if after.startswith("^") or _OPERATOR_BEFORE.search(before):
        return f"{before}({tex})"
    return before.rstrip().removesuffix("+") + tex
