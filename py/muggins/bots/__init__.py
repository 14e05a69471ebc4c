"""Games for programs: `match`, and the public `Game`. The page does not load this folder."""
