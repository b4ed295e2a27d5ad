"""Code to highlighted HTML. It is only ever shown, never run."""

import re
from functools import lru_cache

from markupsafe import Markup, escape

# The widths, in characters, that the style sheet can shrink a table from to fit a phone.
TABLE_WIDTHS = (40, 44, 48, 52, 56, 60, 64)
_COLUMN_GAP = re.compile(r"[^\s:,.] {2,}\S")
_HYPHENATED = re.compile(r"(?<!\S)\S{1,12}-\S{1,12}(?!\S)")  # 2.2e-16 must not break at its sign


def plain(text: str) -> Markup:
    """Each line is a row, so that one that wraps can be told from the next."""
    whole = _HYPHENATED.sub(r'<span class="together">\g<0></span>', str(escape(text)))
    return Markup("".join(f'<span class="row">{line}</span>' for line in whole.splitlines(True)))


def table_width(text: str) -> int | str:
    """Of the lines that are set in columns, and so must not wrap."""
    lines = [line.rstrip() for line in text.expandtabs().splitlines() if _COLUMN_GAP.search(line)]
    widest = max(map(len, lines), default=0)
    return next((width for width in (0, *TABLE_WIDTHS) if widest <= width), "wide")


@lru_cache(maxsize=1024)
def highlighted(code: str, marked: int = 0) -> Markup:
    """Python, with line `marked` (counted from 1) picked out."""
    # Slow to load, and most pages have no code.
    from pygments import highlight
    from pygments.formatters.html import HtmlFormatter
    from pygments.lexers.python import PythonLexer

    lines = highlight(code, PythonLexer(stripnl=False), HtmlFormatter(nowrap=True)).splitlines()
    tags = ["mark" if number == marked else "span" for number in range(1, len(lines) + 1)]
    return Markup(
        "".join(
            f'<{tag} class="row">{line}\n</{tag}>' for tag, line in zip(tags, lines, strict=True)
        )
    )
