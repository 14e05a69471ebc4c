"""The backup file: making one, importing one, and reminding the player to."""
