"""From what is typed on a page to its statements and tables. Nothing here knows the data."""
