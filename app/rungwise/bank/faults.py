"""What is wrong with a bank, and where."""

from collections.abc import Iterable
from typing import NamedTuple


class Fault(NamedTuple):
    origin: str  # file:line
    message: str

    def __str__(self) -> str:
        return f"{self.origin}: {self.message}"


class BankError(Exception):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = in_file_order(faults)
        super().__init__("\n".join(map(str, self.faults)))

    @classmethod
    def at(cls, origin: str, message: str) -> "BankError":
        return cls([Fault(origin, message)])


def in_file_order(faults: Iterable[Fault]) -> list[Fault]:
    def place(fault: Fault) -> tuple[str, int]:
        file, _, line = fault.origin.rpartition(":")
        return file, int(line or 0)

    return sorted(dict.fromkeys(faults), key=place)
