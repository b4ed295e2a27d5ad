"""Opening attempts from the store, and keeping what a student does to them."""

import hashlib
import json
import secrets
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from rungwise.bank.exchange import given_from_json, given_to_json
from rungwise.bank.exercise import LAST_VARIANT, Exercise
from rungwise.bank.revisions import revision_of
from rungwise.learning import mastery
from rungwise.learning.attempt import Attempt, Happening, Standing, State, Submission
from rungwise.learning.evidence import Showing, new_showings
from rungwise.learning.habits import note_slip
from rungwise.learning.library import Library
from rungwise.learning.memory import Moment
from rungwise.parts.variant import Variant
from rungwise.store import tables

# "New numbers" picks from these: short enough to read out to a friend.
FRESH_VARIANTS = 99_999
EARLIER_SHOWN = 12

_ATTEMPT, _EVENT = tables.table_of(tables.Attempt), tables.table_of(tables.Event)
_MINE = _ATTEMPT.c.person == bindparam("person"), _ATTEMPT.c.exercise == bindparam("exercise")
_FIND = select(*_ATTEMPT.c["id", "revision", "given", "state", "standing", "version"]).where(
    *_MINE, _ATTEMPT.c.seed == bindparam("seed")
)
_RECENT = (
    select(_ATTEMPT.c.seed, _ATTEMPT.c.standing)
    .where(*_MINE)
    .order_by(_ATTEMPT.c.touched.desc(), _ATTEMPT.c.id.desc())
    .limit(EARLIER_SHOWN + 1)
)
_SEEN = select(_EVENT.c.seq).where(
    _EVENT.c.attempt == bindparam("attempt"), _EVENT.c.request_key == bindparam("key")
)
_START = insert(_ATTEMPT).returning(_ATTEMPT.c.id)
_UPDATE = update(_ATTEMPT).where(_ATTEMPT.c.id == bindparam("attempt"))
_APPEND = insert(_EVENT)


class Earlier(NamedTuple):
    seed: str
    standing: str


class Practice(NamedTuple):
    """One person at one exercise, inside one transaction."""

    connection: Connection
    library: Library
    person: int | None
    exercise: Exercise
    now: Moment

    def standing(self, seed: str) -> str:
        row = self.connection.execute(_FIND, {**self._mine, "seed": seed}).first()
        return row.standing if row else ""

    def recent(self) -> list[Earlier]:
        """Their attempts, the latest first."""
        return [Earlier(*row) for row in self.connection.execute(_RECENT, self._mine)]

    def open(self, seed: str, revision: str = "") -> Attempt:
        """Their attempt at a variant, or else a new one that is not yet stored."""
        row = self.connection.execute(_FIND, {**self._mine, "seed": seed}).first()
        if row is not None:
            return self._reopen(row, seed)
        exercise = self.exercise
        if revision:
            exercise = self.library.as_it_was(self.connection, exercise, revision)
        return Attempt(exercise, seed, _drawn(exercise, seed))

    def submit(self, attempt: Attempt, submission: Submission) -> list[Happening]:
        """A request that has been seen before changes nothing."""
        if submission.key and attempt.id is not None:
            asked = {"attempt": attempt.id, "key": submission.key}
            if self.connection.execute(_SEEN, asked).first():
                return []
        happenings = attempt.submit(submission)
        if happenings:
            self._keep(attempt, happenings, submission.key)
        return happenings

    def start_fresh(self, key: str) -> str:
        """Begin a variant that they have not met. A double click begins only one."""
        digest = hashlib.sha256(key.encode()).digest() if key else secrets.token_bytes()
        number = int.from_bytes(digest) % FRESH_VARIANTS + 1
        while (attempt := self.open(str(number))).version:
            number += 1
        self._keep(attempt, [], key)
        return attempt.seed

    def start_on(self, variant: Variant) -> str:
        """Begin on numbers that they have brought, or go back to their work on the same ones."""
        digest = hashlib.sha256(_stored(variant).encode()).digest()
        seed = str(LAST_VARIANT - int.from_bytes(digest) % (LAST_VARIANT // 2))
        attempt = self.open(seed)
        if attempt.id is None:
            attempt = Attempt(self.exercise, seed, variant)
        self._keep(attempt, [], "")
        return seed

    @property
    def _mine(self) -> dict[str, Any]:
        return {"person": self.person, "exercise": self.exercise.id}

    def _reopen(self, row: Sequence[Any], seed: str) -> Attempt:
        number, revision, given, state, standing, version = row
        exercise = self.library.as_it_was(self.connection, self.exercise, revision)
        variant = _restored(exercise, given)
        return Attempt(
            exercise, seed, variant, State.from_json(state), Standing(standing), number, version
        )

    def _keep(self, attempt: Attempt, happenings: list[Happening], key: str) -> None:
        showings, slips = _take_note(attempt, happenings)
        first, attempt.version = attempt.version + 1, attempt.version + len(happenings)
        changes = {
            "state": attempt.state.to_json(),
            "score": attempt.result.score,
            "standing": attempt.standing,
            "version": attempt.version,
            "touched": self.now.at,
        }
        if attempt.id is None:
            fixed = {"seed": attempt.seed, "revision": revision_of(attempt.exercise)}
            row = self._mine | fixed | changes | {"given": _stored(attempt.variant)}
            attempt.id = self.connection.execute(_START, row).scalar_one()
        else:
            self.connection.execute(_UPDATE, changes | {"attempt": attempt.id})
        shared = {"attempt": attempt.id, "request_key": key, "at": self.now.at}
        events = [
            shared | {"seq": seq} | each._asdict() for seq, each in enumerate(happenings, first)
        ]
        if events:
            self.connection.execute(_APPEND, events)
        assert self.person is not None
        assert attempt.id is not None
        mastery.record(self.connection, self.person, attempt.id, showings, self.now)
        for mistake, skill in slips.items():
            note_slip(
                self.connection,
                self.person,
                attempt.id,
                self.exercise.id,
                mistake,
                skill,
                self.now.at,
            )


def _take_note(
    attempt: Attempt, happenings: list[Happening]
) -> tuple[dict[str, Showing], dict[str, str]]:
    """What the attempt has newly shown of each skill, and each new mistake with its skill."""
    exercise, state, slips = attempt.exercise, attempt.state, {}
    # On their own data, the page that they came from has shown them the working.
    showings = new_showings(attempt) if exercise.file.listed and happenings else {}
    state.shown |= showings
    for each in happenings:
        # Where two mistakes explain an entry equally well, neither is held against them.
        if each.mistake and " " not in each.mistake and each.mistake not in state.slips:
            part = exercise.fields(attempt.variant)[each.field].part
            slips[each.mistake] = exercise.skill_of(part, each.field.partition(".")[0])
            state.slips.append(each.mistake)
    return showings, slips


@lru_cache(maxsize=512)
def _drawn(exercise: Exercise, seed: str) -> Variant:
    return exercise.draw(int(seed))


def _stored(variant: Variant) -> str:
    given = given_to_json(variant.given)
    return json.dumps({"given": given, "order": variant.order, "words": variant.words})


@lru_cache(maxsize=2048)
def _restored(exercise: Exercise, stored: str) -> Variant:
    drawn = json.loads(stored)
    return exercise.variant(given_from_json(drawn["given"]), drawn["order"], drawn["words"])
