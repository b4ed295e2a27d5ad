"""Exercises that are written in the browser."""
