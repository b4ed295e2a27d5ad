"""What an XLSX sheet records and calamine does not report: hidden rows, formats, bare formulas.

The sheet is searched, not parsed: a second parse would take ten times as long as the first.
"""

import html
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree import ElementTree
from zipfile import ZipFile

_HIDDEN = re.compile(rb'<row (?=[^>]*\bhidden="(?:1|true)")[^>]*?\br="(\d{1,7})"')
_CELL = rb'<c (?=[^>]*?\br="([A-Z]{1,3})(\d{1,7})")'
_UNSAVED = re.compile(_CELL + rb"[^>]*><f[^>]*?(?:/>|>([^<]*)</f>)(?:<v ?/>|<v></v>)?</c>")


@dataclass
class Markup:
    """A sheet's hidden rows and special cells, by line. A cell comes with its column's index."""

    hidden: list[int] = field(default_factory=list)
    unsaved: dict[int, list[tuple[int, str]]] = field(default_factory=lambda: defaultdict(list))
    padded: dict[int, list[tuple[int, int]]] = field(default_factory=lambda: defaultdict(list))


def markup_of(archive: ZipFile, sheet: str) -> Markup:
    found = Markup()
    try:
        text, widths = archive.read(_path_of(archive, sheet)), dict(_padding_styles(archive))
    except (KeyError, ElementTree.ParseError):  # not XLSX, but ODS or XLSB
        return found
    if b' hidden="' in text:
        found.hidden = list(map(int, _HIDDEN.findall(text)))
    for cell in _UNSAVED.finditer(text) if b"<f" in text else ():
        if b't="str"' not in cell[0]:  # which is a formula whose value is empty text
            formula = html.unescape((cell[3] or b"").decode(errors="replace"))
            found.unsaved[int(cell[2])].append((_column(cell[1]), formula))
    for cell in re.finditer(_CELL + rb'[^>]*?\bs="(\d{1,7})"', text) if widths else ():
        if width := widths.get(int(cell[3])):
            found.padded[int(cell[2])].append((_column(cell[1]), width))
    return found


def _path_of(archive: ZipFile, sheet: str) -> str:
    sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    ids = {s.get("name"): v for s in sheets for k, v in s.items() if k.endswith("}id")}
    target = {link.get("Id"): link.get("Target", "") for link in links}[ids[sheet]]
    return target[1:] if target.startswith("/") else f"xl/{target}"


def _padding_styles(archive: ZipFile) -> Iterator[tuple[int, int]]:
    """Each style whose format is zeros alone, such as 00000, with their count."""
    if "xl/styles.xml" not in archive.namelist():
        return
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    codes = {f.get("numFmtId"): f.get("formatCode", "") for f in styles.iterfind(".//{*}numFmt")}
    for at, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
        if re.fullmatch("0{2,30}", code := codes.get(style.get("numFmtId"), "")):
            yield at, len(code)


def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters))) - 1
