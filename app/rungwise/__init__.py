"""Rungwise: a tutor that reads the working, not just the answer."""
