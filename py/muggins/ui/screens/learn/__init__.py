"""The Learn tab: lessons, drills and the player's progress."""
