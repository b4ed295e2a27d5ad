"""What attempts show about skills and habits."""
