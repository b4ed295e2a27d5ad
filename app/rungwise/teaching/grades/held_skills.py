"""How far each student has got with the skills of a mastery assignment."""

from collections import defaultdict
from typing import Any

from sqlalchemy import FromClause, Result, Select, select

from rungwise.learning.mastery.evidence import Showing
from rungwise.learning.mastery.standings import IN_A_ROW
from rungwise.store.class_tables import Seat, Task
from rungwise.store.tables import Attempt, Evidence, table_of
from rungwise.teaching.assignments.deadlines import DUE

Runs = dict[str, int]  # successes in a row, by skill

_EVIDENCE, _ATTEMPT = table_of(Evidence), table_of(Attempt)
_SEAT, _TASK = table_of(Seat), table_of(Task)


def evidence_in(sheets: FromClause) -> Select[Any]:
    """Only the assignment's own sheets count, since practice has its solutions on demand."""
    shown = select(_TASK.c.assignment, _SEAT.c.id, *_EVIDENCE.c["skill", "showing"])
    return (
        shown.select_from(sheets.join(_EVIDENCE, _EVIDENCE.c.attempt == _ATTEMPT.c.id))
        .where(_EVIDENCE.c.at <= DUE, _TASK.c.position.is_not(None))
        .order_by(_EVIDENCE.c.at, _EVIDENCE.c.id)
    )


def runs_from(evidence: Result[*tuple[Any, ...]]) -> dict[tuple[int, int], Runs]:
    """By assignment and seat. A skill that is held stays held, so going on can lose nothing."""
    found: dict[tuple[int, int], Runs] = defaultdict(dict)
    for assignment, seat, skill, showing in evidence:
        runs = found[assignment, seat]
        if runs.get(skill, 0) < IN_A_ROW:
            runs[skill] = runs.get(skill, 0) + 1 if showing == Showing.SUCCESS else 0
    return found


def share_held(runs: Runs, skills: list[str]) -> float:
    return sum(runs.get(each, 0) >= IN_A_ROW for each in skills) / max(1, len(skills))
