"""Which card to lay."""
