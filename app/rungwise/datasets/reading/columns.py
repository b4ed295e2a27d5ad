"""A chosen column as numbers or as kinds: what is blank in it, and why it cannot be read."""

import re
from decimal import Decimal

import numpy as np
from numpy.typing import NDArray

from rungwise.datasets.errors import DataError, RowError, quoted
from rungwise.datasets.reading.layout import DecimalMark
from rungwise.datasets.reading.numerals import (
    first_misfit,
    is_missing,
    is_numeral,
    tidied,
    to_decimals,
)
from rungwise.datasets.reading.reasons import MISSING, Cause, Reason
from rungwise.datasets.reading.table import HEAD, Table
from rungwise.words import Words, say, series

Used = NDArray[np.bool_]

_DATE = re.compile(r"\d{1,4}[-/.]\w{1,3}[-/.]\d{1,4}")
_ERROR = re.compile(r"#(?:[A-ZÀ-Ý/0]+[!?]|N/A|NV)")  # as a spreadsheet writes one


def blanks_in(table: Table, at: int, used: Used) -> dict[int, Reason]:
    """The rows that have no value here, by index, each with why it is left out."""
    cells = table.grid.cells[:, at]
    is_numeric = at in table.numeric
    if table.source.sheet:
        for index in np.flatnonzero(used & np.strings.startswith(cells, "="))[:1].tolist():
            line = int(table.grid.lines[index])
            raise RowError(
                line,
                say(
                    "Line %(line)s has a formula with no stored value, %(cell)s. Open the "
                    "workbook in a spreadsheet and save it again.",
                    line=f"{line:,}",
                    cell=quoted(cells[index]),
                ),
            )
    words = table.grid.words(at)
    reasons = {word: _why_blank(word, is_numeric) for word in set(words.values())}
    return {index: why for index, word in words.items() if (why := reasons[word]) and used[index]}


def _why_blank(cell: str, is_numeric: bool) -> Reason | None:
    if _ERROR.fullmatch(cell):
        return Reason(Cause.ERROR, cell)
    is_a_kind = not is_numeric and cell.lower() == "none"  # as a treatment may be
    return MISSING if is_missing(cell) and not is_a_kind else None


def read_kinds(table: Table, at: int, used: Used) -> list[str]:
    cells: list[str] = table.grid.cells[used, at].tolist()
    if all(map(_DATE.match, cells[:HEAD])):
        line = int(table.grid.lines[used][0])
        raise DataError(_not_a_number(table.names[at], cells[0], line))
    return cells


def read_column(table: Table, at: int, used: Used) -> tuple[list[Decimal], DecimalMark | None]:
    """A column's numbers and decimal mark, which is unknown if the file has only whole numbers."""
    cells, stored = table.grid.cells[used, at], table.grid.stored[used, at]
    lines = table.grid.lines[used][~stored].tolist()
    if not stored.any():
        return _read_typed(table, table.names[at], cells.tolist(), lines)
    # A workbook's own numbers are never read by a decimal mark: only the text among them is.
    numbers, mark = np.empty(len(cells), object), None
    numbers[stored] = list(map(Decimal, cells[stored].tolist()))
    if lines:
        numbers[~stored], mark = _read_typed(table, table.names[at], cells[~stored].tolist(), lines)
    return numbers.tolist(), mark


def _read_typed(
    table: Table, name: str, cells: list[str], lines: list[int]
) -> tuple[list[Decimal], DecimalMark | None]:
    text, stated = tidied(cells), table.layout.mark
    marks: list[DecimalMark] = [stated] if stated else ["point", "comma"]
    misfits = {each: first_misfit(text, each) for each in marks}
    fitting = [each for each, misfit in misfits.items() if misfit is None]
    if not fitting:
        at = max(misfit or 0 for misfit in misfits.values())
        fault = _not_a_number(name, cells[at], lines[at])
        raise RowError(lines[at], fault, is_about_mark=is_numeral(cells[at]))
    mark = fitting[0] if len(fitting) == 1 else table.mark
    if not mark and (doubt := re.search("[,.]", text)):
        at = text.count("\n", 0, doubt.start())
        mark = _usual_mark(table, text, doubt[0], cells[at], lines[at])
    numbers = to_decimals(text, mark or "point")
    if "e-2" in text:
        _check_percentages(name, cells, numbers, lines)
    return numbers, mark


def _usual_mark(table: Table, text: str, sign: str, cell: str, line: int) -> DecimalMark:
    """The decimal mark to assume: a point, unless the file may be from where commas are used."""
    separator = table.source.separator
    if re.search("[$£₹]", "".join(table.grid.cells[:HEAD].ravel().tolist())):
        return "point"
    if sign == "," and separator == ",":
        return "point"
    has_hundreds = separator != "," and re.search(r"(?m)^[0-9]{3}$", text)  # 950 beside 1.200
    if sign == "." and separator != ";" and not has_hundreds and not re.search("(?i)€|eur", cell):
        return "point"
    place = {"line": f"{line:,}", "cell": quoted(cell)}
    doubt = (
        say("Line %(line)s has %(cell)s, and that comma could mark decimals or thousands.", **place)
        if sign == ","
        else say(
            "Line %(line)s has %(cell)s, and that point could mark decimals or thousands.", **place
        )
    )
    question = say("Say whether the decimal mark is a point or a comma.")
    raise DataError(series([doubt, question]), is_about_mark=True)


def _check_percentages(
    name: str, cells: list[str], numbers: list[Decimal], lines: list[int]
) -> None:
    """Refuses a bare 60 beside 50%, since it could be 0.6 or 60. Only 0 is the same either way."""
    signed = ["%" in cell or "％" in cell for cell in cells]
    bare = next((at for at, number in enumerate(numbers) if number and not signed[at]), None)
    if bare is not None and any(signed):
        raise DataError(
            say(
                "The column %(name)s has %(signed)s, but line %(line)s has %(bare)s without a "
                "percent sign. Put the sign on every value or on none.",
                name=quoted(name),
                signed=quoted(cells[signed.index(True)].strip()),
                line=f"{lines[bare]:,}",
                bare=quoted(cells[bare].strip()),
            )
        )


def _not_a_number(name: str, cell: str, line: int) -> Words:
    place = {"line": f"{line:,}", "cell": quoted(cell.strip()), "name": quoted(name)}
    if is_numeral(cell):
        return say(
            "Line %(line)s has %(cell)s in the column %(name)s, which does not use the same "
            "decimal mark as the rest. Use one throughout.",
            **place,
        )
    if _DATE.match(cell.strip()):
        return say(
            "Line %(line)s has %(cell)s in the column %(name)s. To fit against time, turn the "
            "dates into a number, such as days or years.",
            **place,
        )
    return say(
        "Line %(line)s has %(cell)s in the column %(name)s, which is not a number. Correct it, or "
        "leave that row out.",
        **place,
    )
