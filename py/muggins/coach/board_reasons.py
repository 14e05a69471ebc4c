"""Why the score favours one move: counting out, pegging out, and skunks."""

from muggins.engine.advice import TIE_POINTS, Advice, LayOption, Option, needs_in
from muggins.odds.hands import hands_in_play
from muggins.referee.game_points import SKUNK
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import PONE
from muggins.referee.words import capital

from .facts import Measure, lead_over, next_card_pegs
from .keeps import Keep, cuts_compared
from .next_card import unseen
from .phrases import any_of, fitted, how_often, the
from .play_reasons import pegs_now, verb
from .themes import Finding, Theme

NEAR = 15  # a player who needs no more than this may well go out in this deal
_VERY_NEAR = 5  # a need that a hand nearly always meets, and that the dealer often pegs
_USUAL_PEGS = 3  # what a player may hope to add in the play
_MOST_RANKS = 5
_FEWEST_CUTS = 2
_LEAST_CHANCE = 0.01


def _two_needs(view: PlayerView) -> tuple[int, int] | None:
    """Return our need and theirs, if the view has a score and the game has two players."""
    needs = needs_in(view)
    return (needs[0], needs[1]) if needs and view.rules.form.players == 2 else None


def standing(view: PlayerView) -> str:
    """Who needs what, when both are near the game hole."""
    needs = _two_needs(view)
    if not needs or max(needs) > NEAR:
        return ""
    if view.dealer:
        return f"You need {needs[0]}, and they count first, needing {needs[1]}."
    return f"You need {needs[0]} and count first."


def must_peg_out(view: PlayerView) -> bool:
    """Whether the dealer's hope is in the play, since pone may count out before their hand."""
    if not (view.dealer and (needs := _two_needs(view))) or max(needs) > NEAR:
        return False
    return needs[1] <= _VERY_NEAR or needs[0] <= _USUAL_PEGS


def counting_out(best: Keep, other: Keep, view: PlayerView) -> Finding | None:
    if not (needs := needs_in(view)) or must_peg_out(view):
        return None
    need, gap = needs[0], best.option.worth - other.option.worth
    said = f"You need {need} and count first." if view.seat == PONE else f"You need {need}."
    # The dealer has the crib to come, so only a hand that is enough by itself is the point.
    for short in range(1 if view.has_crib else _USUAL_PEGS + 1):
        more = best.reaching(need - short) - other.reaching(need - short)
        if more >= _FEWEST_CUTS and 2 * more / len(best.cuts) >= gap:
            gets = f"gets within {short}" if short else "gets there"
            text = f"{said} {best.name} {gets} {cuts_compared(best, other, need - short)}."
            return Finding(Theme.COUNTING_OUT, text, text)
    return None


def going_out(best: LayOption, view: PlayerView) -> str:
    """Says so if a card wins the game."""
    needs = needs_in(view)
    if not needs or best.points < needs[0]:
        return ""
    return f"{capital(pegs_now(best, view))}, and that is the game."


def _outs(lay: LayOption, ours: int, theirs: int) -> dict[int, float]:
    """The replies that let our next card go out, with their chances."""
    return {
        reply.rank: reply.chance
        for reply in lay.replies
        if reply.points < theirs and lay.points + reply.answer_points >= ours
    }


def pegging_out(best: LayOption, other: LayOption, view: PlayerView) -> Finding | None:
    good, bad = the(best.card), the(other.card)
    if wins := going_out(best, view):
        return Finding(Theme.PEGGING_OUT, wins, f"{wins} {capital(bad)} is not enough.")
    if not (needs := _two_needs(view)):
        return None
    ours, theirs = needs
    risks = next_card_pegs(best, theirs), next_card_pegs(other, theirs)
    outs = _outs(best, ours, theirs)
    hope = sum(outs.values()) - sum(_outs(other, ours, theirs).values())
    safety = risks[1] - risks[0]
    if 2 * max(hope, safety) < max(best.worth - other.worth, _LEAST_CHANCE):
        return None
    if safety >= hope:
        on_best, ranks = (
            [reply.rank for reply in lay.replies if reply.points >= theirs] for lay in (best, other)
        )
        if on_best and unseen(view, on_best) >= unseen(view, ranks):
            return None  # a plain count would not bear it out
        how = f"they go out {how_often(risks[1])}"
        if 0 < len(ranks) <= _MOST_RANKS:
            how = f"{any_of(ranks)} puts them out"
        safer = "gives them less chance" if risks[0] else "gives them no such chance"
        text = f"They need {theirs}. On {bad}, {how}. {capital(good)} {safer}."
    else:
        cards = any_of(outs) if len(outs) <= _MOST_RANKS else "their reply"
        often = "" if len(outs) <= _MOST_RANKS else f" {how_often(sum(outs.values()))}"
        text = f"You need {ours}. {verb(view)} {good}, and {cards} lets you peg out{often}."
        text = fitted(text, f"{capital(bad)} gives you less chance.")
    return Finding(Theme.PEGGING_OUT, text, text)


def skunk_at_stake(advice: Advice, other: Option) -> str:
    """Says so if it is the skunk, and not the win, that sets the best move apart.

    A move that loses points would be wrong with no skunk line, so it keeps its own reason.
    """
    best, needs = advice.best, needs_in(advice.view)
    if not (best.chances and other.chances and needs) or best.net - other.net >= TIE_POINTS:
        return ""
    lead, measure = lead_over(best, other)
    is_for_the_win = 2 * (best.chances.win - other.chances.win) >= lead
    if measure is not Measure.SKUNKS and is_for_the_win:
        return ""
    saved = other.chances.skunked - best.chances.skunked
    made = best.chances.skunk - other.chances.skunk
    if saved > max(made, 0):
        return f"You need {needs[0] - SKUNK} to save the skunk."
    return "Go for the skunk." if made > 0 else ""


def demand(view: PlayerView, attacks: bool) -> tuple[Theme, str]:
    """What the score asks for, given that it favours the move that attacks, or that defends."""
    in_general = Theme.PAR, f"At this score, {'go for points' if attacks else 'play safe'}."
    if not (needs := _two_needs(view)):
        return in_general
    ours, theirs = needs
    if view.is_throwing and not view.dealer and not attacks and theirs <= _VERY_NEAR:
        return Theme.PEGGING_OUT, f"They need only {theirs}, so play safe."
    if not view.is_throwing and not view.dealer and view.cut and ours <= NEAR:
        hands = {points for _, points in hands_in_play(view)}
        if not attacks and min(hands) >= ours:
            return Theme.PEGGING_OUT, "Your hand is enough, so play safe."
        if attacks and len(hands) == 1 and min(hands) < ours:
            return Theme.COUNTING_OUT, f"Your hand is {ours - min(hands)} short, so peg."
    if view.dealer and theirs <= NEAR:
        if not attacks:
            return Theme.PEGGING_OUT, f"They need {theirs} and count first."
        if must_peg_out(view):
            return Theme.PEGGING_OUT, f"They count first, so try to peg your {ours}."
    return in_general
