"""Which of a table's first rows holds its headings, and which their units."""

import re

from rungwise.datasets.numerals import is_missing, is_numeral

UNIT = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]$")
_ONE_UNIT = (
    r"(?:[kcmµμn]?(?:m|g|s|l|L|N|J|W|V|A|Pa|Hz|mol|Ω)|K|kWh|in|ft|mi|lbs?|oz|h|mph|mpg|bpm|[%$£€₹]"
    r"|°[CF]?|Rs|USD|EUR|GBP|INR|(?:sec|second|min|minute|hr|hour|day|week|month|yr|year|mark"
    r"|point|metre|meter|gram|litre|liter|mile|degree|dollar|euro|rupee)s?|inches)(?:[²³]|\^?[23])?"
)
_BARE_UNIT = re.compile(rf"{_ONE_UNIT}(?:/{_ONE_UNIT})?")
_YEAR = re.compile(r"(?:19|20)\d\d")


def header_row(rows: list[list[str]], numeric: list[int]) -> int:
    """The fullest row of words above the first full row of numbers, the nearer the better."""
    if not numeric:
        return max(range(len(rows)), key=lambda at: sum(map(bool, rows[at])))

    def count(cells: list[str], numeral: bool) -> int:
        filled = [cells[at] for at in numeric if at < len(cells) and not is_missing(cells[at])]
        return sum(is_numeral(cell) == numeral and not UNIT.fullmatch(cell) for cell in filled)

    data = max(range(len(rows)), key=lambda at: count(rows[at], True))
    words = max(
        (at for at in range(data) if count(rows[at], False)),
        key=lambda at: (count(rows[at], False), at),
        default=-1,
    )
    named = count(rows[words], False) if words >= 0 else 0
    if named < count(rows[data], True) and _are_years(rows[data:], numeric):
        return data
    # Words such as cm and kg are headings only if there are no others just above them.
    if words > 0 and are_units(rows[words]) and count(rows[words - 1], False) == named:
        return words - 1
    return words


def are_units(cells: list[str]) -> bool:
    return all(UNIT.fullmatch(cell) or _BARE_UNIT.fullmatch(cell) for cell in filter(None, cells))


def with_units(header: list[str], units: list[str]) -> list[str]:
    units = [f"({unit})" if _BARE_UNIT.fullmatch(unit) else unit for unit in units]
    padded = units + [""] * len(header)
    return [f"{name} {unit}".strip() for name, unit in zip(header, padded, strict=False)]


def _are_years(rows: list[list[str]], numeric: list[int]) -> bool:
    """Whether the first row has only years, each a different one, above values that are not."""
    first, *rest = [[cells[at] for at in numeric if at < len(cells)] for cells in rows]
    below = [bool(_YEAR.fullmatch(cell)) for cells in rest for cell in cells]
    distinct = len(set(first)) == len(first) > 1
    return distinct and all(map(_YEAR.fullmatch, first)) and sum(below) * 2 < len(below)
