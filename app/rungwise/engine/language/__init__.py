"""The formula language: its values, grammar and functions."""
