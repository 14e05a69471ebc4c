"""The Board tab: a game with real cards, its records, and club nights."""
