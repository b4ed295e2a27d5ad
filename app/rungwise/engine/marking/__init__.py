"""Marking a worksheet in the light of the student's own working."""
