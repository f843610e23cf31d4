"""The parts of the Scorepad page."""
