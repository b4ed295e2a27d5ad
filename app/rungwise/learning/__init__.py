"""What a student does: attempts, progress and recall."""
