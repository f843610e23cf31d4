"""Reports on the club's seasons, ratings and players, and on how one tournament's standings moved."""
