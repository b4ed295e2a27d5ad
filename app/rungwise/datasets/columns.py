"""A chosen column as numbers: which decimal mark it has, and why it cannot be read."""

import re
from decimal import Decimal

from rungwise.datasets.errors import DataError, quoted
from rungwise.datasets.numerals import first_misfit, is_numeral, marks_shown, tidied, to_decimals
from rungwise.datasets.results import DecimalMark
from rungwise.datasets.table import Table

_DATE = re.compile(r"\d{1,4}[-/.]\w{1,3}[-/.]\d{1,4}")


def read_column(
    name: str, cells: list[str], lines: list[int], table: Table, mark: DecimalMark | None
) -> tuple[list[Decimal], DecimalMark | None]:
    """Its numbers and its decimal mark, which is unknown if the file has only whole numbers."""
    text = tidied(cells)
    marks: list[DecimalMark] = [mark] if mark else ["point", "comma"]
    misfits = {each: first_misfit(text, each) for each in marks}
    fitting = [each for each, misfit in misfits.items() if misfit is None]
    if not fitting:
        at = max(misfit or 0 for misfit in misfits.values())
        raise DataError(_not_a_number(name, cells[at], lines[at]))
    mark = fitting[0] if len(fitting) == 1 else _mark_of_file(table)
    if not mark and (doubt := re.search("[,.]", text)):
        at = text.count("\n", 0, doubt.start())
        mark = _usual_mark(table, doubt[0], cells[at], lines[at])
    numbers = to_decimals(text, mark or "point")
    if "e-2" in text:
        _check_percentages(name, cells, numbers, lines)
    return numbers, mark


def _mark_of_file(table: Table) -> DecimalMark | None:
    """In a column such as 1,500 and 2,250, the rest of the file may say what the comma is."""
    shown = marks_shown(
        cells[at] for _, cells in table.head for at in table.numeric if at < len(cells)
    )
    return shown.pop() if len(shown) == 1 and table.source.separator else None


def _usual_mark(table: Table, sign: str, cell: str, line: int) -> DecimalMark:
    """A point, unless the file may come from where decimal commas are written."""
    separator = table.source.separator
    if any(re.search("[$£₹]", each) for _, cells in table.head for each in cells):
        return "point"
    if sign == "," and separator in (",", ""):
        return "point"
    if sign == "." and separator != ";" and not re.search("(?i)€|eur", cell):
        return "point"
    raise DataError(
        f"Line {line:,} has {quoted(cell)}, and that {'comma' if sign == ',' else 'point'} could "
        "mark decimals or thousands. Say whether the decimal mark is a point or a comma."
    )


def _check_percentages(
    name: str, cells: list[str], numbers: list[Decimal], lines: list[int]
) -> None:
    """Beside 50%, a bare 60 could be 0.6 or 60. Only 0 is the same either way."""
    signed = ["%" in cell or "％" in cell for cell in cells]
    bare = next((at for at, number in enumerate(numbers) if number and not signed[at]), None)
    if bare is not None and any(signed):
        raise DataError(
            f"The column {quoted(name)} has {quoted(cells[signed.index(True)].strip())}, but line "
            f"{lines[bare]:,} has {quoted(cells[bare].strip())} without a percent sign. "
            "Put the sign on every value or on none."
        )


def _not_a_number(name: str, cell: str, line: int) -> str:
    place = f"Line {line:,} has {quoted(cell.strip())} in the column {quoted(name)}"
    if is_numeral(cell):
        return f"{place}, which does not use the same decimal mark as the rest. Use one throughout."
    if _DATE.match(cell.strip()):
        return f"{place}. To fit against time, turn the dates into a number, such as days or years."
    return (
        f"{place}, which is not a number. A line is fitted to quantities: correct it, or leave the "
        "cell empty to drop that row. To use a category with two kinds, code them as 0 and 1."
    )
