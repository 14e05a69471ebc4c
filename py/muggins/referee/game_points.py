"""What a win is worth: skunks, and the game points for each kind of win."""

SKUNKS = ("", " A skunk!", " A double skunk!")  # what follows the news of a win, by its margin
# The game points for a win, a skunk and a double skunk.
GAME_POINTS = {"1/1/1": (1, 1, 1), "1/2/3": (1, 2, 3), "1/2/4": (1, 2, 4), "2/3/3": (2, 3, 3)}
SKUNK = 30
