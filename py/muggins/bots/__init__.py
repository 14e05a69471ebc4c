"""Games between programs. The page does not load this folder."""
