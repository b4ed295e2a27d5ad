"""TeX to MathML, on the server."""

import re
from functools import lru_cache

from markupsafe import Markup
from math_core import LatexError, LatexToMathML

# Very deep nesting crashes the converter, so it never sees any.
MAX_LENGTH = 10_000
MAX_DEPTH = 120
LONG = 24

_CONVERTER = LatexToMathML(fancy_error=False)
_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.", re.DOTALL)
_OPENS = {"{", "(", "[", r"\begin"}
_CLOSES = {"}", ")", "]", r"\end"}
_RELATIONS = {"=", r"\approx", r"\qquad"}
_STYLE = re.compile(r'(<m[a-z]+(?: [a-z]+="[^"]*")*?) style="[^"]*"')


class TexError(ValueError):
    pass


def mathml(tex: str, display: bool = False) -> str:
    """Browsers do not wrap MathML, so a long formula is set as several pieces that can wrap."""
    if len(tex) > MAX_LENGTH:
        raise TexError(f"it is longer than {MAX_LENGTH:,} characters")
    prefix = r"\displaystyle " if display else ""
    pieces = _pieces(tex)
    try:
        set_pieces = [
            _CONVERTER.convert_with_local_state(prefix + piece, displaystyle=False)
            for piece in pieces
        ]
    except LatexError as error:
        raise TexError(re.sub(r"^\d+: ", "", str(error))) from None
    # The content security policy would refuse inline styles.
    return _STYLE.sub(r"\1", "<wbr>".join(set_pieces))


@lru_cache(maxsize=4096)
def maths(tex: str, display: bool = False) -> Markup:
    """As `mathml`, but TeX that does not convert is shown as it was written."""
    try:
        return Markup(mathml(tex, display))
    except TexError:
        return Markup("<code>{}</code>").format(tex)


def _pieces(tex: str) -> list[str]:
    """Cut before each outermost =, and before a + or − that ends a long run."""
    pieces, depth, fences, last = [""], 0, 0, ""
    for token in _TOKEN.findall(tex):
        long_run = token in "+-" and len(pieces[-1]) > LONG and (last in ")}" or last.isalnum())
        may_cut = depth == fences == 0 and len(tex) > LONG and pieces[-1].strip()
        if may_cut and (token in _RELATIONS or long_run):
            pieces.append("{}")
        pieces[-1] += token
        depth += (token in _OPENS) - (token in _CLOSES)
        fences += (token == r"\left") - (token == r"\right")
        last = token.strip() or last
        if max(depth, fences) > MAX_DEPTH:
            raise TexError("it is nested too deeply")
    if max(piece.count("\\") for piece in pieces) > 4 * MAX_DEPTH:
        raise TexError("it is nested too deeply")
    return pieces
