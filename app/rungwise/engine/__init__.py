"""Formulas, typed numbers, worksheets, variants and marking. Pure: no I/O, clock or framework."""
