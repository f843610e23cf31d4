"""The guide behind F1, and About. Imported only when asked for."""
