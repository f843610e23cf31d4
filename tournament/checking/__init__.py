"""A second opinion on a club file, written from the rules and not from the code that draws and ranks."""
