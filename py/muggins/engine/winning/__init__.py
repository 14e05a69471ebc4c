"""How a game may end, and what each ending is worth."""
