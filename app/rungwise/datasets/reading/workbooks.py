"""A workbook's sheet to rows of text."""

import io
import zipfile
from collections.abc import Iterator
from typing import Any

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    SheetVisibleEnum,
)

from rungwise.datasets.errors import DataError, listed, quoted
from rungwise.datasets.limits import MAX_UNPACKED
from rungwise.datasets.reading.cells import Faulty, Oddity, Row, Rows, Stored
from rungwise.datasets.reading.sheet_markup import Markup, markup_of
from rungwise.words import say

MOST_CELLS = 30_000_000


def read_workbook(content: bytes, wanted: str) -> Rows:
    """The sheet that was asked for, or else the first visible one that has numbers on it."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(content)) if content.startswith(b"PK") else None
        if archive and sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise DataError(say("This workbook is too large once unpacked. Save one sheet as CSV."))
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = _sheets_to_try(book, wanted)
        sheets = (_sheet(book, name) for name in names)
        sheet = next(filter(_has_numbers, sheets), None) or _sheet(book, names[0])
        markup = markup_of(archive, sheet.name) if archive else Markup()
    except (CalamineError, zipfile.BadZipFile):
        raise DataError(
            say("This workbook cannot be opened. If it has a password, save a copy without one.")
        ) from None
    if sheet.total_height * sheet.total_width > MOST_CELLS:
        raise DataError(
            say("This sheet spans too many cells. Copy the table to a sheet of its own.")
        )
    cells: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    oddities = dict.fromkeys(_fill_merged(sheet, cells), Oddity.MERGED)
    oddities |= dict.fromkeys(markup.hidden, Oddity.HIDDEN)
    rows = _rows(cells, markup, sheet.start[1] if sheet.start else 0)
    return Rows(rows, "", sheet.name, tuple(book.sheet_names), oddities)


def _sheets_to_try(book: CalamineWorkbook, wanted: str) -> list[str]:
    if not wanted:
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        names = shown or book.sheet_names
    else:
        names = [name for name in book.sheet_names if name.casefold() == wanted.casefold()]
    if not names:
        others = listed([quoted(name) for name in book.sheet_names])
        raise DataError(
            say(
                "There is no sheet %(name)s. The sheets are %(others)s.",
                name=quoted(wanted),
                others=others,
            )
        )
    return names


def _sheet(book: CalamineWorkbook, name: str) -> CalamineSheet:
    try:
        return book.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:
        return book.get_sheet_by_name(name, load_merged_cells=False)


def _has_numbers(sheet: CalamineSheet) -> bool:
    rows = sheet.to_python(nrows=60)
    return sum(any(isinstance(cell, int | float) for cell in row) for row in rows) > 1


def _fill_merged(sheet: CalamineSheet, cells: list[list[Any]]) -> list[int]:
    """Copies each merged cell down, and returns the lines that have one."""
    try:
        ranges = sheet.merged_cell_ranges
    except MergedCellsNotSupported:
        return []
    lines = []
    for (top, left), (bottom, _) in ranges:
        for line, row in enumerate(cells[top : bottom + 1], top + 1):
            if left < len(row):
                row[left] = cells[top][left]
                lines.append(line)
        if len(lines) > MOST_CELLS:
            raise DataError(say("This sheet has too many merged cells. Save it as CSV."))
    return lines


def _rows(cells: list[list[Any]], markup: Markup, margin: int) -> Iterator[Row]:
    for line, row in enumerate(cells, 1):
        texts = list(map(_as_text, row))
        for at, formula in markup.unsaved.get(line, ()):
            texts += [""] * (at + 1 - len(texts))
            texts[at] = Faulty(f"={formula}")
        for at, width in markup.padded.get(line, ()):
            if at < len(texts) and isinstance(number := texts[at], Stored):
                number.width = width
        yield line, texts[margin:]


def _as_text(cell: Any) -> str:
    if type(cell) in (float, int):
        return Stored(repr(cell).removesuffix(".0"))
    return Faulty(cell.value) if isinstance(cell, CellError) else str(cell)
