"""Seeded positions, and the engine's answer to them."""

from dataclasses import replace

from muggins.engine.advice import advise
from muggins.referee.cards import PACK
from muggins.referee.deal import Deal, Phase
from muggins.referee.game_points import GAME_POINTS
from muggins.work import finish

HOLE = 121
SCORINGS = (None, *GAME_POINTS)


def ask(view, scoring=None):
    return finish(advise(view, scoring))


def turns(rng):
    """Each turn with a card to lay, in a deal played at random. Flushes are made common."""
    pack = rng.choice([PACK, PACK, [card for card in PACK if card.suit in "HS"]])
    deal = Deal.dealt(rng.sample(pack, 13), scores=(0, 0))
    while deal.phase is not Phase.SHOW:
        if deal.phase is Phase.PLAY and view_of(deal).playable:
            yield deal
        deal = deal.after(rng.choice(deal.legal_moves()))


def view_of(deal):
    return deal.seen_by(deal.to_act)


def cards_against(deal):
    return deal.play.left(1 - deal.to_act)


def some_turns(rng, number, wanted=lambda deal: True):
    """Each is from a deal of its own."""
    found = []
    while len(found) < number:
        if fitting := [deal for deal in turns(rng) if wanted(deal)]:
            found.append(rng.choice(fitting))
    return found


def some_scores(rng):
    """Anywhere on the board, but most often near the game hole or a skunk line."""
    last, near, skunk, double, anywhere = (116, 121), (100, 121), (80, 93), (50, 63), (0, 121)
    pairs = [(last, last), (last, near), (near, near), (near, skunk), (near, double)]
    pair = rng.choice([*pairs, (anywhere, anywhere)])
    return tuple(rng.randrange(*span) for span in rng.sample(pair, 2))


def at_scores(deal, scores):
    """The same cards, with pone's peg and the dealer's now at these holes, or as near as can be."""
    start = tuple(max(0, hole - pegged) for hole, pegged in zip(scores, deal.scores, strict=True))
    return replace(deal, setup=deal.setup._replace(scores=start))
