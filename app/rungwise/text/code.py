"""Code to highlighted HTML. It is only ever shown, never run."""

from functools import lru_cache

from markupsafe import Markup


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
