"""The forms and parts of the pages for fees and prizes."""
