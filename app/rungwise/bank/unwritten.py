"""An exercise with its written parts left out."""

from dataclasses import replace
from functools import lru_cache

from rungwise.bank.exercise import Exercise
from rungwise.parts.part import Part


@lru_cache(maxsize=4096)
def without_writing(exercise: Exercise) -> Exercise:
    """It keeps its revision and variants. One with nothing else to ask stays as it is."""
    written = {part.id: part for part in exercise.parts if not part.is_marked}
    if len(written) in (0, len(exercise.parts)):
        return exercise

    def rewired(part: Part) -> Part:
        """One that waited for a written part waits for whatever that did."""
        after = part.after
        while after in written:
            after = written[after].after
        return part if after == part.after else part.model_copy(update={"after": after})

    parts = [rewired(part) for part in exercise.parts if part.is_marked]
    file = exercise.file.model_copy(update={"parts": parts})
    return replace(exercise, file=file, as_written=exercise.as_written or exercise)
