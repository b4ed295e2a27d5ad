"""What docs/progress.md promises one student, in code that shares nothing with the site's."""

from dataclasses import dataclass, field

WRONG = "-777.7"
PREDICT, FIT = "line/predict", "line/fit-three-points"
# The cells that are worked of each exercise: all those of one skill.
CELLS = {PREDICT: ["prediction"], FIT: ["x_mean", "y_mean"]}


@dataclass
class Sheet:
    entries: dict = field(default_factory=dict)
    hinted: set = field(default_factory=set)
    counted: bool = False  # as a success or a slip, and either is final
    solved: bool = False

    def is_right(self, cell):
        return self.entries.get(cell, WRONG) != WRONG


@dataclass
class Learner:
    """A guest or an account. A sheet's key is its exercise and its variant."""

    sheets: dict = field(default_factory=dict)
    copies: list = field(default_factory=list)  # exercise and entries, of twins that were emptier
    runs: dict = field(default_factory=dict)  # by exercise, up to 3
    successes: set = field(default_factory=set)
    has_failed: set = field(default_factory=set)
    touched: dict = field(default_factory=dict)

    def sheet(self, key):
        return self.sheets.get(key, Sheet())

    def latest(self, exercise=None):
        keys = [key for key in self.sheets if exercise in (None, key[0])]
        return max(keys, key=self.touched.get, default=None)

    def enter(self, key, cell, text, now):
        if self.sheet(key).entries.get(cell) == text:
            return
        sheet, exercise = self._touch(key, now), key[0]
        sheet.entries[cell] = text
        is_complete = all(map(sheet.is_right, CELLS[exercise]))
        sheet.solved |= is_complete and exercise == PREDICT
        if text == WRONG and not sheet.counted:
            sheet.counted = True
            self._fail(exercise)
        elif is_complete and not sheet.counted and not sheet.hinted:
            sheet.counted = True
            self.successes.add(key)
            self.runs[exercise] = min(3, self.runs.get(exercise, 0) + 1)

    def take_hint(self, key, cell, now):
        sheet = self._touch(key, now)
        if not sheet.counted and not sheet.hinted and self.runs.get(key[0]) != 3:
            self._fail(key[0])
        sheet.hinted.add(cell)

    def take_in(self, guest, runs):
        """`runs` are the site's after the merge. They are held to the promise, and then adopted."""
        for key, theirs in guest.sheets.items():
            self.touched[key] = max(guest.touched[key], self.touched.get(key, guest.touched[key]))
            self.sheets[key] = self._fuller(key, theirs) if key in self.sheets else theirs
        self.successes |= guest.successes
        self.has_failed |= guest.has_failed
        for exercise in CELLS:
            least = max(each.runs.get(exercise, 0) for each in (self, guest))
            most = min(3, sum(name == exercise for name, _ in self.successes))
            assert least <= runs.get(exercise, 0) <= most
            assert exercise in self.has_failed or runs.get(exercise, 0) == most
        self.runs = runs

    def _fuller(self, key, theirs):
        def fullness(sheet):
            return sheet.solved, len(sheet.entries), sum(map(sheet.is_right, sheet.entries))

        emptier, fuller = sorted([theirs, self.sheets[key]], key=fullness)
        self.copies.append((key[0], emptier.entries))
        fuller.hinted |= emptier.hinted
        fuller.counted |= emptier.counted
        return fuller

    def _touch(self, key, now):
        self.touched[key] = now
        return self.sheets.setdefault(key, Sheet())

    def _fail(self, exercise):
        self.runs[exercise] = 0
        self.has_failed.add(exercise)
