"""Why a row is left out or remarked on, and the sentences that say so."""

from enum import Enum, auto
from typing import NamedTuple

from rungwise.datasets.errors import listed
from rungwise.datasets.reading.cells import Oddity
from rungwise.words import Words, say, say_counted

MOST_NAMED = 10


class Cause(Enum):
    ASKED = auto()
    MISSING = auto()
    ERROR = auto()
    NOT_A_CASE = auto()


class Reason(NamedTuple):
    """Why a row is left out."""

    cause: Cause
    what: Words = ""  # the error in its cell, or what the row is instead of a case

    @property
    def can_be_overruled(self) -> bool:
        return self.cause in (Cause.ASKED, Cause.NOT_A_CASE)

    @property
    def beside_row(self) -> Words:
        match self.cause:
            case Cause.ASKED:
                return say("Left out at your request.")
            case Cause.MISSING:
                return say("Left out for a missing value.")
            case Cause.ERROR:
                return say("Left out for the error %(error)s.", error=self.what)
            case Cause.NOT_A_CASE:
                return say("Left out as %(what)s.", what=self.what)

    def in_report(self, lines: list[int]) -> Words:
        facts = {"count": f"{len(lines):,}", "lines": line_numbers(lines)}
        match self.cause:
            case Cause.ASKED:
                return say_counted(
                    "%(count)s row was dropped at your request: line %(lines)s.",
                    "%(count)s rows were dropped at your request: lines %(lines)s.",
                    len(lines),
                    **facts,
                )
            case Cause.MISSING:
                return say_counted(
                    "%(count)s row was dropped for a missing value: line %(lines)s.",
                    "%(count)s rows were dropped for a missing value: lines %(lines)s.",
                    len(lines),
                    **facts,
                )
            case Cause.ERROR:
                return say_counted(
                    "%(count)s row was dropped for the error %(error)s: line %(lines)s.",
                    "%(count)s rows were dropped for the error %(error)s: lines %(lines)s.",
                    len(lines),
                    error=self.what,
                    **facts,
                )
            case Cause.NOT_A_CASE:
                return say_counted(
                    "%(count)s row was dropped as %(what)s: line %(lines)s.",
                    "%(count)s rows were dropped as %(what)s: lines %(lines)s.",
                    len(lines),
                    what=self.what,
                    **facts,
                )


ASKED, MISSING = Reason(Cause.ASKED), Reason(Cause.MISSING)
NOTE = Reason(Cause.NOT_A_CASE, say("a note"))
REPEATED_HEADINGS = Reason(Cause.NOT_A_CASE, say("a repeat of the headings"))


def oddity_beside_row(oddity: Oddity) -> Words:
    if oddity is Oddity.HIDDEN:
        return say("This row is hidden in the workbook.")
    return say("This row is in merged cells, whose value stands for every row that they span.")


def oddity_in_report(oddity: Oddity, lines: list[int]) -> Words:
    if oddity is Oddity.HIDDEN:
        return say_counted(
            "The fit includes line %(lines)s, hidden in the workbook.",
            "The fit includes lines %(lines)s, hidden in the workbook.",
            len(lines),
            lines=line_numbers(lines),
        )
    return say_counted(
        "The fit includes line %(lines)s, in merged cells, whose value stands for every row that "
        "they span.",
        "The fit includes lines %(lines)s, in merged cells, whose value stands for every row that "
        "they span.",
        len(lines),
        lines=line_numbers(lines),
    )


def line_numbers(lines: list[int]) -> Words:
    return listed([f"{line:,}" for line in lines], MOST_NAMED)
