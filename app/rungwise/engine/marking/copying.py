"""Telling when working does not start from the student's own numbers.

Follow-through pays for a slip, and not for someone else's sheet or for numbers chosen to be easy.
"""

from collections import Counter
from functools import lru_cache

from rungwise.engine.language.formula import Formula
from rungwise.engine.language.tree import Call, Name, Node
from rungwise.engine.language.values import UNDEFINED, Value
from rungwise.engine.marking.judging import agree
from rungwise.engine.marking.misreading import has_misread_one
from rungwise.engine.marking.sheet import Sheet, Working
from rungwise.engine.marking.verdicts import UNANSWERED, Verdict
from rungwise.engine.worksheet import Step, fields_of
from rungwise.words import say

FEWEST_STRAYS = 3
FEWEST_MADE_UP_COLUMNS = 2
STARTS_ELSEWHERE = say(
    "This working does not seem to start from the numbers in your question, so the steps that only "
    "follow from it earn no marks yet. Check the first entries against your own numbers."
)


def starts_elsewhere(sheet: Sheet, working: Working) -> bool:
    """Whether too much is wrong for no reason, and not for want of one number misread."""
    if len(working.slips) < FEWEST_STRAYS:
        return False
    faulty = [step for step in sheet.route if Verdict.WRONG in working.verdicts.get(step.name, ())]
    strays = {step.name: _strays(step, working) for step in faulty}
    made_up = [
        name
        for name, count in strays.items()
        if count >= FEWEST_STRAYS and 2 * count > len(working.verdicts[name])
    ]
    if len(made_up) < FEWEST_MADE_UP_COLUMNS and not _mostly_strays(sheet, working, strays):
        return False
    return not has_misread_one(sheet, working, {name for name in strays if strays[name]})


def _mostly_strays(sheet: Sheet, working: Working, strays: dict[str, int]) -> bool:
    """Of the filled cells that read the student's own numbers."""
    own, filled, stray = set(sheet.personal), 0, 0
    for step in sheet.route:
        if own.isdisjoint(_numbers_read(working.rerouted.get(step.name, step.formula))):
            continue
        verdicts = working.verdicts.get(step.name, [Verdict.BLANK])
        if not UNANSWERED.isdisjoint(verdicts):  # a blank passes their own numbers on
            own.add(step.name)
        filled += sum(verdict not in UNANSWERED for verdict in verdicts)
        stray += strays.get(step.name, 0)
    return stray >= FEWEST_STRAYS and 2 * stray > filled


def _strays(step: Step, working: Working) -> int:
    """The wrong cells that no listed mistake explains. One slip down a whole column is one."""
    marks = [working.marks[field] for field in fields_of(step.name, working.truth[step.name])]
    wrong = [mark.mistakes for mark in marks if mark.verdict is Verdict.WRONG]
    counts = Counter(name for names in wrong for name in names)
    # Among many wrong cells, a few fit some mistake by chance.
    listed = {each.id for each in step.mistakes if 2 * counts[each.id] >= len(wrong)}
    strays = sum(map(listed.isdisjoint, wrong))
    if strays < FEWEST_STRAYS:
        return strays
    expected = step.following(working.page, working.truth[step.name])
    is_one_slip = len(wrong) in counts.values() or _keeps_pace(working.page[step.name], expected)
    return 1 if is_one_slip else strays


def _keeps_pace(column: tuple[Value, ...], expected: tuple[Value, ...]) -> bool:
    """Whether a column is the expected one, all shifted or all scaled."""
    if UNDEFINED in column or UNDEFINED in expected or len(set(column)) == 1 or not any(expected):
        return False
    typed, largest = max(zip(column, expected, strict=True), key=lambda pair: abs(pair[1]))
    scaled = tuple(cell * typed / largest for cell in expected)
    gaps, expected_gaps = tuple(c - typed for c in column), tuple(e - largest for e in expected)
    return agree(gaps, expected_gaps) or agree(column, scaled)


@lru_cache(maxsize=4096)
def _numbers_read(formula: Formula) -> frozenset[str]:
    """Not a column that is only counted, since everyone's is as long."""

    def names(node: Node) -> frozenset[str]:
        if isinstance(node, Call) and node.function != "count":
            return frozenset().union(*map(names, node.arguments))
        return frozenset([node.name] if isinstance(node, Name) else [])

    return names(formula.tree)
