"""Which of a table's first rows hold its headings, and the name that they give each column."""

import re

from rungwise.datasets.reading.cells import Row
from rungwise.datasets.reading.numerals import is_missing, is_numeral

UNIT = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]$")
_ONE_UNIT = (
    r"(?:[kcmµμn]?(?:m|g|s|l|L|N|J|W|V|A|Pa|Hz|mol|Ω)|K|kWh|in|ft|mi|lbs?|oz|h|mph|mpg|bpm|[%$£€₹]"
    r"|°[CF]?|Rs|USD|EUR|GBP|INR|(?:sec|second|min|minute|hr|hour|day|week|month|yr|year|mark"
    r"|point|metre|meter|gram|litre|liter|mile|degree|dollar|euro|rupee)s?|inches)(?:[²³]|\^?[23])?"
)
_BARE_UNIT = re.compile(rf"{_ONE_UNIT}(?:/{_ONE_UNIT})?")
_NO_NAME = re.compile(r"[-–—]+|<\w+>")  # no unit, or the type under a tibble's heading
_YEAR = re.compile(r"(?:19|20)\d\d")
DEEPEST = 4


def heading_rows(head: list[Row], numeric: list[int], stated: int | None = None) -> range:
    """The fullest row of words above the numbers, with the rows next to it that belong to it.

    `stated` is the index of the top one, if the user has named it.
    """
    rows = [cells for _, cells in head]
    if not numeric:
        fills = [sum(map(bool, cells)) for cells in rows]
        top = fills.index(max(fills)) if stated is None else stated
        return range(top, top + 1)
    words, numbers = ([_count(row, numeric, kind) for row in rows] for kind in (False, True))
    data = numbers.index(max(numbers))
    top = max(range(data), key=lambda at: (words[at], at), default=0) if stated is None else stated
    if stated is None:
        named = words[top] if top < data else 0
        if named < numbers[data] and _are_years(rows[data:], numeric):
            return range(data, data + 1)
        if not named:
            return range(0)
    end = top + 1
    while end < min(data, top + DEEPEST) and not numbers[end] and _qualifies(rows[end], numeric):
        end += 1
    while stated is None and top and end - top < DEEPEST and head[top - 1][0] + 1 == head[top][0]:
        tells_apart = _distinct(rows[top - 1 : end], numeric) > _distinct(rows[top:end], numeric)
        are_units = _are_units(rows[top]) and words[top - 1] == words[top]
        if not (are_units or (tells_apart and _qualifies(rows[top - 1], numeric))):
            break
        top -= 1
    return range(top, end)


def names_from(rows: list[list[str]]) -> list[str]:
    """Headings several rows deep, read downwards. An upper one spans the blanks to its right."""
    width = max(map(len, rows), default=0)
    levels = [cells + [""] * (width - len(cells)) for cells in rows]
    for at, level in enumerate(levels):
        if at:
            levels[at] = level = ["" if _NO_NAME.fullmatch(cell) else cell for cell in level]
        if at and _are_units(level):
            levels[at] = [f"({unit})" if _BARE_UNIT.fullmatch(unit) else unit for unit in level]
        elif at + 1 < len(levels):
            for place in range(1, width):
                level[place] = level[place] or (level[place - 1] if levels[at + 1][place] else "")
    return [" ".join(dict.fromkeys(filter(None, parts))) for parts in zip(*levels, strict=True)]


def name_and_unit(heading: str) -> tuple[str, str]:
    found = UNIT.search(heading)
    return (heading[: found.start()], found[1]) if found and found.start() else (heading, "")


def _count(cells: list[str], numeric: list[int], numeral: bool) -> int:
    filled = [cells[at] for at in numeric if at < len(cells) and not is_missing(cells[at])]
    return sum(is_numeral(cell) == numeral and not UNIT.fullmatch(cell) for cell in filled)


def _distinct(rows: list[list[str]], numeric: list[int]) -> int:
    """How many different names these rows would give the numeric columns."""
    return len({name for at, name in enumerate(names_from(rows)) if name and at in numeric})


def _qualifies(cells: list[str], numeric: list[int]) -> bool:
    """Whether a row adds to the headings. A lone cell on the left names a title or a section."""
    return any(cells[at] for at in numeric if at < len(cells)) and (
        any(cells[1:]) or _are_units(cells)
    )


def _are_units(cells: list[str]) -> bool:
    return all(UNIT.fullmatch(cell) or _BARE_UNIT.fullmatch(cell) for cell in filter(None, cells))


def _are_years(rows: list[list[str]], numeric: list[int]) -> bool:
    """Whether the first row has only years, each a different one, above values that are not."""
    first, *rest = [[cells[at] for at in numeric if at < len(cells)] for cells in rows]
    below = [bool(_YEAR.fullmatch(cell)) for cells in rest for cell in cells]
    distinct = len(set(first)) == len(first) > 1
    return distinct and all(map(_YEAR.fullmatch, first)) and sum(below) * 2 < len(below)
