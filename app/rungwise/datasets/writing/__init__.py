"""A fit as a report, as working and as code."""
