"""What an instructor types in a form: words, numbers and times, and what is wrong with them."""

from datetime import UTC, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from rungwise.words import WordedError

LONGEST_TITLE = 120
LONGEST_REMARK = 5000
MOST_SEATS = 5000
TOO_MANY = f"A class may have {MOST_SEATS:,} students at most."
_REGIONS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")


class TeachingError(WordedError):
    """A refusal for the person at the form. It is plain English if only instructors can meet it."""


class PastError(TeachingError):
    """A change that is made only once the instructor has ticked that they mean it."""

    def __init__(self, what: str) -> None:
        super().__init__(f"{what} Check the date, or tick that you mean it.")


def words(typed: str, what: str, longest: int = LONGEST_TITLE) -> str:
    text = " ".join(typed.split())
    if not 0 < len(text) <= longest:
        raise TeachingError(f"{what} needs from 1 to {longest:,} characters.")
    return text


def whole(typed: str, what: str, least: int, most: int) -> int:
    digits = typed.strip(" %")
    if not (digits.isdecimal() and len(digits) < 10 and least <= int(digits) <= most):
        raise TeachingError(f"{what} must be a whole number from {least:,} to {most:,}.")
    return int(digits)


def percentage(typed: str) -> float:
    try:
        if 0 <= (percent := float(typed.strip(" %").replace(",", "."))) <= 100:
            return round(abs(percent), 1)
    except ValueError:
        pass
    raise TeachingError("A mark must be a percentage, from 0 to 100.")


@cache
def _known_zones() -> set[str]:
    return available_timezones()


def zones(own: str) -> list[str]:
    """The zones to offer: those named after a place, and the one in use, whatever its name."""
    places = {name for name in _known_zones() if name.startswith(_REGIONS)}
    return ["UTC", *sorted((places | {own} & _known_zones()) - {"UTC"})]


def zone(typed: str) -> str:
    if typed not in _known_zones():
        raise TeachingError("Choose a time zone from the list.")
    return typed


def moment(typed: str, what: str, zone_name: str) -> datetime:
    """A time typed by the class's clocks, in UTC. When they go back, the later one counts."""
    try:
        local = datetime.strptime(typed.strip().replace("T", " ")[:16], "%Y-%m-%d %H:%M").replace(
            tzinfo=ZoneInfo(zone_name), fold=1
        )
    except ValueError:
        raise TeachingError(f"{what} needs a date and a time, as in 2027-03-05 17:00.") from None
    if not 2000 <= local.year < 2200:
        raise TeachingError(f"{what} is in the year {local.year}. Check it.")
    utc = local.astimezone(UTC).replace(tzinfo=None)
    if on_the_clock(utc, zone_name).time() != local.time():
        raise TeachingError(f"{what} is skipped when the clocks go forward. Choose another.")
    return utc


def as_typed(at: datetime | None, zone_name: str) -> str:
    """A time for a form's box, as `moment` reads it back."""
    return f"{on_the_clock(at, zone_name):%Y-%m-%dT%H:%M}" if at else ""


def on_the_clock(at: datetime, zone_name: str) -> datetime:
    return at.replace(tzinfo=UTC).astimezone(ZoneInfo(zone_name))
