"""What the user asked to fit, and which of the chosen columns each option names."""

from collections.abc import Iterator
from typing import NamedTuple

from rungwise.datasets.errors import DataError, listed, quoted
from rungwise.datasets.limits import MAX_DEGREE, MAX_INTERACTING
from rungwise.datasets.reading.headings import name_and_unit
from rungwise.words import Words, say, series


class Model(NamedTuple):
    y: str
    x: tuple[str, ...]
    degree: int = 1  # of each numeric predictor that `powers` does not name
    logs: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()  # columns whose numbers are only codes
    baselines: tuple[str, ...] = ()  # each as COLUMN=LEVEL
    powers: tuple[str, ...] = ()  # each as COLUMN=DEGREE
    interactions: tuple[str, ...] = ()  # each as COLUMN:COLUMN
    from_form: bool = False  # a form still sends the options of a column that was just unticked

    @property
    def kinds(self) -> list[str]:
        """The columns to read as categories whatever they hold."""
        return [name for name in self.categories if name in self.x or not self.from_form]


class Options:
    """A model's options, by the place of each column in `names`. The response is at 0."""

    def __init__(self, model: Model, names: list[str]) -> None:
        self._model, self._names = model, names
        self.logs = self._columns(model.logs)
        self._columns(model.categories)  # to refuse one that was not chosen
        self.baselines = dict(self._settings(model.baselines, "COLUMN=LEVEL"))
        self.degrees = {
            at: _degree(names[at], text) for at, text in self._settings(model.powers, "COLUMN=2")
        }
        self.interactions = list(self._interactions())

    def _place(self, text: str) -> int | None:
        """The place of a column, which can be named in any case, with or without its unit."""
        wanted = text.strip().casefold()
        for spellings, name in [
            (self._names, text),
            ([each.casefold() for each in self._names], wanted),
            ([name_and_unit(each)[0].casefold() for each in self._names], wanted),
        ]:
            if spellings.count(name) == 1:
                return spellings.index(name)
        return None

    def _refuse(self, text: str, advice: Words = "") -> None:
        if not self._model.from_form:
            names = listed([*map(quoted, self._names)])
            fault = say(
                "%(text)s does not match the chosen columns, %(names)s.",
                text=quoted(text),
                names=names,
            )
            raise DataError(series([fault, advice]))

    def _columns(self, texts: tuple[str, ...]) -> set[int]:
        for text in texts:
            if self._place(text) is None:
                self._refuse(text)
        return {at for at in map(self._place, texts) if at is not None}

    def _settings(self, texts: tuple[str, ...], form: str) -> Iterator[tuple[int, str]]:
        for text in texts:
            for name, value in _splits(text, "="):
                if at := self._place(name):
                    yield at, value.strip()
                    break
            else:
                self._refuse(text, say("Write it as %(form)s, with a predictor.", form=form))

    def _interactions(self) -> Iterator[tuple[int, ...]]:
        for text in self._model.interactions:
            group = self._group(text, MAX_INTERACTING)
            if len(set(group)) == len(group) > 1:
                yield group
            elif text.count(":") >= MAX_INTERACTING and all(map(self._place, text.split(":"))):
                raise DataError(
                    say("An interaction joins %(most)s predictors at most.", most=MAX_INTERACTING)
                )
            else:
                advice = say(
                    "An interaction joins 2 to %(most)s different predictors, as A:B.",
                    most=MAX_INTERACTING,
                )
                self._refuse(text, advice)

    def _group(self, text: str, most: int) -> tuple[int, ...]:
        """The places of the columns in A:B. A heading may have a colon, so each one is tried."""
        for name, rest in _splits(text, ":") if most > 1 else ():
            if (at := self._place(name)) and (others := self._group(rest, most - 1)):
                return (at, *others)
        return (at,) if (at := self._place(text)) else ()


def _splits(text: str, mark: str) -> Iterator[tuple[str, str]]:
    return ((text[:at], text[at + 1 :]) for at, letter in enumerate(text) if letter == mark)


def _degree(name: str, text: str) -> int:
    if text not in map(str, range(1, MAX_DEGREE + 1)):
        raise DataError(
            say(
                "The degree of %(name)s is a whole number from 1 to %(most)s, not %(text)s.",
                name=quoted(name),
                most=MAX_DEGREE,
                text=quoted(text),
            )
        )
    return int(text)
