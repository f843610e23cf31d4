"""Every change that a user can make. An action takes the present state and returns the next; the store saves it."""
