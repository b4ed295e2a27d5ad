"""Setting asked steps out as a textbook would: tables with a Σ row, and lines between them."""

from dataclasses import dataclass, field
from typing import Literal

from rungwise.engine.values import Value
from rungwise.parts.variant import Variant


@dataclass
class Column:
    name: str
    # An echo repeats the student's entries from another table.
    role: Literal["given", "echo", "asked"]
    reads: list[str] = field(default_factory=list)
    total: str = ""  # the step in its Σ row


@dataclass
class Table:
    columns: list[Column]
    rows: int

    @property
    def steps(self) -> list[str]:
        """In working order: down each column, then along the Σ row."""
        asked = [column.name for column in self.columns if column.role == "asked"]
        return asked + [column.total for column in self.columns if column.total]


def lay_out(groups: list[list[str]], variant: Variant) -> list[Table | list[str]]:
    blocks: list[Table | list[str]] = []
    columns: dict[str, Column] = {}
    for group in groups:
        if type(variant.values[group[0]]) is tuple:
            table = _table(group, variant)
            columns |= {column.name: column for column in table.columns if column.role == "asked"}
            blocks.append(table)
            continue
        for name in group:
            summed = columns.get(variant.sheet.worksheet.steps[name].sums or "")
            if summed and not summed.total:
                summed.total = name
            elif blocks and isinstance(blocks[-1], list):
                blocks[-1].append(name)
            else:
                blocks.append([name])
    return blocks


def _table(names: list[str], variant: Variant) -> Table:
    """The asked columns, after the columns that they read."""
    like = variant.values[names[0]]
    asked = [Column(name, "asked", columns_read_by(name, variant, like)) for name in names]
    beside = {read for column in asked for read in column.reads} - set(names)
    before = [
        Column(name, "echo" if name in variant.sheet.asked else "given")
        for name in variant.quantities
        if name in beside
    ]
    return Table(before + asked, len(like))


def columns_read_by(name: str, variant: Variant, like: Value) -> list[str]:
    """The columns that a step reads, looking through any that the student is never shown."""
    sheet, found = variant.sheet, []
    for read in sheet.worksheet.steps[name].formula.names:
        value = variant.values[read]
        if type(value) is not tuple or len(value) != len(like):
            continue
        hidden = read in sheet.worksheet.steps and read not in sheet.asked | sheet.told
        found += columns_read_by(read, variant, like) if hidden else [read]
    return list(dict.fromkeys(found))
