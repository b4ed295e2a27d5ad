"""Each kind of part: its schema, and how it is marked and solved."""
