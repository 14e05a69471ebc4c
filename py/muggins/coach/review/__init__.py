"""The review of a game: what each decision gave up, and what was luck."""
