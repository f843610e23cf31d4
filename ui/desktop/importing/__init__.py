"""Bringing a list in by file, drag and drop or paste."""
