"""The rows that were fitted, as any program can read them. A user's text stays text."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator

from rungwise.datasets.models.design import Design
from rungwise.datasets.reading.headings import name_and_unit
from rungwise.datasets.reading.selection import Selection

CLEAN_FILE = "clean.csv"
LONGEST_LEVEL = 60
_R_WORDS = {"if", "else", "repeat", "while", "function", "for", "in", "next", "break"}
# Where a spreadsheet would start a formula, even one that splits its cells at semicolons.
_FORMULA = re.compile(r'(^|;)(?=[ "]*[-+=@](?![0-9.]+$))')


def safe_names(headings: list[str]) -> list[str]:
    names: list[str] = []
    for position, heading in enumerate(headings):
        plain = unicodedata.normalize("NFKD", name_and_unit(heading)[0]).encode("ascii", "ignore")
        name = "_".join(re.findall("[a-z0-9]+", plain.decode().lower()))[:30]
        if not name[:1].isalpha() or name in _R_WORDS:
            name = f"x{position}" if position else "y"
        while name in names:
            name += "_"
        names.append(name)
    return names


def safe_levels(levels: tuple[str, ...]) -> list[str]:
    labels: list[str] = []
    for level in levels:
        printable = "".join(each if each.isprintable() else " " for each in level[:LONGEST_LEVEL])
        label = _FORMULA.sub(r"\1'", printable.strip()) or "_"
        while label in labels:
            label += "_"
        labels.append(label)
    return labels


def clean_columns(
    chosen: Selection, design: Design, quote: Callable[[str], str]
) -> Iterator[Iterable[str]]:
    """The response, then each predictor, before any logarithm."""
    yield map(str, chosen.columns[0])
    for at, variable in enumerate(design.predictors):
        if labels := list(map(quote, safe_levels(variable.levels))):
            yield map(labels.__getitem__, design.columns[at].tolist())
        else:
            yield map(str, chosen.columns[at + 1])


def clean_csv(chosen: Selection, design: Design) -> str:
    columns = clean_columns(chosen, design, lambda text: '"' + text.replace('"', '""') + '"')
    rows = map(",".join, zip(*columns, strict=True))
    return "\n".join([",".join(safe_names(chosen.names)), *rows, ""])
