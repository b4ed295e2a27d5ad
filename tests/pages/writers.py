"""Simulated students who fit a least-squares line on a blank page.

They share no code with the product, so a mistake in the marker cannot hide behind the same
mistake here. Each route is written once, in Unicode; a notation renames and respells it.
"""

import math
import random
import re
from fractions import Fraction
from typing import NamedTuple


class Page(NamedTuple):
    """One student's working. `slip_at` indexes the one wrong line, if there is one."""

    lines: list[str]
    route: str
    notation: str
    slip_at: int | None


# The script, then the names of the slope, the intercept, both means, Sxy, Sxx, Syy and the fit.
NOTATIONS = {
    "b/a": "unicode,b,a,x̄,ȳ,Sxy,Sxx,Syy,ŷ",
    "a/b": "unicode,a,b,x̄,ȳ,Sxy,Sxx,Syy,y",
    "m/c": "ascii,m,c,xbar,ybar,Sxy,Sxx,Syy,y",
    "m/b": "ascii,m,b,mean(x),mean(y),SSxy,SSxx,SSyy,y",
    "b1/b0": "unicode,b1,b0,x̄,ȳ,SSxy,SSxx,SSyy,ŷ",
    "B1/B0": "ascii,B1,B0,x_bar,y_bar,SS_xy,SS_xx,SS_yy,y_hat",
    "beta": "unicode,β̂₁,β̂₀,x̄,ȳ,Sxy,Sxx,Syy,ŷ",
    "theta": "unicode,θ₁,θ₀,x̄,ȳ,Sxy,Sxx,Syy,ŷ",
    "w/b": "ascii,w,b,x_mean,y_mean,Sxy,Sxx,Syy,y",
    "byx": "unicode,byx,a,x̄,ȳ,Sxy,Sxx,Syy,y",
    "SP": "unicode,b,a,Mx,My,SP,SSx,SSy,ŷ",
    "words": "ascii,slope,intercept,mean of x,mean of y,Sxy,Sxx,Syy,y",
    "ascii": "ascii,b,a,xbar,ybar,Sxy,Sxx,Syy,yhat",
    "tex": r"tex,\hat{\beta}_1,\hat{\beta}_0,\bar{x},\bar{y},S_{xy},S_{xx},S_{yy},\hat{y}",
}
TOKENS = ("@b", "@a", "x̄", "ȳ", "Sxy", "Sxx", "Syy", "ŷ")
SPELLINGS = {
    "unicode": [],
    "ascii": [
        (r"(?<=[\w²])Σ", "*Σ"),
        (r"Σ((?:\([^()]*\)){2}|\([^()]*\)²)", r"sum(\1)"),
        (r"Σ([xyu])([xy])", r"sum(\1*\2)"),
        (r"Σ([xyu]²?)", r"sum(\1)"),
        ("√", "sqrt"),
        ("²", "^2"),
        ("[×·]", "*"),
        ("≈", "="),
        ("−", "-"),
    ],
    "tex": [
        (r"√\((.*)\)", r"\\sqrt{\1}"),
        ("Σ", r"\\sum "),
        ("²", "^2"),
        ("×", r"\\times"),
        ("·", r" \\cdot "),
        ("≈", r"\\approx"),
        ("−", "-"),
        ("ū", r"\\bar{u}"),
    ],
}


def data(dice: random.Random) -> tuple[list[Fraction], list[Fraction]]:
    """Four to eight points of the kind a textbook sets, with neither x nor y constant."""
    while True:
        n, year = dice.randint(4, 8), dice.randint(1995, 2018)
        spans = [range(1, n + 1), range(year, year + n), range(1, 21), range(-6, 10), range(5, 99)]
        kind = dice.randrange(len(spans))
        x = [Fraction(v, 10 if kind == 4 else 1) for v in sorted(dice.sample(spans[kind], n))]
        slope, level = dice.choice([-1, 1, 1]) * dice.uniform(0.4, 4), dice.uniform(-8, 40)
        unit = dice.choice([1, 1, 10])
        raw = [level + slope * (v - x[0]) + dice.gauss(0, 2) for v in x]
        y = [Fraction(round(v * unit), unit) for v in raw]
        if dice.random() < 0.4:
            y[-1] -= Fraction(sum(y) * unit % n, unit)  # a tidy mean
        if n * sum(products(x, y)) != sum(x) * sum(y):
            return x, y


