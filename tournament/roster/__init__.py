"""The club's players: telling them apart, finding doubles, and taking a name out of a text."""
