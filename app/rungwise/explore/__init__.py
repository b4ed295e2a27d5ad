"""The lab, uploaded files, and practice on one's own data."""
