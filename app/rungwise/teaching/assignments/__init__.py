"""Work that is set, and each student's sheet in it."""
