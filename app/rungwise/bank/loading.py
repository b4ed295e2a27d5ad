"""A folder of YAML files to a bank: ladders of exercises, with their primers and cards."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from pathlib import Path

from rungwise.bank.building import build_exercise
from rungwise.bank.cards import Card, cards_in_lines
from rungwise.bank.exercise import Exercise
from rungwise.bank.faults import BankError, Fault
from rungwise.bank.merging import Shelf
from rungwise.bank.schema import LadderFile, WorksheetFile
from rungwise.bank.validation import read_as
from rungwise.bank.yaml_reader import MAX_BYTES
from rungwise.engine.language.grammar import did_you_mean
from rungwise.resources import EXERCISES
from rungwise.text.fields import origin_of

YAML_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Ladder:
    file: LadderFile
    exercises: list[Exercise]

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {f"{self.file.id}/{name}": card for name, card in self.file.cards.items()}


@dataclass(eq=False)
class Bank:
    ladders: dict[str, Ladder] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    unlisted: dict[str, Exercise] = field(default_factory=dict)

    @cached_property
    def exercises(self) -> dict[str, Exercise]:
        return {each.id: each for ladder in self.ladders.values() for each in ladder.exercises}

    def exercises_with(self, card: str) -> list[str]:
        """Those that bring a card into a student's deck: by default, any on its ladder."""
        ladder, rungs = self.ladders[card.partition("/")[0]], self.cards[card].rungs
        return [f"{ladder.file.id}/{rung}" for rung in rungs] or [
            each.id for each in ladder.exercises
        ]

    @cached_property
    def skills(self) -> dict[str, str]:
        """Each skill's name, in the order in which they are first met."""
        named = {
            skill: name
            for each in self.ladders.values()
            for skill, name in each.file.skills.items()
        }
        named |= {name: each.file.title for name, each in self.exercises.items()}
        met = [skill for each in self.exercises.values() for skill in each.skills]
        return {skill: named.get(skill) or title_from(skill) for skill in met}

    def skill_name(self, skill: str) -> str:
        return self.skills.get(skill, skill)

    @cached_property
    def everything(self) -> dict[str, Exercise]:
        return self.exercises | self.unlisted

    @cached_property
    def for_assignments(self) -> dict[str, Exercise]:
        """Those that no student may practise."""
        return {name: each for name, each in self.unlisted.items() if not each.file.practice}

    @cached_property
    def prefixes(self) -> frozenset[str]:
        return frozenset(name.partition("/")[0] for name in self.everything)

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {name: card for each in self.ladders.values() for name, card in each.cards.items()}


def title_from(name: str) -> str:
    """For a ladder or a skill whose author gave only its id."""
    return name.replace("-", " ").capitalize()


def load_bank(path: Path) -> Bank:
    """Whatever is sound in a folder or a single file, and the faults of whatever is not."""
    loader = _Loader(shelf_for(path))
    for file in [path] if path.is_file() else _yaml_files(path):
        try:
            loader.read(file)
        except BankError as error:
            loader.faults += error.faults
    if path.is_dir() and not loader.faults:
        loader.faults += loader.missing_rungs()
    return Bank(ladders_of(loader.ladder_files, loader.exercises), loader.faults, loader.unlisted)


def _yaml_files(folder: Path) -> list[Path]:
    return sorted(
        file
        for file in folder.rglob("*")
        if file.suffix.lower() in YAML_SUFFIXES
        and file.is_file()
        and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    )


def _content(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise BankError.at(f"{file}:1", f"it cannot be read: {error.strerror}") from None


def _read_worksheet(file: Path) -> tuple[WorksheetFile, bytes]:
    content = _content(file)
    return read_as(WorksheetFile, content, str(file)), content


def shelf_for(path: Path) -> Shelf:
    """The bank's own worksheets, before the shipped ones. One file or ladder may be checked."""
    folder = path if path.is_dir() else path.parent
    shelf: dict[str, Callable[[], tuple[WorksheetFile, bytes]]] = {}
    for home in (EXERCISES, folder / "..", folder):
        for file in _yaml_files(home / "worksheets"):
            shelf[file.stem] = cache(partial(_read_worksheet, file))
    return shelf


class _Loader:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.exercises: dict[str, Exercise] = {}
        self.unlisted: dict[str, Exercise] = {}
        self.ladder_files: dict[str, LadderFile] = {}
        self.faults: list[Fault] = []

    def read(self, file: Path) -> None:
        if file.absolute().parent.name == "worksheets":
            self.shelf[file.stem]()
        elif file.stem == "ladder":
            ladder = read_as(LadderFile, _content(file), str(file))
            self._claim(ladder.id, [each.id for each in self.ladder_files.values()])
            self.ladder_files[ladder.id] = self._with_card_lines(
                ladder, file.with_name("cards.txt")
            )
        else:
            exercise = build_exercise(_content(file), str(file), self.shelf)
            self._claim(exercise.id, [*self.exercises, *self.unlisted])
            (self.exercises if exercise.file.is_a_rung else self.unlisted)[exercise.id] = exercise

    def _with_card_lines(self, ladder: LadderFile, lines: Path) -> LadderFile:
        cards = dict(ladder.cards)
        for name, card in cards_in_lines(_content(lines), str(lines)) if lines.exists() else ():
            self._claim(name, list(cards))
            cards[name] = card
        return ladder.model_copy(update={"cards": cards})

    def _claim(self, name: str, taken: list[str]) -> None:
        if name in taken:
            first = origin_of(taken[taken.index(name)])
            raise BankError.at(origin_of(name), f"the id “{name}” is taken at {first}; change one")

    def missing_rungs(self) -> Iterator[Fault]:
        """One that is kept for assignments may keep its place in the list, for later."""
        kept = [name for name, each in self.unlisted.items() if not each.file.practice]
        for ladder in self.ladder_files.values():
            for rung in [
                *ladder.rungs,
                *(each for card in ladder.cards.values() for each in card.rungs),
            ]:
                if (name := f"{ladder.id}/{rung}") not in [*self.exercises, *kept]:
                    advice = did_you_mean(name, self.exercises) or "; remove it here"
                    yield Fault(origin_of(rung), f"there is no exercise “{name}”{advice}")


def ladders_of(written: dict[str, LadderFile], exercises: dict[str, Exercise]) -> dict[str, Ladder]:
    """An exercise whose ladder has no file of its own still gets a ladder."""
    files = dict(written)
    for name in exercises:
        prefix = name.partition("/")[0]
        if prefix not in files:
            files[prefix] = LadderFile(id=prefix, title=title_from(prefix))
    in_order = sorted(files.values(), key=lambda file: (file.position, file.id))
    return {file.id: Ladder(file, _rungs(file, exercises)) for file in in_order}


def _rungs(ladder: LadderFile, exercises: dict[str, Exercise]) -> list[Exercise]:
    listed = [f"{ladder.id}/{rung}" for rung in ladder.rungs]

    def place(exercise: Exercise) -> tuple[int, int]:
        position = listed.index(exercise.id) if exercise.id in listed else len(listed)
        return exercise.file.level, position

    own = [each for name, each in exercises.items() if name.startswith(f"{ladder.id}/")]
    return sorted(own, key=place)
