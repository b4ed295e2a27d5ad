"""A least-squares line by hand, from the numbers that a page shows."""

from fractions import Fraction


def fit_by_hand(xs, ys, slope_inverted=False):
    """Entries for the ten steps of a four-point fit, each of which is a tenth of its marks."""
    x, y = ([Fraction(cell.replace("−", "-")) for cell in column] for column in (xs, ys))
    x_mean, y_mean = sum(x) / len(x), sum(y) / len(y)
    dx, dy = [each - x_mean for each in x], [each - y_mean for each in y]
    columns = {"dx": dx, "dy": dy, "dxdy": [a * b for a, b in zip(dx, dy, strict=True)]}
    columns["dx2"] = [each * each for each in dx]
    sxy, sxx = sum(columns["dxdy"]), sum(columns["dx2"])
    slope = sxx / sxy if slope_inverted else sxy / sxx
    entries = {"x_mean": x_mean, "y_mean": y_mean}
    for name, column in columns.items():
        entries |= {f"{name}.{row}": cell for row, cell in enumerate(column, 1)}
    entries |= {"sxy": sxy, "sxx": sxx, "slope": slope, "intercept": y_mean - slope * x_mean}
    return {field: str(value) for field, value in entries.items()}
