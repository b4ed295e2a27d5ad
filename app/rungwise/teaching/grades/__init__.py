"""Handing in, and what it earns."""
