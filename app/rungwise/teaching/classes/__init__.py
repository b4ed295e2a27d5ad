"""Classes, their teachers, and their rosters."""
