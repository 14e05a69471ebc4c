"""The one way to enter and correct a play: in Count, Advice, a doubt on the board and a review."""
