"""Typeset text as words, for the places where a screen reader is given no MathML."""

import re
from functools import lru_cache

from rungwise.text.markdown import phrase
from rungwise.text.prose import MATHS

_READINGS = [
    (r"\\(bar|hat) *\{?(\w)\}?", r" \2 \1 "),
    (r"\}\{", "} over {"),
    (r"\^\{?2\}?", " squared "),
    (r"\^", " to the power "),
    (r"\\sum", " the sum of "),
    (r"\\sqrt", " the root of "),
    (r"\\ne\b", " is not "),
    (r"\\approx", " is about "),
    (r"\\mathord\{,\}", ","),
    (r"-", " minus "),
    (r"'", " prime "),
    (r"\\(frac|mathrm|text|operatorname|left|right|,)|[\\{}_]", " "),
]


@lru_cache(maxsize=4096)
def spoken(markdown: str) -> str:
    return phrase(MATHS.sub(lambda maths: _say(maths[1] or maths[2]), markdown)).striptags()


def _say(tex: str) -> str:
    for pattern, words in _READINGS:
        tex = re.sub(pattern, words, tex)
    return tex.strip()
