"""Which cards to throw."""
