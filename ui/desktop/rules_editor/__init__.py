"""The editor of a club's own rules."""
