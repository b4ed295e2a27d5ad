"""The bank as it is today, and every revision of an exercise that anyone may have open."""

from sqlalchemy import Connection, insert, select

from rungwise.bank.exercise import Exercise
from rungwise.bank.loading import Bank
from rungwise.bank.revisions import from_source, revision_of, source_of
from rungwise.store.tables import Revision, table_of

_REVISION = table_of(Revision)


class Library:
    def __init__(self, connection: Connection, bank: Bank) -> None:
        """Stores today's revisions at once, so that a page left open outlives an upgrade."""
        self.bank = bank
        self._current = {revision_of(each): each for each in bank.everything.values()}
        stored = set(connection.scalars(select(_REVISION.c.hash)))
        for revision, exercise in self._current.items():
            if revision not in stored:
                row = {"hash": revision, "exercise": exercise.id, "source": source_of(exercise)}
                connection.execute(insert(_REVISION), row)

    def as_it_was(self, connection: Connection, exercise: Exercise, revision: str) -> Exercise:
        """That revision of the exercise, or today's if there was never such a revision."""
        if self._current.get(revision) is exercise:
            return exercise
        same = _REVISION.c.hash == revision, _REVISION.c.exercise == exercise.id
        source = connection.scalar(select(_REVISION.c.source).where(*same))
        return from_source(source) if source else exercise
