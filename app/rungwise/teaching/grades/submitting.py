"""Taking what a student sends from an assigned sheet, with all that its grade depends on."""

from rungwise.bank.scaffolds import scaffolds_of
from rungwise.learning.attempts.assigned import MARKED, Assigned, OverError
from rungwise.learning.attempts.attempt import HELP, SOLUTION, Attempt, Submission
from rungwise.learning.practice import CHANGED, Practice
from rungwise.store import rows
from rungwise.store.class_tables import Closing, Hint, Retake
from rungwise.teaching.assignments.sheets import AssignedSheet
from rungwise.teaching.grades import closing, written

GO_AGAIN = "new"


def submit(sheet: AssignedSheet, revision: str, submission: Submission) -> Attempt:
    practice = sheet.practice
    if submission.uncover == SOLUTION:  # what the sheet showed comes before what they now read
        _settle(practice)
    attempt, events = practice.take(sheet.seed, revision, submission)
    _refuse_another_scaffold(attempt, submission)
    assert isinstance(attempt, Assigned)
    if attempt.rules.writing == MARKED:
        written.note(practice.connection, attempt, events, practice.now.at)
    if submission.move == GO_AGAIN and attempt.may_go_again:
        theirs = {"task": practice.task, "person": practice.person}
        rows.put(practice.connection, Retake, theirs, number=attempt.rules.number + 1)
    if any(each.kind == HELP for each in events):
        _note_help(practice, attempt)
    return attempt


def _refuse_another_scaffold(attempt: Attempt, submission: Submission) -> None:
    """From a page that was opened before the rules changed. The refusal undoes the transaction."""
    typed, variant = submission.drafts | submission.checks, attempt.variant
    if strays := typed.keys() - attempt.exercise.fields(variant).keys():
        others = scaffolds_of(attempt.exercise).values()
        if any(not strays.isdisjoint(each.fields(variant)) for each in others):
            raise OverError(CHANGED)


def _settle(practice: Practice) -> None:
    connection, now = practice.connection, practice.now.at
    theirs = closing.unsettled(connection, now, practice.person)
    closing.settle(connection, practice.library, theirs, now)


def _note_help(practice: Practice, attempt: Attempt) -> None:
    """A hint costs what it said that it would, whatever the rules become."""
    connection, key = practice.connection, {"attempt": attempt.id}
    if attempt.solution_shown:
        rows.put(connection, Closing, key, version=attempt.version, saw_solution=True)
    elif practice.rules and practice.rules.hint_cost:
        cost = round(100 * practice.rules.hint_cost)
        rows.add(connection, Hint, **key, seq=attempt.version, cost=cost, at=practice.now.at)
