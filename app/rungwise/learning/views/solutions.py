"""The worked solution of an attempt, and a worked example on other numbers."""

from typing import NamedTuple

from rungwise.learning.attempts.attempt import Attempt
from rungwise.learning.attempts.examples import example_for
from rungwise.learning.views.exhibits import DataColumn, Figure, data_of, drawn
from rungwise.learning.views.posed import letters_of
from rungwise.parts.part import Answer, Part
from rungwise.parts.variant import Variant


class WorkedPart(NamedTuple):
    letter: str
    template: str
    prompt: str
    worked: Answer | None
    remark: str


class Solution(NamedTuple):
    parts: list[WorkedPart]
    remark: str
    figure: Figure | None


class Example(NamedTuple):
    prompt: str
    data: list[DataColumn]
    parts: list[WorkedPart]


def worked_solution(attempt: Attempt) -> Solution:
    file, variant, parts = attempt.exercise.file, attempt.variant, []
    values, letters = variant.values, letters_of(file.parts)
    for part in file.parts:
        worked, remark = part.worked(variant), part.solution.fill(values)
        if worked or remark:
            prompt = part.prompt.fill(values)
            parts.append(WorkedPart(letters[part.id], part.template, prompt, worked, remark))
    plot = file.plot if attempt.exercise.steps_behind_plot else None
    return Solution(
        parts, file.solution.fill(values), drawn(plot, values, variant) if plot else None
    )


def worked_example(attempt: Attempt) -> Example:
    """Only its calculations: the answer to a choice may be the same on any numbers."""
    exercise = attempt.exercise
    other = example_for(exercise, attempt.variant)
    worked = [
        WorkedPart("", part.template, _setting(part, other), part.worked(other), "")
        for part in exercise.file.parts
        if part.steps and attempt.is_open(part)
    ]
    return Example(
        f"{exercise.file.prompt.fill(other.values)}\n\n{exercise.file.formulas.fill(other.values)}",
        data_of(exercise, other),
        worked,
    )


def _setting(part: Part, variant: Variant) -> str:
    blocks = [part.prompt.fill(variant.values)]
    if part.listing:
        listing = part.listing.shown(variant.values, solved=True)
        blocks += [f"```python\n{listing.code}\n```", f"```\n{listing.output}\n```"]
    return "\n\n".join(blocks)
