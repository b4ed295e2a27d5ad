"""What is wrong with a user's data."""


class DataError(Exception):
    """The message names the cause, in plain text, and says what to do about it."""


class RowError(DataError):
    """One that leaving out a row would settle, or, if it `may_keep`, saying that it is a case."""

    def __init__(self, line: int, message: str, may_keep: bool = False) -> None:
        super().__init__(line, message, may_keep)
        self.line, self.message, self.may_keep = line, message, may_keep

    def __str__(self) -> str:
        return self.message


def quoted(text: str) -> str:
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"


def listed(items: list[str]) -> str:
    """a, b and c."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
