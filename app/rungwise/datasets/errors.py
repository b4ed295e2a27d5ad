"""What is wrong with a user's data."""

from collections.abc import Sequence

from rungwise.words import WordedError, Words, say, say_counted, series


class DataError(WordedError):
    """A fault in a file or a model. Its message names the cause and says what to do about it."""

    def __init__(self, words: Words, is_about_mark: bool = False) -> None:
        super().__init__(words)
        self.is_about_mark = is_about_mark  # so that a page can offer the decimal marks


class RowError(DataError):
    """A fault that leaving out a row would settle, or, if it `may_keep`, calling the row a case."""

    def __init__(
        self, line: int, words: Words, may_keep: bool = False, is_about_mark: bool = False
    ) -> None:
        super().__init__(words, is_about_mark)
        self.line, self.may_keep = line, may_keep
        self.args = (line, words)  # from which pickle makes it again

    def __str__(self) -> str:
        return str(self.words)


def quoted(text: str) -> str:
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"


def listed(items: Sequence[Words], most: int | None = None) -> Words:
    """A list such as "a, b and c". Those beyond the `most` are only counted."""
    if most is not None and (extra := len(items) - most) > 0:
        return say_counted(
            "%(items)s and %(count)s more",
            "%(items)s and %(count)s more",
            extra,
            count=f"{extra:,}",
            items=series(items[:most], ", "),
        )
    if len(items) < 2:
        return series(items)
    return say("%(items)s and %(last)s", items=series(items[:-1], ", "), last=items[-1])
