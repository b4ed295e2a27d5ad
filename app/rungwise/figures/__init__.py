"""Numbers to SVG. Knows nothing of attempts."""
