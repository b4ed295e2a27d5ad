"""The signs and digit groups that people write, for the readers of entries and of columns.

An entry may have any sign that Unicode calls a currency, and any of `MINUS_LOOKALIKES`.
A column is searched as one string for the signs listed here, and may also have currency codes.
"""

MINUSES = "−‐‑‒–—―"
MINUS_LOOKALIKES = "˗➖ー"

# The rest are regular expressions.
CURRENCY_SIGN = "[$¢-¥₠-₿]"
CURRENCY_CODE = "inr|usd|eur|gbp|chf"
RUPEES = r"rs\.?"
GROUP_SPACE = "[ '’]"


def western_groups(separator: str, repeats: str = "+") -> str:
    """As in 1,234,567."""
    return rf"[1-9]\d{{0,2}}(?:{separator}\d{{3}}){repeats}"


def indian_groups(separator: str, repeats: str = "+") -> str:
    """As in 12,34,567."""
    return rf"[1-9]\d?(?:{separator}\d\d){repeats}{separator}\d{{3}}"
