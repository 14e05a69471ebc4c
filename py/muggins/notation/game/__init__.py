"""A game's formats: its text (`writer`, `reader`), its stored `words` and a link's `short_log`."""
