"""A review in words."""

from muggins.coach import par
from muggins.referee.game_points import AND_SKUNK, counts_skunks
from muggins.referee.rules import DEALER, PONE
from muggins.referee.speaker import Speaker
from muggins.referee.words import listed, percent

from .review import Decision, Review

_EVEN_LUCK, _GREAT_LUCK = 0.1, 0.35  # as shares of a win
_LUCK_PLACES = ("the deal", "the cut", "the hidden cards")


def _swing(chance: float) -> str:
    return f"{chance:+.0%}".replace("-0%", "+0%").replace("-", "−")


def speaker_of(review: Review, player: int) -> Speaker:
    return Speaker.named(review.names[player])


def measure(review: Review) -> str:
    """Return the name of what the review's figures measure."""
    scoring = review.game.terms.scoring
    return f"value at game points of {scoring}" if counts_skunks(scoring) else "chance of winning"


def outcome(review: Review, player: int) -> str:
    """Say the result, or where an unfinished game or a single deal stands."""
    deals, who = review.game.deals, speaker_of(review, player)
    rules = review.game.terms.rules
    others = [review.scores[one] for one in review.opponents_of(player)[: rules.form.sides - 1]]
    mine, theirs = review.scores[player], max(others)
    score, last = "–".join(map(str, [mine, *others])), deals[-1]
    if rules.game_hole in review.scores:
        result = "won" if mine > theirs else "lost"
        return f"{who.first.name} {result} {score}{AND_SKUNK[review.game.skunk_level]}."
    if len(deals) == 1 and last.deal.setup.scores == last.scores:
        return f"One deal, at {score}."
    when = "So far"
    if last.is_over:
        when = f"After {len(deals)} deals" if len(deals) > 1 else "After one deal"
    if {*others} == {mine}:
        return f"{when}, it is level at {score}."
    if mine == theirs:
        return f"{when}, {who.does('share')} the lead at {score}."
    return f"{when}, {who.does('lead' if mine > theirs else 'trail')} {score}."


def luck_sentence(review: Review, player: int) -> str:
    luck, who = sum(review.luck_of(player)), speaker_of(review, player)
    if abs(luck) < _EVEN_LUCK:
        return "The luck was about even."
    very = abs(luck) >= _GREAT_LUCK
    if luck > 0:
        return f"The cards were {'very ' if very else ''}kind to {who.name}."
    return f"The cards ran {'hard ' if very else ''}against {who.name}."


def luck_figures(review: Review, player: int) -> list[str]:
    """Say where the player's value started and ended, and what luck moved it."""
    start, end = review.starts[player], review.ends[player]
    luck, whose = review.luck_of(player), speaker_of(review, player).first.whose
    said = [f"{whose} {measure(review)} went from {percent(start)} to {percent(end)}."]
    said.append(f"Luck moved it by {_swing(sum(luck))}, and the players' errors did the rest.")
    if not review.decisions_of(player, "throw"):
        return [*said, "Without the throws, there is no telling where the luck fell."]
    places = zip(_LUCK_PLACES, luck, strict=True)
    return [*said, f"That is {listed(f'{_swing(part)} in {place}' for place, part in places)}."]


def board_position(review: Review, deal: int, player: int) -> str:
    """Say who was ahead of par as a deal began and what that asked, or "" if it did not matter."""
    rules, seat = review.game.terms.rules, review.game.terms.seat_of(player, deal)
    scores = review.game.deals[deal - 1].deal.setup.scores
    if not par.matters(scores[PONE], scores[DEALER], rules):
        return ""
    surpluses = par.surpluses(scores[PONE], scores[DEALER], rules.game_hole)
    mine, theirs = surpluses[seat], surpluses[1 - seat]
    who, other = speaker_of(review, player).first, speaker_of(review, 1 - player)
    return (
        f"{who.does('were')} {par.standing(mine)} (hole {scores[seat] - mine}), "
        f"and {other.does('were')} {par.standing(theirs)}. {par.plan(mine)}"
    )


def cost(decision: Decision) -> str:
    """Say what a mistake gave up. A move may give up a chance of winning and yet gain points."""
    counted = decision.choice.counted
    if counted and not (decision.points or decision.cost):
        if decision.choice.was_let_off:
            return "nothing, since a call would only have put it right"
        return "nothing, since the pegs came out the same"
    points = f"{abs(decision.points):{'g' if counted else '.1f'}}"
    if decision.points < 0 or not float(points):
        return f"{percent(decision.cost, 1)}, though no points"
    said = f"{percent(decision.cost, 1)} and {points} point{'' if points == '1' else 's'}"
    return f"{said}, had it been called in full" if decision.choice.was_let_off else said
