"""Comments to use again: each line that a marker has already written on the same question."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection, select

from rungwise.store.class_tables import Written
from rungwise.store.tables import Attempt, table_of

OFFERED = 9  # one for each key
TICKED = "reuse:"  # in front of a number, in the form

_WRITTEN, _ATTEMPT = table_of(Written), table_of(Attempt)


class Comment(NamedTuple):
    text: str
    percent: float  # the mark that most often went with it


def used_on(connection: Connection, task: int | None, part: str) -> list[Comment]:
    """The commonest first."""
    given = select(*_WRITTEN.c["comment", "percent"]).join(_ATTEMPT).order_by(_WRITTEN.c.attempt)
    marked = _ATTEMPT.c.task == task, _WRITTEN.c.part == part, _WRITTEN.c.percent.is_not(None)
    marks: dict[str, Counter[float]] = defaultdict(Counter)
    for comment, percent in connection.execute(given.where(*marked)):
        for line in _lines(comment):
            marks[line][percent] += 1
    commonest = sorted(marks, key=lambda line: -marks[line].total())[:OFFERED]
    return [Comment(line, marks[line].most_common(1)[0][0]) for line in commonest]


def in_form(form: Mapping[str, str]) -> str:
    """Those that were ticked, and then what was typed."""
    ticked = [text for name, text in form.items() if name.startswith(TICKED)]
    typed = form.get("comment", "")
    return "\n".join([*[each for each in ticked if each not in _lines(typed)], typed]).strip()


def _lines(comment: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, comment.splitlines()))))
