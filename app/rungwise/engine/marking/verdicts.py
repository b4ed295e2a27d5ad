"""What marking says about one cell."""

from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    BLANK = "blank"
    UNREADABLE = "unreadable"
    RIGHT = "right"
    CARRIED = "carried"
    ROUGH = "rough"
    WRONG = "wrong"


class Mark(NamedTuple):
    verdict: Verdict
    message: str = ""  # Markdown with TeX; never the student's own text
    cause: str = ""  # the earlier field to mend
    read_as: str = ""  # TeX, when the entry was not a plain decimal
    mistakes: tuple[str, ...] = ()  # ids of the mistakes that explain a wrong entry


BLANK = Mark(Verdict.BLANK)
RIGHT = Mark(Verdict.RIGHT)
WRONG = Mark(Verdict.WRONG)
UNANSWERED = {Verdict.BLANK, Verdict.UNREADABLE}
