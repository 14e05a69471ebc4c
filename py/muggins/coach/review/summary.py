"""A review in words."""

from ...referee.game_points import counts_skunks
from ...referee.speaker import Speaker
from ...referee.words import capital, listed, percent
from .review import Decision, Review


def _share(chance: float) -> str:
    return percent(abs(chance)) if abs(chance) >= 0.005 else "almost nothing"


def swing(chance: float) -> str:
    return f"{chance:+.0%}".replace("-0%", "+0%").replace("-", "−")


def speaker_of(review: Review, player: int) -> Speaker:
    return Speaker.named(review.names[player])


def measure(review: Review) -> str:
    """What the review's figures are."""
    scoring = review.transcript.scoring
    return f"value at game points of {scoring}" if counts_skunks(scoring) else "chance of winning"


def whole_swing(review: Review, player: int) -> str:
    """With the other player's errors, which make it add up."""
    start, end = (1 - value if player else value for value in (review.start, review.end))
    said = f"{capital(measure(review))}: {percent(start)} to {percent(end)}"
    gift = review.errors[1 - player]
    whose = speaker_of(review, 1 - player).whose
    return f"{said}, with {swing(gift)} from {whose} errors." if round(gift, 2) else f"{said}."


def luck_and_play(review: Review, player: int) -> str:
    """Such as: The cards cost you 31%, and your play 9%."""
    luck, errors = sum(review.luck_of(player)), review.errors[player]
    who = speaker_of(review, player)
    cards = f"The cards {'cost' if luck < 0 else 'gave'} {who.name} {_share(luck)}"
    if not any(one.player == player for one in review.decisions):
        return f"{cards}."
    return f"{cards}, and {who.whose} play {'' if luck < 0 else 'cost '}{_share(errors)}."


def where_luck_fell(review: Review, player: int) -> str:
    if not any((one.player, one.kind) == (player, "throw") for one in review.decisions):
        return "Without the throws, there is no telling where the luck fell."
    places = zip(("the deal", "the cut", "the hidden cards"), review.luck_of(player), strict=True)
    return f"Luck: {listed(f'{place} {swing(chance)}' for place, chance in places)}."


def cost(decision: Decision) -> str:
    """A move that plays to the score may give up a chance and yet gain points."""
    counted = decision.choice.counted
    if counted and not (decision.points or decision.cost):
        return "nothing, since the pegs came out the same"
    points = f"{abs(decision.points):.{0 if counted else 1}f}"
    if decision.points < 0 or not float(points):
        return f"{percent(decision.cost, 1)}, though no points"
    said = f"{percent(decision.cost, 1)} and {points} point{'' if points == '1' else 's'}"
    return f"{said}, had it been called in full" if decision.choice.was_let_off else said
