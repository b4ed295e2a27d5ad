"""From an attempt's marks to what the student is told: a word in each cell, and notes."""

from dataclasses import dataclass, field

from rungwise.engine.verdicts import BLANK, Mark, Verdict
from rungwise.learning.attempt import Attempt

# Beside the six verdicts, a cell can be in one of these states.
DRAFT = "draft"
UNSAVED = "unsaved"
REDO = "redo"
SEALED = "sealed"

_MESSAGES = {
    REDO: "This followed from an entry that you have since changed. Redo it, at no cost.",
    SEALED: "Your prediction is noted. It will be marked once you have tested it.",
    Verdict.WRONG: "This is not right yet. Check the formula and the arithmetic.",
}
_URGENCY = [Verdict.UNREADABLE, Verdict.WRONG, Verdict.ROUGH, REDO, Verdict.CARRIED]
_WAS_SOUND = {Verdict.RIGHT, Verdict.CARRIED, Verdict.ROUGH}


@dataclass
class Note:
    """One thing to say about one or more cells."""

    status: str
    text: str
    cause: str = ""
    fields: list[str] = field(default_factory=list)


def statuses(attempt: Attempt, saved: bool) -> dict[str, str]:
    """The state of each marked field that the student can see and has touched."""
    state, marks, shown = attempt.state, attempt.result.marks, {}
    for name, (part, _) in attempt.exercise.fields(attempt.variant).items():
        if name not in marks or not attempt.is_open(part):
            continue
        if name in state.drafts:
            shown[name] = DRAFT if saved else UNSAVED
        elif name in state.entries:
            mark = marks[name]
            if part.verified_by and attempt.is_sealed(part):
                shown[name] = SEALED
            elif mark.verdict is not Verdict.RIGHT and _is_outdated(attempt, name):
                shown[name] = REDO
            else:
                shown[name] = mark.verdict
    return shown


def _is_outdated(attempt: Attempt, name: str) -> bool:
    """Whether the entry was sound when it was made, and only a later change has stranded it."""
    mark, then = attempt.result.marks[name], attempt.state.verdicts.get(name)
    if mark.verdict is Verdict.CARRIED:
        return _is_outdated(attempt, mark.cause)
    if mark.verdict is Verdict.WRONG:
        return then in _WAS_SOUND
    return mark.verdict is Verdict.ROUGH and then == Verdict.CARRIED


def notes_on(shown: dict[str, str], marks: dict[str, Mark]) -> list[Note]:
    """The first slip leads. Cells that need the same words share a note."""
    notes: dict[tuple[str, ...], Note] = {}
    for name, status in shown.items():
        mark = BLANK if status in (DRAFT, UNSAVED, REDO, SEALED) else marks[name]
        message = mark.message or _MESSAGES.get(status, "")
        text = f"Read as ${mark.read_as}$. {message}" if mark.read_as else message
        if text:
            words = status, text, mark.cause
            notes.setdefault(words, Note(*words)).fields.append(name)
    ranks = {status: rank for rank, status in enumerate(_URGENCY)}
    return sorted(notes.values(), key=lambda note: ranks.get(note.status, len(ranks)))