def products(p, q):
    """Two columns multiplied row by row."""
    return [u * v for u, v in zip(p, q, strict=True)]


class Student:
    """Habits, the lines so far, and which of the chances to slip (if any) is to be taken."""

    def __init__(self, seed, notation, years, target):
        self.dice = dice = random.Random(seed)
        self.script, *names = NOTATIONS[notation].split(",")
        self.names = dict(zip(TOKENS, names, strict=True))
        self.places = dice.choice([2, 3, 4]) + (3 if years else 0)
        self.memory = dice.random() < 0.5
        self.formulas, self.workings = dice.choice([0, 0.6, 1]), dice.choice([0, 0.7, 1, 1])
        self.breaks, self.joins, self.chatty = (dice.choice([0, 0, 0.5]) for _ in range(3))
        self.approx = dice.choice("==≈")
        self.dollar = "$" if self.script == "tex" and dice.random() < 0.6 else ""
        self.lines, self.joinable = [], False
        self.target, self.chances, self.slip_at = target, 0, None

    def does(self, habit):
        return self.dice.random() < habit

    def show(self, value):
        """Round half up to the student's places, but never below three significant figures."""
        places = self.places
        while value and abs(value) * 10**places < 100:
            places += 1
        whole, part = divmod(math.floor(abs(value) * 10**places + Fraction(1, 2)), 10**places)
        return "-" * (value < 0) + f"{whole}.{part:0{places}}".rstrip("0").rstrip(".")

    def keep(self, value):
        """What later lines use: the calculator's memory, or the number as written."""
        return Fraction(value if self.memory else self.show(value))

    def fill(self, template, *values):
        return template.format(*(f"({self.show(v)})" if v < 0 else self.show(v) for v in values))

    def spell(self, text):
        """Put Unicode working into this student's script and names."""
        text = text.replace("-", "−")
        for old, new in SPELLINGS[self.script]:
            text = re.sub(old, new, text)
        if self.script == "tex":
            side = r"\((?:[^()]|\([^()]*\))*\)|[\w.]+"
            text = re.sub(rf"(?<![^ ])({side})/({side})(?![^ ])", r"\\frac{\1}{\2}", text)
        return re.sub("|".join(TOKENS), lambda found: self.names[found[0]], text)

    def put(self, text, join=False):
        text = self.dollar + self.spell(text) + self.dollar
        if join and self.joinable and len(self.lines[-1] + text) < 80 and self.does(self.joins):
            self.lines[-1] += self.dice.choice([", ", "; "]) + text
        else:
            self.lines.append(text)
        self.joinable = join

    def say(self, *words):
        if self.does(self.chatty):
            self.lines.append(self.dice.choice(words))
            self.joinable = False

    def due(self):
        """Count one chance to slip, and say whether it is the one to take."""
        self.chances += 1
        return self.chances - 1 == self.target

    def spoil(self, value, signed, mistaken=None):
        """A wrong value, too far off to pass for rounding, and its working if that is at fault."""
        text = self.show(value)
        swapped = re.sub(r"([1-9])(\.?)(\d)", r"\3\2\1", text, count=1)
        factor = Fraction(self.dice.choice([70, 80, 88, 112, 125, 140]), 100)
        places = len(text.partition(".")[2])
        options = [(None, Fraction(swapped)), (None, round(value * factor, places))]
        options += [(None, -value)] * signed + [mistaken] * (2 if mistaken else 0)
        self.dice.shuffle(options)
        for working, wrong in options:
            digits = self.show(wrong).partition(".")[2]
            if abs(wrong - value) > max(abs(value) * 6 / 100, Fraction(1, 10 ** len(digits))):
                return working, Fraction(self.show(wrong))
        raise ArithmeticError("no slip would show here")

    def step(self, name, formula, working, value, mistaken=None, signed=True):
        """Write `name = formula = working = value`, or some of it, and return what is carried."""
        formula = formula if self.does(self.formulas) else None
        working = working if self.does(self.workings) else None
        slipped, bad_working = self.due(), None
        if slipped:
            bad_working, value = self.spoil(value, signed, mistaken)
        sign = "=" if Fraction(self.show(value)) == value else self.approx
        pieces = [f"= {piece}" for piece in (formula, bad_working or working) if piece]
        pieces.append(f"{sign} {self.show(value)}")
        broken = len(pieces) > 1 and self.does(self.breaks)
        first, *rest = pieces if broken else [" ".join(pieces)]
        self.put(f"{name} {first}", join=not broken)
        for piece in rest:
            self.put(f"  {piece}")
        if slipped:
            self.slip_at = len(self.lines) - (2 if broken and bad_working else 1)
        return self.keep(value)

    def total(self, name, terms, formula=None):
        def added(some):
            return self.fill(" + ".join(["{}"] * len(some)), *some)

        gone = self.dice.randrange(len(terms))
        fewer = terms[:gone] + terms[gone + 1 :]
        missed = added(fewer), sum(fewer)
        return self.step(name, formula, added(terms), sum(terms), missed, min(terms) < 0)

    def ratio(self, name, formula, top, bottom, invertible=False):
        upside = (self.fill("{}/{}", bottom, top), bottom / top) if invertible and top else None
        working = self.fill("{}/{}", top, bottom)
        return self.step(name, formula, working, top / bottom, upside, invertible or top < 0)

    def row(self, given, cells):
        """Write a table row. Each cell is a function of those before it, so a slip carries on."""
        values = list(given)
        for cell in cells:
            value = cell(values)
            if self.due():
                value, self.slip_at = self.spoil(value, True)[1], len(self.lines)
            values.append(self.keep(value))
        return values


