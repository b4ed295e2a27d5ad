"""Numbers as people type them, round them and read them in print."""
