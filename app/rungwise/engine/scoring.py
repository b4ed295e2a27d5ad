"""From marks to credit. Every score in Rungwise comes from here."""

from collections.abc import Iterable, Sequence

from rungwise.engine.marking import Sheet, Working
from rungwise.engine.values import Value, cells
from rungwise.engine.verdicts import UNANSWERED, Mark, Verdict
from rungwise.engine.worksheet import fields_of

CREDIT = dict.fromkeys(Verdict, 0.0) | {Verdict.RIGHT: 1, Verdict.CARRIED: 1, Verdict.ROUGH: 0.5}


def credit(marks: Sequence[Mark]) -> float:
    """The cells of one step share its weight."""
    return sum([CREDIT[mark.verdict] for mark in marks]) / len(marks)


def score(credits: Iterable[float]) -> float:
    """Each step weighs the same."""
    earned = list(credits)
    return sum(earned) / len(earned) if earned else 0.0


def step_credits(sheet: Sheet, working: Working) -> dict[str, float]:
    """The credit for each asked step.

    A slip must leave real work to do. Zeros follow faultlessly from zeros, so a step that only
    repeats one number earns nothing.
    """
    credits: dict[str, float] = {}
    # For each step, the numbers that fill it without having been earned.
    fillers: dict[str, set[Value]] = {}
    for step in sheet.route:
        name = step.name
        inherited = set()
        if fillers:
            inherited = {number for read in step.formula.names for number in fillers.get(read, ())}
        fields = fields_of(name, working.truth[name]) if name in sheet.asked else ()
        marks = [working.marks[field] for field in fields]
        verdicts = {mark.verdict for mark in marks}
        if marks:
            credits[name] = credit(marks)
        if verdicts <= UNANSWERED:
            if inherited:
                fillers[name] = inherited
        elif (inherited or verdicts != {Verdict.RIGHT}) and verdicts.isdisjoint(UNANSWERED):
            number, *others = cells(working.page[name])
            if all(other == number for other in others):
                fillers[name] = {number} if verdicts != {Verdict.RIGHT} else inherited & {number}
                if number in inherited or (others and verdicts != {Verdict.RIGHT}):
                    credits[name] = 0.0
    return credits
