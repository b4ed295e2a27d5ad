"""The apostrophe that keeps a cell as text in a spreadsheet: putting it on, and taking it off."""

import re

# Each allows for apostrophes of the text's own, so that taking one off gives the text back.
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]")
# Excel would drop a leading zero, round a long number, or make a date of 3-12.
_MANGLED = re.compile(r"'*(?:0\d+|\d{12,}|\d+[-/:.,eE][\d\-/:.,]+)")


def as_text(cell: str) -> str:
    """The cell, guarded so that no spreadsheet takes it for a formula."""
    looks_guarded = cell.startswith("'") and _MANGLED.fullmatch(cell)
    return f"'{cell}" if _FORMULA.match(cell) or looks_guarded else cell


def for_excel(cell: str) -> str:
    return f"'{cell}" if _MANGLED.fullmatch(cell) else as_text(cell)


def unguarded(cell: str) -> str:
    return cell[1:] if cell and for_excel(cell[1:]) == cell else cell
