"""Text in and out: cards, the play, and a whole game."""
