"""A game with real cards: its log, its claims and its recounts."""
