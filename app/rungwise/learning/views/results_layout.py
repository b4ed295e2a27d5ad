"""A part that asks only for results, with its optional working set apart from them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rungwise.engine.worksheet import split_field
from rungwise.parts.layout import Lines, Slot, Table


@dataclass
class ResultsLayout:
    results: list[Table | Lines] = field(default_factory=list)
    working: list[Table | Lines] = field(default_factory=list)
    totals: list[str] = field(default_factory=list)  # results that are sums of optional columns

    def is_begun_in(self, texts: Mapping[str, str]) -> bool:
        """Whether any of the working has been filled in."""
        steps = {step for block in self.working for step in block.steps} - set(self.totals)
        return any(text and split_field(name)[0] in steps for name, text in texts.items())


def results_apart(blocks: list[Table | Lines]) -> ResultsLayout:
    layout = ResultsLayout()
    for block in blocks:
        if isinstance(block, Lines):
            for slot in block.slots:
                _add_line(layout.working if slot.optional else layout.results, slot)
        elif any(each.role == "asked" and not each.slot.optional for each in block.columns):
            layout.results.append(block)
        else:
            layout.working.append(block)
            for total in [each.total for each in block.columns]:
                if total and not total.optional:
                    layout.totals.append(total.name)
                    _add_line(layout.results, total)
    return layout


def _add_line(blocks: list[Table | Lines], slot: Slot) -> None:
    if blocks and isinstance(blocks[-1], Lines):
        blocks[-1].slots.append(slot)
    else:
        blocks.append(Lines([slot]))
