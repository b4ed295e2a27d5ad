"""A table as it was read: its head, its foot, and the rows that need a second look."""

from itertools import islice

from rungwise.datasets.reading.cases import Sorting
from rungwise.datasets.reading.layout import SEPARATOR_NAMES
from rungwise.datasets.reading.previews import Preview, ShownRow
from rungwise.datasets.reading.reasons import oddity_beside_row
from rungwise.datasets.reading.table import Table

ENDS = 6
MOST_OF_A_KIND = 20
MOST_COLUMNS = 30


def preview_of(table: Table, sorting: Sorting, asked: int = 0) -> Preview:
    """The rows worth showing. `asked` is the line that a problem is about."""
    grid, oddities = table.grid, table.source.oddities
    shown = [at for at, name in enumerate(table.names) if name][:MOST_COLUMNS]
    indexes = range(len(grid.lines))
    stated = (table.layout.keep, table.layout.drop)
    kinds = (sorting.left_out, sorting.doubts, oddities, *stated, [asked])
    lines = [line for kind in kinds for line in islice(kind, MOST_OF_A_KIND)]
    wanted = {*indexes[:ENDS], *indexes[-ENDS:], *grid.lines.searchsorted(lines).tolist()}
    rows, previous = [], -1
    for index in sorted(at for at in wanted if at in indexes):
        line, cells = int(grid.lines[index]), grid.row(index)
        rows.append(
            ShownRow(
                line,
                [cells[at][:60] for at in shown],
                skipped=index - previous - 1,
                left_out=sorting.left_out.get(line),
                is_doubtful=line in sorting.doubts and line not in sorting.left_out,
                oddity=oddity_beside_row(oddities[line]) if line in oddities else "",
            )
        )
        previous = index
    return Preview(
        headings=[table.names[at] for at in shown],
        rows=rows,
        count=len(indexes),
        count_left_out=len(sorting.left_out),
        above=[(line, " ".join(filter(None, cells))[:80]) for line, cells in table.above],
        heading_lines=[line for line, _ in table.headings],
        separator=SEPARATOR_NAMES.get(table.source.separator, ""),
        sheet=table.source.sheet,
        sheets=table.source.sheets,
    )
