"""Club nights and matches: a player's card, a round robin, and a match of several games."""
