"""Whether each statement on a page is true, or follows from what the student has so far."""
