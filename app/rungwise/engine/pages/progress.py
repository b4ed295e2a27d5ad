"""How far a page has got towards a result by the student's own route, and what that earns."""

from collections.abc import Hashable
from typing import NamedTuple

from gmpy2 import mpq

from rungwise.engine.language.values import is_number
from rungwise.engine.marking.scoring import CREDIT
from rungwise.engine.marking.verdicts import Verdict
from rungwise.engine.pages.judging.ledger import Claim, Ledger
from rungwise.engine.pages.terms import Term

MOST_FOR_WORKING = 0.9  # of the marks for a result that is not right
MOST_CORRECTIONS = 2
FURTHEST_ROUGH = mpq(1, 10)  # a rough result further out than this may be a guess in a wide range


class Trail(NamedTuple):
    """A route to a quantity."""

    stated: tuple[Term, ...] = ()  # the nearest quantities on it that are on the page
    missing: tuple[tuple[Term, Term], ...] = ()  # the steps that are not, each with its formula

    @property
    def share_done(self) -> float:
        return len(self.stated) / max(1, len(self.stated) + len(self.missing))


class Progress:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.latest = {each.term.key: each for each in ledger.claims}
        self._told = {each.key for each in ledger.scene.told}
        self._trails: dict[Hashable, Trail | None] = {}

    def claims_on(self, term: Term) -> list[Claim]:
        return [each for each in self.ledger.claims if each.term.key == term.key]

    def answer(self, term: Term) -> Claim | None:
        """The value that the page stands by. A list of guesses stands by none."""
        claims = self.claims_on(term)
        if not claims or claims[-1].verdict is Verdict.NOTED:
            return None
        if claims[-1].verdict not in (Verdict.RIGHT, Verdict.ROUGH):
            return claims[-1]
        others = [
            at for at, c in enumerate(claims) if c.verdict not in (Verdict.RIGHT, Verdict.ROUGH)
        ]
        since = claims[others[-1] + 1 :] if others else claims
        is_reworked = any(each.has_working for each in since)
        if others and (
            not is_reworked or len({claims[at].value for at in others}) > MOST_CORRECTIONS
        ):
            return None
        return next((each for each in since if each.verdict is Verdict.RIGHT), since[-1])

    def credit(self, term: Term, is_forfeit: bool = False) -> float:
        """All of it for a right result. Otherwise the sound share of the working behind it."""
        claim = self.answer(term)
        if claim is None:
            return 0
        if claim.verdict is Verdict.RIGHT and not is_forfeit:
            return 1
        trail = self.trail_to(term)
        is_worked = claim.has_working or claim.verdict is Verdict.CARRIED or len(trail.missing) <= 1
        verdict = Verdict.WRONG if is_forfeit else claim.verdict
        has_footing = self._has_footing(term, set())
        working = self._share(term, verdict, {term.key}) if is_worked and has_footing else 0
        return max(min(working, MOST_FOR_WORKING), self._for_digits(claim, verdict))

    def _for_digits(self, claim: Claim, verdict: Verdict) -> float:
        truth = self.ledger.truth(claim.term)
        if verdict is not Verdict.ROUGH or not is_number(truth):
            return 0
        is_near = abs(claim.value - truth) <= abs(truth) * FURTHEST_ROUGH
        return CREDIT[verdict] if is_near else 0

    def _has_footing(self, term: Term, seen: set[Hashable]) -> bool:
        """Whether anything behind it is right. What only follows from a guess earns nothing."""
        seen.add(term.key)
        behind = [
            self.latest[each.key] for each in self.trail_to(term).stated if each.key not in seen
        ]
        return any(
            each.verdict is Verdict.RIGHT
            or self._for_digits(each, each.verdict)
            or self._has_footing(each.term, seen)
            for each in behind
        )

    def _share(self, term: Term, verdict: Verdict, seen: set[Hashable]) -> float:
        if verdict is Verdict.RIGHT:
            return 1
        behind = [each for each in self.trail_to(term).stated if each.key not in seen]
        seen = seen | {each.key for each in behind}
        shares = [self._share(each, self.latest[each.key].verdict, seen) for each in behind]
        return (CREDIT[verdict] + sum(shares)) / (1 + len(shares))

    def trail_to(self, term: Term) -> Trail:
        """The route on which the largest share is already written down, or else the author's."""
        if term.key not in self._trails:
            self._trails[term.key] = None  # which ends any circle
            trails = [
                trail for route in self.ledger.routes(term) if (trail := self._by(term, route))
            ]
            self._trails[term.key] = max(
                trails, key=lambda each: (len(each.missing) <= 1, each.share_done), default=None
            )
            if not trails:
                del self._trails[term.key]
        return self._trails.get(term.key) or Trail()

    def _by(self, term: Term, route: Term) -> Trail | None:
        stated: dict[Hashable, Term] = {}
        missing: dict[Hashable, tuple[Term, Term]] = {}
        for child in route.children:
            if child.is_fixed or not child.formula or child.key in self._told:
                continue
            if child.key in self.latest and child.key != term.key:
                stated[child.key] = child
                continue
            trail = self._by(child, child) if child.key == term.key else self._through(child)
            if trail is None:
                return None
            stated |= {each.key: each for each in trail.stated}
            missing |= {each[0].key: each for each in trail.missing}
        if not term.is_column and self.ledger.quantities(term):
            missing[term.key] = term, route
        return Trail(tuple(stated.values()), tuple(missing.values()))

    def _through(self, term: Term) -> Trail | None:
        if term.key in self._trails:
            return self._trails[term.key]
        self.trail_to(term)
        return self._trails.get(term.key)
