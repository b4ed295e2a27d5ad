"""The points of a homework question, typed as two columns, two rows or a list of pairs.

This runs in a worker process. Rows and pairs are turned into columns, for the reader of files.
"""

import re
from typing import NamedTuple

from rungwise.datasets.errors import DataError
from rungwise.datasets.reading.cases import Sorting, sort_rows
from rungwise.datasets.reading.delimited import separator_of, split
from rungwise.datasets.reading.layout import DecimalMark, Layout
from rungwise.datasets.reading.numerals import is_numeral
from rungwise.datasets.reading.reasons import Cause, Reason
from rungwise.datasets.reading.rows import ANY_SEPARATOR
from rungwise.datasets.reading.selection import select
from rungwise.datasets.reading.table import Table, read_table
from rungwise.datasets.writing.report import row_notes
from rungwise.explore.homework import Points
from rungwise.words import say

TWO_VARIABLES = say(
    "Give two rows or two columns of numbers, with x first. If there are more, head them x and y."
)

_RULE = re.compile(r"[-:=+| \t]*")
_PAIR = re.compile(r"\(([^()]+)\)")
_PAIRS = re.compile(r"[\s{\[]*(?:\([^()]+\)(?:[\s,;.}\]]|and)*){2,}")
# Up to a colon or an equals sign, or else up to the first cell that opens as a number does.
_LABEL = re.compile(r"([^:=]*)[:=]|([^\W\d].*?)[\s,;|](?=[-+−–$£€]*[.,]?\d)")
_TOTAL = re.compile(r"(?i)\s*(?:[Σ∑]|(?:total|sum|mean|average)s?\b)")
_LIST = re.compile(r"(?:c\(|[\[{(])(.*)[\]})]")


class _Row(NamedTuple):
    name: str
    cells: list[str]


def read_points(text: str, mark: DecimalMark | None) -> Points:
    lines = [line.strip(" \t|") for line in text.splitlines() if not _RULE.fullmatch(line)]
    if _PAIRS.fullmatch(text):
        return _down([_Row("x", ["y"]), *map(_pair, _PAIR.findall(text))], mark)
    rows = list(map(_row, lines)) if len(lines) in (2, 3) else []
    if rows[2:] and sum(map(is_numeral, rows[0].cells)) < 2 < len(rows[1].cells):
        del rows[0]  # a title
    if len(rows) == 2 and _run_across(*rows):
        return _across(rows[0], rows[1], mark)
    return _from_table(read_table(text.encode("utf-8-sig"), Layout(mark=mark)))


def _row(line: str) -> _Row:
    label = _LABEL.match(line)
    name, rest = (label[1] or label[2] or "", line[label.end() :]) if label else ("", line)
    rest = rest.strip(" \t|").removesuffix(".")
    listed = _LIST.fullmatch(rest)
    return _Row(" ".join(name.strip(" \t,;|").split()), _cells(listed[1] if listed else rest))


def _cells(text: str) -> list[str]:
    """Where a space follows each separating comma, one without belongs to its number."""
    text = re.sub(r",\s+", ";", text)
    [(_, cells), *_] = split([f"{text}\n"], separator_of([text], ANY_SEPARATOR))
    return [cell.strip() for cell in cells if cell.strip()]


def _pair(text: str) -> _Row:
    first, *rest = _cells(text) or [""]
    return _Row(first, rest)


def _run_across(first: _Row, second: _Row) -> bool:
    are_numbers = all(any(map(is_numeral, each.cells)) for each in (first, second))
    return are_numbers and (bool(first.name and second.name) or len(first.cells) > 2)


def _across(first: _Row, second: _Row, mark: DecimalMark | None) -> Points:
    if len(first.cells) != len(second.cells):
        raise DataError(
            say(
                "The two rows must be equally long, but their lengths are %(one)s and %(other)s.",
                one=len(first.cells),
                other=len(second.cells),
            )
        )
    for cell in first.cells + second.cells:
        if not is_numeral(cell):
            raise DataError(say("“%(cell)s” is not a number.", cell=cell[:40]))
    pairs = [_Row(one, [other]) for one, other in zip(first.cells, second.cells, strict=True)]
    return _down([_Row(first.name or "x", [second.name or "y"]), *pairs], mark)


def _down(rows: list[_Row], mark: DecimalMark | None) -> Points:
    """The first row has the headings. All the others are points, whatever they add up to."""
    text = "\n".join("\t".join([each.name, *each.cells]) for each in rows)
    layout = Layout(separator="\t", heading=1, mark=mark, keep=tuple(range(2, len(rows) + 1)))
    try:
        return _from_table(read_table(text.encode("utf-8-sig"), layout))
    except DataError as error:  # its line would be one that they never typed
        if error.is_about_mark:
            unsure = say("Use one decimal mark throughout, and say which it is.")
            raise DataError(unsure, is_about_mark=True) from None
        raise DataError(TWO_VARIABLES) from None


def _from_table(table: Table) -> Points:
    chosen = select(table, _x_and_y(table), sorting=_without_doubts(table))
    x, y = ([f"{cell:f}" for cell in column] for column in chosen.columns)
    x_name, y_name = chosen.names if table.headings else "xy"
    return Points(x_name, y_name, x, y, row_notes(chosen))


def _without_doubts(table: Table) -> Sorting:
    """Among a few small numbers a point often looks like a total, so its label must say so."""
    sorting = sort_rows(table)
    for line in sorting.doubts:
        if any(map(_TOTAL.match, table.grid.row(int(table.grid.lines.searchsorted(line))))):
            sorting.left_out[line] = Reason(Cause.NOT_A_CASE, say("a summary of the others"))
    sorting.doubts.clear()
    return sorting


def _x_and_y(table: Table) -> list[str]:
    names = [table.names[at] for at in table.numeric]
    lettered = {
        letter: name
        for name in reversed(names)
        for letter in "xy"
        if re.fullmatch(rf"(?i){letter}_?[iᵢ]?(?: *\(.*\))?|.*\({letter}\)", name)
    }
    if len(set(lettered.values())) == 2:
        return [lettered["x"], lettered["y"]]
    if len(names) != 2:
        raise DataError(TWO_VARIABLES)
    return names
