"""A whole game as text. `transcript` is the game and writes it, and `reader` reads it."""
