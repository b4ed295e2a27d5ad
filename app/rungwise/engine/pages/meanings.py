"""Choosing what each name means, since `b` is a slope in one book and an intercept in another.

The reading that leaves the fewest wrong lines wins, and then the one whose first comes latest.
"""

from collections.abc import Iterator, Mapping
from itertools import combinations, product

from rungwise.engine.language.spans import Span
from rungwise.engine.language.values import is_number
from rungwise.engine.marking.verdicts import Verdict
from rungwise.engine.pages.judging.judge import Judge
from rungwise.engine.pages.judging.ledger import Ledger
from rungwise.engine.pages.judging.sides import Side, meet
from rungwise.engine.pages.reading.lexicon import Lexicon
from rungwise.engine.pages.reading.page import Chain, Page
from rungwise.engine.pages.scene import Scene

MOST_TRIES = 12
MOST_EFFORT = 2500  # in operations, of which marking one piece takes about ten

Reading = dict[str, str]


def best_judged(scene: Scene, page: Page) -> Judge:
    """A name whose value fits just one of its meanings is settled. The rest are searched."""
    meanings = _meanings(scene, page)
    options = {name: each for name, each in meanings.items() if each[1:]}
    settled = _settled(scene, page, options)
    best = Judge(scene, page, _likeliest(meanings, settled, scene.world.lexicon))
    best.go_down()
    tried, effort = [best.symbols.reading], _effort(best)
    while best.ledger.slips:
        is_lone = len(best.ledger.slips) == 1
        free = [
            name for name in best.suspects if name in options and not (is_lone and name in settled)
        ]
        for reading in _changes(best.symbols.reading, free, options):
            if len(tried) > MOST_TRIES or effort > MOST_EFFORT:
                return best
            if reading not in tried:
                tried.append(reading)
                other = Judge(scene, page, reading)
                is_whole = other.go_down(len(best.ledger.slips))
                effort += _effort(other)
                if is_whole and _badness(other) < _badness(best):
                    best = other
                    break
        else:
            break
    return best


def _effort(judge: Judge) -> int:
    return judge.ledger.effort + 10 * len(judge.marks)


def _meanings(scene: Scene, page: Page) -> dict[str, list[str]]:
    """Of each name on the page, without any that are one quantity twice."""
    world, options = scene.world, {}
    for chain in [each for each in page.blocks if isinstance(each, Chain) and each.links[1:]]:
        for token in [t for link in chain.links if link.piece for t in link.piece.names.values()]:
            meanings = world.lexicon.meanings(token.text)
            if meanings and token.text not in options:
                distinct = {world.named(each).key: each for each in reversed(meanings)}.values()
                options[token.text] = [each for each in meanings if each in distinct]
    return options


def _settled(scene: Scene, page: Page, options: Mapping[str, list[str]]) -> Reading:
    ledger, world, settled = Ledger(scene), scene.world, Reading()
    for chain in [each for each in page.blocks if isinstance(each, Chain)]:
        label, last = chain.links[0].piece, chain.links[-1].piece
        if not label or not last or last.names:
            continue
        meanings = {t.text: world.lexicon.meanings(t.text) for t in label.names.values()}
        open_names = [name for name in meanings if name in options and name not in settled]
        if len(open_names) != 1 or not all(meanings.values()):
            continue
        [name], value = open_names, Side(last, {}, ledger).value
        if is_number(value):
            names = {
                each: world.named(settled.get(each) or found[0]) for each, found in meanings.items()
            }
            near = Span(value - abs(value) / 100, value + abs(value) / 100)
            truths = {
                m: Side(label, names | {name: world.named(m)}, ledger).value for m in options[name]
            }
            fits = [
                each for each, truth in truths.items() if is_number(truth) and meet(truth, near)
            ]
            settled |= {name: fits[0]} if len(fits) == 1 else {}
    return settled


def _likeliest(options: Mapping[str, list[str]], settled: Reading, lexicon: Lexicon) -> Reading:
    """Two symbols on one page are seldom the same thing, though columns such as y and Y are."""
    reading = dict(settled)
    for name, meanings in sorted(options.items(), key=lambda each: len(each[1])):
        taken = {meaning for other, meaning in reading.items() if other.lower() != name.lower()}
        taken = set() if lexicon.is_column(name) else taken
        reading.setdefault(name, next((e for e in meanings if e not in taken), meanings[0]))
    return {name: meaning for name, meaning in reading.items() if options[name][1:]}


def _changes(
    reading: Mapping[str, str], names: list[str], options: Mapping[str, list[str]]
) -> Iterator[Reading]:
    """Of one name, and then of two, as when `a` and `b` change places."""
    others = {name: [each for each in options[name] if each != reading[name]] for name in names}
    for one, two in combinations(names, 2):
        if reading[one] in others[two] and reading[two] in others[one]:
            yield {**reading, one: reading[two], two: reading[one]}
    for group in [*combinations(names, 1), *combinations(names, 2)]:
        for meanings in product(*[others[name] for name in group]):
            yield {**reading, **dict(zip(group, meanings, strict=True))}


def _badness(judge: Judge) -> tuple[int, ...]:
    """A reading gains nothing by leaving a line unchecked. In a tie, a named mistake decides."""
    slips, marks = judge.ledger.slips, judge.marks
    checked = {each.link.line for each in marks if each.about}
    unnamed = sum(each.mark.verdict is Verdict.WRONG and not each.mark.mistakes for each in marks)
    first = min(slips, default=judge.page.length)
    return len(slips) - len(checked), -len(checked), -first, unnamed
