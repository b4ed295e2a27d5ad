"""A user's file to a table of cases."""
