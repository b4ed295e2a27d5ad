"""The symbols and named facts that an exercise's proofs may use."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rungwise.text.fields import FormulaField, Schema, Text, Variable


class Symbol(Schema):
    show: Text = ""
    column: bool = False
    positive: bool = False


class Fact(Schema):
    name: Text
    says: dict[Variable, FormulaField]


@dataclass(frozen=True, eq=False)
class Theory:
    symbols: Mapping[str, Symbol] = field(default_factory=dict)
    facts: Mapping[str, Fact] = field(default_factory=dict)
