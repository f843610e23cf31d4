"""Three steps: a file or pasted text becomes a grid, the grid gets a layout, and both give what it lists."""
