"""Markdown to HTML. Raw HTML and images are off, so text can only ever be text."""

import re
from collections.abc import Iterator
from functools import lru_cache

from markdown_it import MarkdownIt
from markupsafe import Markup
from mdit_py_plugins.dollarmath import dollarmath_plugin

from rungwise.text.maths import TexError, mathml, maths

_MATHS_THEN_STOP = re.compile(r"<math>(?:(?!</math>).)*</math>[,.;:?)]+")
_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False, "typographer": True})
    .enable(["table", "smartquotes"])
    .disable("image")
    .use(dollarmath_plugin, allow_space=False, allow_digits=False, allow_labels=False)
)
_MARKDOWN.add_render_rule("math_inline", lambda _, tokens, at, *rest: maths(tokens[at].content))
_MARKDOWN.add_render_rule(
    "math_block",
    lambda _, tokens, at, *rest: (
        f'<p class="display">{maths(tokens[at].content.strip(), True)}</p>'
    ),
)


@lru_cache(maxsize=4096)
def paragraphs(markdown: str) -> Markup:
    return _kept_together(_MARKDOWN.render(markdown))


@lru_cache(maxsize=4096)
def phrase(markdown: str) -> Markup:
    return _kept_together(_MARKDOWN.renderInline(markdown))


def _kept_together(html: str) -> Markup:
    """A browser would start a line with the comma that follows a formula."""
    return Markup(_MATHS_THEN_STOP.sub(r'<span class="together">\g<0></span>', html))


def tex_faults(markdown: str) -> Iterator[str]:
    for block in _MARKDOWN.parse(markdown):
        for token in [block, *(block.children or [])]:
            if token.type.startswith("math_"):
                yield from faults_in_tex(token.content.strip())


def faults_in_tex(tex: str) -> Iterator[str]:
    try:
        mathml(tex)
    except TexError as error:
        yield f"the TeX “{tex[:60]}” does not typeset: {str(error).rstrip('.')}; correct it"