def means(s, x, y):
    s.say("First the means.", "Step 1: find the averages")
    n = len(x)
    if s.does(0.5):
        s.put(f"n = {n}", join=True)
        sx, sy = s.total("Σx", x), s.total("Σy", y)
    else:
        sx, sy = sum(x), sum(y)
    return s.ratio("x̄", "Σx/n", sx, n), s.ratio("ȳ", "Σy/n", sy, n)


def sums(s, x, y, v="x"):
    s.say("From the data:", "Work out the sums first")
    s.put(f"n = {len(x)}", join=True)
    columns = {f"Σ{v}": x, "Σy": y, f"Σ{v}y": products(x, y), f"Σ{v}²": products(x, x)}
    return len(x), *(s.total(name, terms) for name, terms in columns.items())


def centred(s, x, y, with_y=False):
    """The means, then the sums of products and of squares of the deviations from them."""
    mx, my = means(s, x, y)
    dx, dy = [v - mx for v in x], [v - my for v in y]
    wanted = [("Sxy", "Σ(x − x̄)(y − ȳ)", dx, dy), ("Sxx", "Σ(x − x̄)²", dx, dx)]
    wanted += [("Syy", "Σ(y − ȳ)²", dy, dy)] * with_y
    s.say("Now the deviations from the means.", "Sums of squares and products:")
    return mx, my, *(s.total(k, [s.keep(t) for t in products(p, q)], f) for k, f, p, q in wanted)


def intercept(s, b, mx, my):
    s.say("The line goes through the mean point, so", "Now the intercept:")
    plus = s.fill("{} + {} × {}", my, b, mx), my + b * mx
    return b, s.step("@a", "ȳ − @b·x̄", s.fill("{} − {} × {}", my, b, mx), my - b * mx, plus)


def deviations(s, x, y):
    mx, my, sxy, sxx = centred(s, x, y)
    return intercept(s, s.ratio("@b", "Sxy/Sxx", sxy, sxx, True), mx, my)


