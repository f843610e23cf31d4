"""Forms and previews that open over the window."""
