"""A user's own file: its table, its numbers, and the line that fits them."""
