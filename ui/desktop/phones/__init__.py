"""The window's side of the phones: the switch, the inbox and the extra desks."""
