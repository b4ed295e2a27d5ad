"""How much data a fit will take."""

from rungwise.words import say

MAX_BYTES = 50_000_000
MAX_UNPACKED = 400_000_000
MAX_ROWS = 2_000_000
MAX_COLUMNS = 1000
MAX_TERMS = 60
MAX_NUMERIC_TERMS = 20  # different powers and products of numbers
MAX_INTERACTING = 4
MAX_DEGREE = 10
MAX_PRODUCTS = 60_000_000  # rows × numeric terms², which is what an exact fit costs
MAX_CELLS = 20_000_000  # rows × terms, which the diagnostics hold in memory
LAB_POINTS = 300

TOO_LARGE = say(
    "The file is over %(size)s MB. Keep only the columns that you need.", size=MAX_BYTES // 10**6
)
