"""Rankings over many evenings, always computed from their results."""
