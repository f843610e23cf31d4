"""The hand counter."""
