"""How a program in floating point can reach the coefficients of, say, a quadratic in dates."""

from decimal import Decimal
from math import comb, prod

from rungwise.datasets.models.fitting import Fit
from rungwise.datasets.models.terms import Pairs
from rungwise.engine.numbers.printing import order_of

# R drops a term whose sum of squares is 10¹⁴ times what it has to itself, and loses digits before.
ILL_CONDITIONED = 10**12


def centres_for(fit: Fit) -> dict[int, str]:
    """A round number near the mean of each numeric predictor, if the fit needs them."""
    if all(row[at] * fit.products[at][at] < ILL_CONDITIONED for at, row in enumerate(fit.inverse)):
        return {}
    centres = {}
    for at, term in enumerate(fit.terms, 1):
        if not term.levels and [power for _, power in term.powers] == [1]:
            places = 1 - order_of(fit.spread(at, at) / fit.n) // 2
            whole = round(fit.mean(at) * 10**places if places > 0 else fit.mean(at) / 10**-places)
            centres[term.powers[0][0]] = f"{Decimal(f'{whole}e{-places}'):f}"
    return centres


def uncentred(fit: Fit, centres: dict[int, str], raised: str, first: int) -> list[str]:
    """Each coefficient as a sum over the centred ones, b[first] onwards: the binomial theorem."""
    terms: list[tuple[Pairs, Pairs]] = [((), ()), *((t.powers, t.levels) for t in fit.terms)]
    sums = []
    for powers, levels in terms:
        own, text = dict(powers), ""
        for place, (higher, same) in enumerate(terms, first):
            gaps = {at: power - own.get(at, 0) for at, power in higher}
            if same != levels or own.keys() - gaps.keys() or min(gaps.values(), default=0) < 0:
                continue
            ways = prod(comb(power, gaps[at]) for at, power in higher)
            factors = [_power(centres[at], gap, raised) for at, gap in gaps.items() if gap]
            text += " - " if sum(gaps.values()) % 2 else " + "
            text += " * ".join([*[str(ways)] * (ways > 1), *factors, f"b[{place}]"])
        sums.append(text.removeprefix(" + "))
    return sums


def _power(number: str, power: int, raised: str) -> str:
    base = f"({number})" if number.startswith("-") else number
    return f"{base}{raised}{power}" if power > 1 else base
