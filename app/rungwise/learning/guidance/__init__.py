"""Where a student stands, and what to do next."""
