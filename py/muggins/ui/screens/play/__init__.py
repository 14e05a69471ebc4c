"""The Play tab: games whose cards Muggins deals, their reviews and the player's record."""
