"""The club file: one SQLite database, written through one door."""
