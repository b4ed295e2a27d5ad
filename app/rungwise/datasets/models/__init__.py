"""Terms, their exact fit, and inference from it."""
