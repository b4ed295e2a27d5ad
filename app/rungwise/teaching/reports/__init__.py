"""Where a class goes wrong."""
