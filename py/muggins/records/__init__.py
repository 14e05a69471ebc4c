"""What a player keeps between visits, and the formats that hold it."""
