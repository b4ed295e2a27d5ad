"""Finding the table in a file's rows: its headings, its columns, and what lies above it."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice

from rungwise.datasets.errors import DataError, listed, quoted
from rungwise.datasets.limits import MAX_COLUMNS
from rungwise.datasets.reading.cells import Row, Rows
from rungwise.datasets.reading.grid import Grid
from rungwise.datasets.reading.headings import heading_rows, name_and_unit, names_from
from rungwise.datasets.reading.layout import AS_IT_LOOKS, DecimalMark, Layout
from rungwise.datasets.reading.numerals import is_missing, is_numeral, marks_shown
from rungwise.datasets.reading.rows import read_rows
from rungwise.engine.language.grammar import closest
from rungwise.words import Words, say, say_counted, series

HEAD = 60  # rows with a number in them, from which the layout is judged
MOST_ABOVE = 500
_RULE = re.compile(r"[-:=+| ]*(?:---|===|:-|-:)[-:=+| ]*")  # as under Markdown's headings
_TRANSPOSE = say(
    "This table seems to run across the page. Transpose it, so that each variable is a column: in "
    "a spreadsheet, copy it and use Paste Special, Transpose."
)


@dataclass
class Table:
    source: Rows
    layout: Layout
    above: list[Row]  # titles and notes
    headings: list[Row]
    names: list[str]  # empty where a column holds nothing
    numeric: list[int]
    grid: Grid

    @cached_property
    def mark(self) -> DecimalMark | None:
        """The decimal mark as stated, or else the only one that the first rows can be read with."""
        typed = self.grid.cells[:HEAD, self.numeric][~self.grid.stored[:HEAD, self.numeric]]
        shown = marks_shown(typed.tolist())
        return self.layout.mark or (shown.pop() if len(shown) == 1 else None)

    def column(self, wanted: str) -> int:
        """A column's place, by its exact name, or else in any case and without its unit."""
        for key in (str, _loosely, lambda name: _loosely(name_and_unit(name)[0])):
            found = [at for at, name in enumerate(self.names) if name and key(name) == key(wanted)]
            if len(found) == 1:
                return found[0]
            if found:
                raise DataError(
                    say(
                        "%(count)s columns are called %(name)s. Rename one.",
                        count=len(found),
                        name=quoted(wanted),
                    )
                )
        for _, cells in [*self.headings, *self.above[-1:]]:  # one row of several may name it
            level = list(map(_loosely, cells))
            if level.count(_loosely(wanted)) == 1 and len(level) == len(self.names):
                return level.index(_loosely(wanted))
        firsts = (next(filter(None, row), "") for row in self.grid.cells[:HEAD].tolist())
        starts = (_loosely(name_and_unit(first)[0]) for first in firsts)
        if len(self.numeric) > 2 and _loosely(name_and_unit(wanted)[0]) in starts:
            fault = say("%(name)s is a row, not a column.", name=quoted(wanted))
            raise DataError(series([fault, _TRANSPOSE]))
        raise DataError(_no_such_column(wanted, list(filter(None, self.names))))


def _no_such_column(wanted: str, names: list[str]) -> Words:
    if meant := closest(wanted, names):
        return say(
            "There is no column %(name)s; did you mean “%(meant)s”?",
            name=quoted(wanted),
            meant=meant,
        )
    return say(
        "There is no column %(name)s. The columns are %(names)s.",
        name=quoted(wanted),
        names=listed([*map(quoted, names[:20])]),
    )


def read_table(content: bytes, layout: Layout = AS_IT_LOOKS) -> Table:
    source = read_rows(content, layout)
    raw = _head(source, layout.heading or 0)
    head = [(line, _as_heading(cells, source.separator)) for line, cells in raw]
    # Comments are prose, whatever numbers are in them, though the last may name the columns.
    comments = next((at for at, (_, cells) in enumerate(raw) if not _is_comment(cells)), 0)
    numeric = _numeric_columns([cells for _, cells in head[comments:]])
    place = _place_of_headings(head, comments, numeric, layout.heading)
    header, cases = names_from([cells for _, cells in head[place]]), head[place.stop :]
    if not header and layout.heading is None and _runs_across(cases, numeric):
        raise DataError(_TRANSPOSE)
    names = _names(header, cases, source)
    grid = Grid(chain(raw[place.stop :], source.rows), len(names), bool(source.sheet))
    numeric = grid.numeric_columns()
    names = [name or (f"column {at + 1}" * grid.is_used(at)) for at, name in enumerate(names)]
    return Table(source, layout, head[: place.start], head[place], names, numeric, grid)


def _head(source: Rows, heading: int) -> list[Row]:
    head: list[Row] = []
    counted = 0
    for line, cells in islice((row for row in source.rows if _has_content(row[1])), MOST_ABOVE):
        if len(cells) > MAX_COLUMNS:
            raise DataError(
                say(
                    "The table has over %(most)s columns. Keep only those you need.",
                    most=f"{MAX_COLUMNS:,}",
                )
            )
        head.append((line, cells))
        counted += line > heading and not _is_comment(cells) and any(map(is_numeral, cells))
        if counted == HEAD:
            break
    if not head:
        raise DataError(say("There is no data here. A table needs a row for each case."))
    return head