def table(s, x, y):
    mx, my = means(s, x, y)
    edge = s.dice.choice(["{}", "| {} |"])
    heads = ["x", "y", "x − x̄", "y − ȳ", "(x − x̄)(y − ȳ)", "(x − x̄)²"]
    s.lines.append(edge.format(" | ".join(s.dollar + s.spell(h) + s.dollar for h in heads)))
    cells = [lambda r: r[0] - mx, lambda r: r[1] - my, lambda r: r[2] * r[3], lambda r: r[2] ** 2]
    rows = []
    for point in zip(x, y, strict=True):
        rows.append(s.row(point, cells))
        s.lines.append(edge.format(" | ".join(map(s.show, rows[-1]))))
    sxy, sxx = s.row([], [lambda _, k=k: sum(r[k] for r in rows) for k in (4, 5)])
    label = s.dice.choice(["Total", "Sum", "Σ"])
    s.lines.append(edge.format(" | ".join([label, "", "", "", s.show(sxy), s.show(sxx)])))
    s.joinable = False
    return intercept(s, s.ratio("@b", "Σ(x − x̄)(y − ȳ) / Σ(x − x̄)²", sxy, sxx, True), mx, my)


def one_formula(s, x, y, v="x", constant="@a"):
    n, sx, sy, sxy, sxx = sums(s, x, y, v)
    formula = f"(nΣ{v}y − Σ{v}Σy)/(nΣ{v}² − (Σ{v})²)"
    working = s.fill("({} × {} − {} × {})/({} × {} − {}²)", n, sxy, sx, sy, n, sxx, sx)
    b = s.step("@b", formula, working, (n * sxy - sx * sy) / (n * sxx - sx**2))
    working = s.fill("({} − {} × {})/{}", sy, b, sx, n)
    plus = s.fill("({} + {} × {})/{}", sy, b, sx, n), (sy + b * sx) / n
    return b, s.step(constant, f"(Σy − @b·Σ{v})/n", working, (sy - b * sx) / n, plus)


def corrected_sums(s, x, y):
    n, sx, sy, sxy, sxx = sums(s, x, y)
    working = s.fill("{} − ({} × {})/{}", sxy, sx, sy, n)
    top = s.step("Sxy", "Σxy − (Σx)(Σy)/n", working, sxy - sx * sy / n)
    working = s.fill("{} − {}²/{}", sxx, sx, n)
    bottom = s.step("Sxx", "Σx² − (Σx)²/n", working, sxx - sx**2 / n, signed=False)
    b = s.ratio("@b", "Sxy/Sxx", top, bottom, True)
    return intercept(s, b, s.ratio("x̄", "Σx/n", sx, n), s.ratio("ȳ", "Σy/n", sy, n))


def mean_products(s, x, y):
    n, sx, sy, sxy, sxx = sums(s, x, y)
    mx, my = s.ratio("x̄", "Σx/n", sx, n), s.ratio("ȳ", "Σy/n", sy, n)
    mxy, mxx = s.ratio("mean(xy)", "Σxy/n", sxy, n), s.ratio("mean(x²)", "Σx²/n", sxx, n)
    working = s.fill("({} − {} × {})/({} − {}²)", mxy, mx, my, mxx, mx)
    formula = "(mean(xy) − x̄·ȳ)/(mean(x²) − (x̄)²)"
    return intercept(s, s.step("@b", formula, working, (mxy - mx * my) / (mxx - mx**2)), mx, my)


def covariance(s, x, y, lost=0):
    mx, my, sxy, sxx = centred(s, x, y)
    under = "(n − 1)" if lost else "n"
    cov = s.ratio("cov(x, y)", f"Sxy/{under}", sxy, len(x) - lost)
    var = s.ratio("var(x)", f"Sxx/{under}", sxx, len(x) - lost)
    return intercept(s, s.ratio("@b", "cov(x, y) / var(x)", cov, var, True), mx, my)


