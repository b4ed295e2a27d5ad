"""YAML to lists, mappings and text that remember their lines.

Every scalar stays text, so `No`, `010` and `0.1` mean what the schema says they mean.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from rungwise.bank.faults import BankError, Fault
from rungwise.text.fields import Written, origin_of

MAX_BYTES = 500_000
MAX_DEPTH = 20
TOO_DEEP = f"this is nested more than {MAX_DEPTH} deep; flatten it"
ESCAPED = "a backslash in double quotes is an escape; put TeX in single quotes"
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f]")


class WrittenMapping(dict[str, Any]):
    origin = ""


class WrittenList(list[Any]):
    origin = ""
    in_brackets = False


def read_yaml(content: bytes, file: str) -> Any:
    if len(content) > MAX_BYTES:
        raise BankError.at(f"{file}:1", f"the file is over {MAX_BYTES:,} bytes; split it")
    try:
        return _Reader(yaml.parse(content, Loader=yaml.CBaseLoader), file).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        raise BankError.at(f"{file}:{mark.line + 1 if mark else 1}", _advice(error)) from None
    except yaml.reader.ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        raise BankError.at(f"{file}:{line}", f"{error.reason}; save the file as UTF-8") from None


def _advice(error: yaml.MarkedYAMLError) -> str:
    problem = error.problem or "this is not YAML"
    if "escape" in problem or "hexdecimal" in problem:
        return ESCAPED
    if "nesting" in problem:
        return TOO_DEEP
    if "mapping values" in problem:
        return "text that holds “: ” needs quotes round it, or else this line is indented wrongly"
    if "tab" in problem or "cannot start any token" in problem:
        return (
            f"{problem}; indent with spaces and not tabs, and quote text that starts with @, ` or %"
        )
    return f"{problem}; check the indentation, quotes and brackets here and just above"


class _Reader:
    def __init__(self, events: Iterator[Any], file: str) -> None:
        self.events, self.file = events, file
        self.faults: list[Fault] = []

    def document(self) -> Any:
        documents = [
            self._value(next(self.events), 0)
            for event in self.events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        filled = [document for document in documents if document != ""]
        if len(filled) != 1:
            origin = filled[1].origin if filled else f"{self.file}:1"
            problem = "a second document starts here" if filled else "the file is empty"
            raise BankError.at(origin, f"{problem}; write one exercise or worksheet in each file")
        if self.faults:
            raise BankError(self.faults)
        return filled[0]

    def _value(self, event: Any, depth: int) -> Any:
        origin = f"{self.file}:{event.start_mark.line + 1}"
        if isinstance(event, yaml.AliasEvent):
            raise BankError.at(
                origin, "aliases (*name) are not read; quote text that starts with *"
            )
        if depth > MAX_DEPTH:
            raise BankError.at(origin, TOO_DEEP)
        if isinstance(event, yaml.ScalarEvent):
            if event.style == '"' and _CONTROL.search(event.value):
                self.faults.append(Fault(origin, ESCAPED))
            return Written.at(event.value, origin)
        items = []
        while not isinstance(inner := next(self.events), yaml.CollectionEndEvent):
            items.append(self._value(inner, depth + 1))
        collection: WrittenMapping | WrittenList
        if isinstance(event, yaml.MappingStartEvent):
            collection = self._mapping(items)
        else:
            collection = WrittenList(items)
            collection.in_brackets = bool(event.flow_style)
        collection.origin = origin
        return collection

    def _mapping(self, items: list[Any]) -> WrittenMapping:
        mapping = WrittenMapping()
        for key, value in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key, str):
                raise BankError.at(key.origin, "text that starts with { or [ needs single quotes")
            if key in mapping:
                self.faults.append(Fault(origin_of(key), f"“{key}” stands twice; remove one"))
            if not isinstance(value, str):
                value.origin = origin_of(key)
            mapping[key] = value
        return mapping
