"""What decides a throw or a card near the game hole, in words. Each is empty further out."""

from dataclasses import replace

from ..engine.advice import Discards, Lays, ThrowOption, advise, needs_in
from ..odds.hands import hands_by_cut, hands_in_play
from ..odds.pack import NEGLIGIBLE, Pack
from ..odds.work import Work
from ..referee.cards import RANKS, Card
from ..referee.play_scoring import pegs_for
from ..referee.player_view import PlayerView
from ..referee.rules import Rules
from ..referee.score_sheet import Score
from ..referee.words import percent
from .facts import next_card_pegs

_NEAR = 15  # a game is near the hole when neither player needs more than this
_IN_THE_PLAY = 4  # a need that is often pegged before any hand is counted


def _is_near(needs: Score) -> bool:
    return max(needs) <= _NEAR


def _enough(option: ThrowOption, need: int, rules: Rules) -> float:
    """The chance that the hand alone meets a need."""
    hands = hands_by_cut(option.keep, Pack([*option.keep, *option.throw]), rules)
    return sum(chance for (_, points), chance in hands.items() if points >= need)


def _leads_answered(keep: tuple[Card, ...]) -> int:
    return sum(any(pegs_for((led, card.rank)) for card in keep) for led in RANKS)


def _how_it_pegs(found: Discards) -> str:
    """Only what sets the best keep apart from the others."""
    best, keeps = found.options[0].keep, [option.keep for option in found.options]
    if found.dealer and _leads_answered(best) == max(map(_leads_answered, keeps)):
        return f"This keep scores on {_leads_answered(best)} of the 13 leads, and none on more."
    values = sorted(card.value for card in (*best, *found.options[0].throw))
    if sorted(card.value for card in best)[:2] == values[:2] and values[1] < 5:
        return "Keep your low cards for the play."
    return ""


def _for_throw(found: Discards, needs: Score | None, rules: Rules) -> str:
    if not (needs and _is_near(needs)):
        return ""
    ours, theirs = needs
    enough = _enough(found.options[0], ours, rules)
    is_sure = enough > 1 - NEGLIGIBLE
    if is_sure:
        hand = "This hand is enough with any cut."
    else:
        hand = f"This hand is enough with {percent(enough)} of cuts." if enough else ""
    if found.dealer:
        said = f"You need {ours}, and they count first, needing {theirs}."
        parts = [_how_it_pegs(found) if ours <= _IN_THE_PLAY else hand or _how_it_pegs(found)]
    else:
        said = f"You need {ours} and count first."
        parts = [hand or f"This hand cannot make it alone. {_how_it_pegs(found)}"]
        if is_sure and theirs <= _IN_THE_PLAY:
            parts.append(f"Stop the dealer pegging {theirs}.")
    return " ".join([said, *parts]).strip()


def _for_lay(found: Lays, view: PlayerView, needs: Score | None) -> str:
    if not (needs and found.options):
        return ""
    (ours, theirs), best = needs, found.options[0]
    if best.points >= ours:
        return f"It pegs {best.points}, and that is the game."
    risks = [next_card_pegs(lay, theirs) for lay in found.options]
    if max(risks) - min(risks) > NEGLIGIBLE and risks[0] == min(risks):
        risk = percent(risks[0])
        return f"They need {theirs}. This card lets their next one go out least often: {risk}."
    if not _is_near(needs):
        return ""
    hands, left = {points for _, points in hands_in_play(view)}, ours - best.points
    if view.dealer:
        return f"You need {ours}, and they count first, needing {theirs}."
    if min(hands) >= left:
        return f"Your hand counts first and is enough. You lose only if they peg {theirs}."
    if len(hands) == 1:
        return f"You count first, and your hand is {ours - min(hands)} short. Peg for the rest."
    return f"You need {ours} and count first."


def explained_lays(view: PlayerView, scoring: str | None = None) -> Work[Lays]:
    found = yield from advise(view, scoring)
    assert isinstance(found, Lays)
    return replace(found, at_the_hole=_for_lay(found, view, needs_in(view)))


def explained_throws(
    view: PlayerView, scoring: str | None = None, opponent: str = "skilled"
) -> Work[Discards]:
    found = yield from advise(view, scoring, opponent)
    assert isinstance(found, Discards)
    return replace(found, at_the_hole=_for_throw(found, needs_in(view), view.play.rules))
