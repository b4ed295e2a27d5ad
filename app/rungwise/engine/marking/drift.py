"""Finding the rounding that has moved a result furthest."""

from rungwise.engine.language.values import UNDEFINED, ZERO, Scope, Value, cells, is_number
from rungwise.engine.worksheet import Step, fields_of


def worst_rounding(route: list[Step], truth: Scope, page: Scope) -> str:
    """The field whose own rounding, with all else exact, moves the route's last step most."""
    worst, furthest = "", ZERO
    for position, step in enumerate(route[:-1]):
        if page[step.name] == truth[step.name]:
            continue
        errors = _gaps(page[step.name], step.following(page, truth[step.name]))
        if not any(errors):
            continue
        moved = _effect(route[position:], truth, errors)
        if moved > furthest:
            row = max(range(len(errors)), key=lambda each: abs(errors[each]))
            worst, furthest = fields_of(step.name, truth[step.name])[row], moved
    return worst


def _effect(route: list[Step], truth: Scope, errors: list[Value]) -> Value:
    """How far the last step moves when `errors` are added to the first."""
    first, last = route[0].name, route[-1].name
    nudged = [cell + error for cell, error in zip(cells(truth[first]), errors, strict=True)]
    values = {**truth, first: tuple(nudged) if type(truth[first]) is tuple else nudged[0]}
    moved = {first}
    for step in route[1:]:
        if not moved.isdisjoint(step.formula.names):
            values[step.name] = step.following(values, truth[step.name])
            moved.add(step.name)
    pairs = zip(cells(values[last]), cells(truth[last]), strict=True)
    if any((one is UNDEFINED) != (two is UNDEFINED) for one, two in pairs):
        return 10**30
    return max(map(abs, _gaps(values[last], truth[last])))


def _gaps(one: Value, other: Value) -> list[Value]:
    """Cell by cell, with 0 where either is not a number."""
    pairs = zip(cells(one), cells(other), strict=True)
    return [a - b if is_number(a) and is_number(b) else ZERO for a, b in pairs]
