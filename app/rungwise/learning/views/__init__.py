"""What a student may be shown of an attempt."""