def _place_of_headings(
    head: list[Row], comments: int, numeric: list[int], stated: int | None
) -> slice:
    lines = [line for line, _ in head]
    if stated == 0:
        return slice(comments, comments)
    if stated is not None:
        if stated not in lines:
            raise DataError(
                say(
                    "Line %(line)s is empty or too far down to hold the headings.",
                    line=f"{stated:,}",
                )
            )
        found = heading_rows(head, numeric, lines.index(stated))
        return slice(found.start, found.stop)
    found = heading_rows(head[comments:], numeric)
    if len(found) == 1 and len(head[comments + found.start][1]) == 1 < len(numeric):
        return slice(comments + found.stop, comments + found.stop)  # it is only a title
    if not found and comments and len(head[comments - 1][1]) == len(head[comments][1]):
        return slice(comments - 1, comments)
    if not found and _lacks_corner([cells for _, cells in head[comments:]]):
        return slice(comments, comments + 1)
    return slice(comments + found.start, comments + found.stop)


def _lacks_corner(rows: list[list[str]]) -> bool:
    """Whether the first row alone has no name, which makes it headings even if it is numbers."""
    first, *rest = rows
    is_short = all(len(cells) == len(first) + 1 for cells in rest)
    return (
        len(rest) > 2 and len(first) > 2 and (is_short or not first[0]) and all(c[0] for c in rest)
    )


def _has_content(cells: list[str]) -> bool:
    text = "".join(cells).strip()
    is_rule = _RULE.fullmatch(text[:200]) and any(len(cell.strip()) > 2 for cell in cells)
    return bool(text) and not is_rule


def _is_comment(cells: list[str]) -> bool:
    """Whether a row opens with `#`, other than to head serial numbers or be one, as `#1` is."""
    return bool(re.match(r"#(?![\dA-Z/]+[!?]?$)", cells[0]))


def _as_heading(cells: list[str], separator: str) -> list[str]:
    cells = [" ".join(cell.split()) for cell in cells]
    return cells[1:] if separator == " " and cells[0] == "#" else cells


def _runs_across(rows: list[Row], numeric: list[int]) -> bool:
    """Whether these are two or three named rows, with more numbers along them than down."""
    return 1 < len(rows) < min(4, len(numeric)) and all(
        not is_numeral(next(filter(None, cells), "")) for _, cells in rows
    )


def _numeric_columns(rows: list[list[str]]) -> list[int]:
    """The columns that are mostly numbers, judged by the rows that have any."""
    numbers, words = Counter[int](), Counter[int]()
    for cells in rows:
        kinds = {at: is_numeral(cell) for at, cell in enumerate(cells) if not is_missing(cell)}
        if any(kinds.values()):
            for at, numeral in kinds.items():
                (numbers if numeral else words)[at] += 1
    most = max(numbers.values(), default=0)
    least = max(min(most, 2), most / 2)  # a few may be the year in a title, or working at the side
    return sorted(at for at in numbers if numbers[at] >= max(words[at], least))


def _names(header: list[str], rows: list[Row], source: Rows) -> list[str]:
    rows = [row for row in rows if any(map(is_numeral, row[1]))] or rows
    usual = Counter(len(cells) for _, cells in rows).most_common(1)[0][0] if rows else 0
    if not header:
        return [""] * usual
    if source.separator == " " and rows and len(header) > max(len(cells) for _, cells in rows):
        raise DataError(
            say_counted(
                "The headings are %(words)s words, but the rows have %(count)s value. Where "
                "spaces separate the columns, put quotation marks round a heading of several "
                "words.",
                "The headings are %(words)s words, but the rows have %(count)s values. Where "
                "spaces separate the columns, put quotation marks round a heading of several "
                "words.",
                usual,
                words=len(header),
            )
        )
    longer = [(line, cells) for line, cells in rows if any(cells[len(header) :])]
    if usual <= len(header) or len(longer) * 2 <= len(rows):
        return header
    if usual == len(header) + 1 and _are_row_names([cells[0] for _, cells in longer], source):
        return ["", *header]
    raise DataError(too_many_cells(longer[0][0], len(longer[0][1]), len(header)))


def _are_row_names(cells: list[str], source: Rows) -> bool:
    """Whether extra cells are R's row names. Between commas they are more often half a decimal."""
    are_names = source.separator != "," and all(c.isdigit() or not is_numeral(c) for c in cells)
    return (are_names or source.quotes_first_cell) and len(set(cells)) == len(cells)


def too_many_cells(line: int, cells: int, columns: int) -> Words:
    return say_counted(
        "Line %(line)s has %(cells)s cells, but the table has %(count)s column. Give every column "
        "a heading, and put quotation marks round any value that holds the separator.",
        "Line %(line)s has %(cells)s cells, but the table has %(count)s columns. Give every "
        "column a heading, and put quotation marks round any value that holds the separator.",
        columns,
        line=f"{line:,}",
        cells=cells,
    )


def _loosely(name: str) -> str:
    name = unicodedata.normalize("NFKC", name).casefold()
    return " ".join(name.replace("_", " ").lstrip("#").split())
