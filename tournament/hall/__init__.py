"""What the hall is shown, and when. None of it is a result, so it stays outside undo and the history."""
