"""A file's bytes to rows of text, each with its line number."""

import io

import chardet

from rungwise.datasets.errors import DataError
from rungwise.datasets.limits import MAX_BYTES, TOO_LARGE
from rungwise.datasets.reading.cells import Rows
from rungwise.datasets.reading.delimited import separator_of, split
from rungwise.datasets.reading.layout import AS_IT_LOOKS, SEPARATORS, Layout
from rungwise.datasets.reading.workbooks import read_workbook
from rungwise.words import say

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
ANY_SEPARATOR = "".join(SEPARATORS.values())
SAMPLE = 30_000


def read_rows(
    content: bytes, layout: Layout = AS_IT_LOOKS, separators: str = ANY_SEPARATOR
) -> Rows:
    if len(content) > MAX_BYTES:
        raise DataError(TOO_LARGE)
    if content.startswith(WORKBOOKS):
        return read_workbook(content, layout.sheet)
    found = chardet.detect(content, include_encodings=ENCODINGS, max_bytes=MAX_BYTES)
    if found["encoding"] is None:
        raise DataError(say("This is not a table. Save it as CSV, TSV or XLSX."))
    text = io.TextIOWrapper(io.BytesIO(content), found["encoding"], "replace", newline="")
    sample = [line for line in text.read(SAMPLE).replace("\0", "").splitlines() if line.strip()]
    separator = layout.separator or separator_of(sample, separators)
    is_quoted = sum(line.startswith('"') for line in sample) * 2 > len(sample)
    text.seek(0)
    return Rows(split(text, separator), separator, quotes_first_cell=is_quoted)
