"""What a user may say about how their file is to be read."""

from typing import Literal, NamedTuple, TypeAlias

DecimalMark: TypeAlias = Literal["point", "comma"]

# Where two give an equally regular table, the first is taken: names hold commas and spaces.
SEPARATORS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ",", "space": " "}
SEPARATOR_NAMES = {sign: name for name, sign in SEPARATORS.items()}


class Layout(NamedTuple):
    """A user's corrections. Whatever is left unsaid is worked out from the file."""

    sheet: str = ""
    separator: str = ""
    heading: int | None = None  # its line, or 0 if there is none
    mark: DecimalMark | None = None
    keep: tuple[int, ...] = ()  # lines that are cases, whatever they look like
    drop: tuple[int, ...] = ()


AS_IT_LOOKS = Layout()
