"""A whole game in any form: its terms, its deals, and whose turn it is."""
