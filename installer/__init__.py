"""Building and packaging. Nothing here is imported by the program."""
