"""A game against Muggins: the shuffle, the opponent, and the game as a log of moves."""
