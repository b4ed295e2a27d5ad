"""Pages that take many variants to make. These run in a worker process."""

from rungwise.bank.revisions import from_source
from rungwise.engine.allowance import TooCostlyError, allowance
from rungwise.engine.values import FormulaError
from rungwise.teaching.papers import Paper, version
from rungwise.teaching.vetting import AS_IT_IS_TYPED, UNITS, Problem, Setting, tried
from rungwise.web.templating import render


def preview(text: str, setting: Setting, variant: int) -> tuple[str, list[Problem]]:
    exercise, problems = tried(text, setting, AS_IT_IS_TYPED)
    if exercise is None:
        return "", problems
    try:
        with allowance(UNITS):
            return render("teach/preview.html", paper=Paper(exercise, exercise.draw(variant))), []
    except (FormulaError, TooCostlyError) as error:
        return "", [Problem(1, f"{str(error) or 'it takes too much work'} (variant {variant})")]


def papers(sources: list[str], seed: str, count: int, keys: bool, course: str, title: str) -> str:
    """A version has the same numbers however many are asked for, so its key always matches."""
    exercises = [(from_source(each), set[str]()) for each in sources]
    versions = (
        [version(exercise, f"{seed} {number}", seen) for exercise, seen in exercises]
        for number in range(count)
    )
    return render("teach/papers.html", versions=versions, keys=keys, course=course, title=title)
