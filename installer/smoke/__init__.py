"""Installs each build as a user would, runs it, and removes it. Nothing here is shipped."""
