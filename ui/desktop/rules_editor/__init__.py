"""The club's own rules: their list, and the editor."""
