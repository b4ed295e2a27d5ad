"""A file's bytes to rows of text, each with its line number."""

import io
import zipfile
from collections.abc import Iterator
from typing import Any, NamedTuple

import chardet
from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from rungwise.datasets.delimited import separator_of, split
from rungwise.datasets.errors import DataError, listed, quoted
from rungwise.datasets.limits import MAX_BYTES, MAX_UNPACKED, TOO_LARGE

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
SAMPLE = 6000


class Rows(NamedTuple):
    rows: Iterator[tuple[int, list[str]]]
    separator: str = ""  # none in a workbook
    sheet: str = ""
    sheets: tuple[str, ...] = ()


def read_rows(content: bytes, sheet: str = "", separators: str = ",;\t| ") -> Rows:
    if len(content) > MAX_BYTES:
        raise DataError(TOO_LARGE)
    if content.startswith(WORKBOOKS):
        return _from_workbook(content, sheet)
    return _from_text(content, separators)


def _from_text(content: bytes, separators: str) -> Rows:
    found = chardet.detect(content, include_encodings=ENCODINGS, max_bytes=MAX_BYTES)
    if found["encoding"] is None:
        raise DataError("This is not a table. Save it as CSV, TSV or XLSX.")
    text = io.TextIOWrapper(io.BytesIO(content), found["encoding"], "replace", newline="")
    separator = separator_of(text.read(SAMPLE), separators)
    text.seek(0)
    return Rows(split(text, separator), separator)


def _from_workbook(content: bytes, wanted: str) -> Rows:
    """The sheet that was asked for, or else the first visible one that has numbers on it."""
    try:
        if zipfile.is_zipfile(io.BytesIO(content)):
            parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
            if sum(part.file_size for part in parts) > MAX_UNPACKED:
                raise DataError("This workbook is too large once unpacked. Save one sheet as CSV.")
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = _sheets_to_try(book, wanted)
        for name in names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            rows = sheet.to_python()
            if sum(any(isinstance(cell, int | float) for cell in row) for row in rows[:60]) > 1:
                break
        else:
            sheet = book.get_sheet_by_name(name := names[0], load_merged_cells=False)
            rows = sheet.to_python()
    except (CalamineError, zipfile.BadZipFile):
        message = "This workbook cannot be opened. If it has a password, save a copy without one."
        raise DataError(message) from None
    first = sheet.start[0] + 1 if sheet.start else 1
    texts = ([_as_text(cell) for cell in row] for row in rows)
    return Rows(enumerate(texts, first), "", name, tuple(book.sheet_names))


def _sheets_to_try(book: CalamineWorkbook, wanted: str) -> list[str]:
    if not wanted:
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        names = shown or book.sheet_names
    else:
        names = [name for name in book.sheet_names if name.casefold() == wanted.casefold()]
    if not names:
        others = listed([quoted(name) for name in book.sheet_names])
        raise DataError(f"There is no sheet {quoted(wanted)}. The sheets are {others}.")
    return names


def _as_text(cell: Any) -> str:
    return repr(cell).removesuffix(".0") if type(cell) is float else str(cell)
