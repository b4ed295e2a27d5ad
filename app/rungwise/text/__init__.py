"""Markdown, TeX and placeholders to HTML."""
