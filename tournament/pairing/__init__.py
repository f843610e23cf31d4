"""Who meets whom, and where. One file for each movement."""
