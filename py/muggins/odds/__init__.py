"""Exact counting over the cards that a player has not seen."""
