"""What is wrong with a user's data."""


class DataError(Exception):
    """The message names the cause, in plain text, and says what to do about it."""


def quoted(text: str) -> str:
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"


def listed(items: list[str]) -> str:
    """a, b and c."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
