"""The parts of Help that depend on the form of the game and the house rules."""

from muggins.referee.rules import Rules
from muggins.referee.words import number_word


def steps(rules: Rules) -> list[str]:
    form = rules.form
    deal = (
        f"Each player is dealt {number_word(form.dealt)} cards, "
        f"and throws {number_word(form.thrown)} into the crib."
    )
    if form.pack_to_crib:
        deal += f" The pack adds {number_word(form.pack_to_crib)} more."
    if form.head_start:
        deal += f" The first pone pegs {form.head_start} to start."
    if form.sides < form.players:
        deal += " Partners sit opposite, and share a score."
    once = ", only once," if form.one_count else ","
    others = "the dealer" if form.players == 2 else "each player to the left"
    return [
        deal,
        "A card is cut. If it is a jack, the dealer pegs 2.",
        f"Pone leads the play. You lay cards in turn up to 31{once} and score for 15, 31, pairs "
        "and runs.",
        "Each hand is counted with the cut, for fifteens, pairs, runs, a flush and nobs.",
        f"Pone counts first, then {others}, and last the dealer's crib.",
        f"The deal passes. The first to reach {rules.game_hole} wins, at that very moment.",
    ]


def show(rules: Rules) -> dict[str, str]:
    held = rules.form.hand
    in_the_crib = (
        "By your house rule, a crib can score without the cut too."
        if rules.four_card_crib_flush
        else f"A crib needs all {number_word(rules.form.crib + 1)}."
    )
    return {
        "Fifteen: 2": "Each distinct group of cards that adds up to 15. An ace is 1, a court card "
        "10.",
        "Pair: 2": "Two cards of one rank. A jack and a ten are not a pair.",
        "Run: its length": "Three or more ranks in a row. Ace is low. Only the longest run counts.",
        f"Flush: {held} or {held + 1}": "All the held cards, and 1 more if the cut matches. "
        + in_the_crib,
        "Nobs: 1": "A held jack of the cut's suit. A cut jack is his heels instead.",
    }


def play(rules: Rules) -> dict[str, str]:
    afterwards = (
        "There is only one count, so any cards that are left are not played."
        if rules.form.one_count
        else "The player after whoever played last leads the next count."
    )
    return {
        "Turns": "Pone leads. Whoever can play must, and the count never passes 31.",
        "Points": "2 for 15, 2 for 31, 2, 6 or 12 for cards alike in a row, and the length of a "
        "run that the last cards make in any order. They add up. There is no flush and no nobs.",
        "Go": "The others play on while they can. The last card scores 1, or 2 at 31, never 3. "
        + afterwards,
        "Order": "His heels, the play, each hand from pone's to the dealer's, the crib. The game "
        "ends the moment that a player reaches the target.",
    }