def correlation(s, x, y):
    def root(name, formula, squares):
        value = Fraction(math.sqrt(squares / (len(x) - 1)))
        return s.step(name, formula, s.fill("√({}/{})", squares, len(x) - 1), value, signed=False)

    mx, my, sxy, sxx, syy = centred(s, x, y, with_y=True)
    working = s.fill("{} / √({} × {})", sxy, sxx, syy)
    r = s.step("r", "Sxy / √(Sxx·Syy)", working, sxy / Fraction(math.sqrt(sxx * syy)))
    sx, sy = root("sx", "√(Sxx/(n − 1))", sxx), root("sy", "√(Syy/(n − 1))", syy)
    upside = s.fill("{} × {}/{}", r, sx, sy), r * sx / sy
    b = s.step("@b", "r·sy/sx", s.fill("{} × {}/{}", r, sy, sx), r * sy / sx, upside)
    return intercept(s, b, mx, my)


def normal_equations(s, x, y):
    def equation(template, left, right):
        slipped = s.due()
        right = s.spoil(right, True)[1] if slipped else s.keep(right)
        s.put(f"{s.fill(template, *left)} = {s.show(right)}")
        if slipped:
            s.slip_at = len(s.lines) - 1
        return right

    n, sx, sy, sxy, sxx = sums(s, x, y)
    s.say("The normal equations are", "Normal equations:")
    if s.does(s.formulas):
        s.put("Σy = n·@a + @b·Σx")
        s.put("Σxy = @a·Σx + @b·Σx²")
    gap = "·" if s.names["@a"] == "intercept" else ""
    both = f"{{}}{gap}@a + {{}}{gap}@b"
    s.put(f"{s.fill(both, n, sx)} = {s.show(sy)}")
    s.put(f"{s.fill(both, sx, sxx)} = {s.show(sxy)}")
    s.say("Scale both so that the first terms match, and subtract.", "By elimination:")
    first = equation(both, (n * sx, sx**2), sx * sy) if sx else 0
    second = equation(both, (n * sx, n * sxx), n * sxy)
    right = equation(f"{{}}{gap}@b", [n * sxx - sx**2], second - first)
    b = s.ratio("@b", None, right, s.keep(n * sxx - sx**2), True)
    return b, s.step("@a", None, s.fill("({} − {} × {})/{}", sy, sx, b, n), (sy - sx * b) / n)


def coded(s, x, y):
    origin = round(s.dice.choice([x[0], x[len(x) // 2]])) or 1
    s.say("Code the data to keep the numbers small.", "Shift the origin:")
    s.put(f"u = x {'−' if origin > 0 else '+'} {abs(origin)}")
    b, k = one_formula(s, [v - origin for v in x], y, "u", "k")
    s.say("Convert back.", "Undo the coding:")
    plus = s.fill("{} + {} × {}", k, b, origin), k + b * origin
    return b, s.step("@a", None, s.fill("{} − {} × {}", k, b, origin), k - b * origin, plus)


ROUTES = {
    "deviations": deviations,
    "table": table,
    "raw sums": one_formula,
    "Sxy/Sxx": corrected_sums,
    "means of products": mean_products,
    "covariance, n": covariance,
    "covariance, n - 1": lambda s, x, y: covariance(s, x, y, lost=1),
    "r sy/sx": correlation,
    "normal equations": normal_equations,
    "coded": coded,
}


def write(dice: random.Random, x: list[Fraction], y: list[Fraction], slip: bool = False) -> Page:
    """One student's page: honest, or with exactly one slip that is followed through."""
    route, notation = dice.choice(list(ROUTES)), dice.choice(list(NOTATIONS))

    def attempt(target):
        s = Student(dice.random(), notation, max(x) > 1000, target)
        b, a = ROUTES[route](s, x, y)
        if s.does(0.9):
            s.say("So the regression line is", "Answer:")
            terms = s.dice.sample([s.show(a), s.show(b) + "x"], 2)
            s.put("ŷ = " + " + ".join(terms).replace("+ -", "- "))
        return s

    for _ in range(500):
        try:
            s = attempt(dice.randrange(40) if slip else None)
        except (ArithmeticError, ValueError):  # the slip was invisible, or led to a dead end
            continue
        if slip == (s.slip_at is not None):
            return Page(s.lines, route, notation, s.slip_at)
    raise ValueError("no line can be fitted to these data")
