"""A game that Muggins deals: who sits at its table, how they take turns, and what is said."""
