"""Jinja, with the filters that set text and maths."""

import hashlib
import json
import secrets
from datetime import datetime
from functools import cache, lru_cache, partial
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from rungwise.bank.schema import LEVELS
from rungwise.engine.printing import p_value, significant
from rungwise.learning.feedback import Note
from rungwise.learning.mastery import IN_A_ROW
from rungwise.learning.view import View
from rungwise.resources import STATIC, TEMPLATES
from rungwise.teaching.exports import figure
from rungwise.teaching.seats import PAGE
from rungwise.teaching.typed import on_the_clock
from rungwise.text.markdown import code_block, paragraphs, phrase
from rungwise.text.maths import maths
from rungwise.text.speech import spoken

# What a cell says about itself. Colour only ever repeats these words.
WORDS = {
    "blank": "",
    "unreadable": "unreadable",
    "right": "right",
    "carried": "right method",
    "rough": "more digits",
    "wrong": "wrong",
    "redo": "redo",
    "draft": "not checked",
    "unsaved": "not saved",
    "sealed": "noted",
    "kept": "saved",
}


@cache
def static(name: str) -> str:
    """An address that changes with the file, so that browsers may keep it for good."""
    return f"/static/{name}?v={hashlib.sha256((STATIC / name).read_bytes()).hexdigest()[:8]}"


@lru_cache(maxsize=8192)
def _mark(macro: str, *arguments: object) -> str:
    """A reply carries dozens of verdicts and notes, nearly all of them as they were last time."""
    return str(getattr(_JINJA.get_template("exercise/marks.html").module, macro)(*arguments))


def verdict(view: View, field: str) -> Markup:
    status, text = view.statuses.get(field, "blank"), view.texts.get(field, "")
    return Markup(_mark("verdict", field, status, text, field in view.spent, False))


def verdicts(view: View) -> Markup:
    """All of them, since one entry can change many, and another tab may have changed more."""
    texts, spent, statuses = view.texts, view.spent, view.statuses.items()
    spans = [
        _mark("verdict", name, each, texts[name], name in spent, True) for name, each in statuses
    ]
    return Markup("".join(spans))


def notes(listed: list[Note], named: bool = True) -> Markup:
    return Markup("".join([_mark("note", note, named) for note in listed]))


def when(at: datetime, zone: str) -> str:
    local = on_the_clock(at, zone)
    return f"{local:%a} {local.day} {local:%b %Y, %H:%M %Z}"


_JINJA = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_JINJA.filters |= {
    "paragraphs": paragraphs,
    "phrase": phrase,
    "day": lambda day: f"{day.day} {day:%B %Y}",
    "card_address": lambda card: f"/recall/{card.partition('/')[0]}#card-{card.replace('/', '-')}",
    "code_block": code_block,
    "maths": maths,
    "spoken": spoken,
    "significant": significant,
    "p_value": p_value,
    "query": partial(urlencode, doseq=True),
    "json": json.dumps,
    "percent": lambda percent: "–" if percent is None else f"{figure(percent)}%",
    "when": when,
    "on_the_clock": on_the_clock,
}
_JINJA.globals |= {
    "static": static,
    "verdict": verdict,
    "verdicts": verdicts,
    "notes": notes,
    "new_key": secrets.token_urlsafe,
    "LEVELS": LEVELS,
    "WORDS": WORDS,
    "PAGE": PAGE,
    "IN_A_ROW": IN_A_ROW,
}


def render(template: str, **context: Any) -> str:
    return _JINJA.get_template(template).render(context)
