"""The card games: what a meld is and what a hand counts. Nothing here knows of tournaments."""
