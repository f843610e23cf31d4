"""A folder that holds the program with its own Python, for either system."""
