"""The mathematics of the draws, on plain integers. Nothing here knows the model."""
