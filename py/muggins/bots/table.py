"""Seats bots at a game or at one deal. Each decides from its own seat's view alone."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace

from muggins.game.events import NextDeal
from muggins.game.game import Game
from muggins.game.shuffle import Packs
from muggins.game.terms import Terms, unnamed
from muggins.referee.cards import PACK, Card
from muggins.referee.deal import Deal, Phase
from muggins.referee.errors import ImpossibleError
from muggins.referee.moves import Cut, Declare, Lay, Move, SayGo, Throw
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import STANDARD, Rules
from muggins.referee.score_sheet import Scores

Bot = Callable[[PlayerView], tuple[Card, ...]]


class RandomPacks(Packs):
    """The cards that `match` and the arena deal for the seed. They are quicker to shuffle."""

    def for_deal(self, number: int, size: int) -> tuple[Card, ...]:
        rng = random.Random(self.seed)
        packs = [rng.sample(PACK, size) for _ in range(number)]
        return tuple(packs[-1])


def terms_for(seed: str, rules: Rules = STANDARD) -> Terms:
    return Terms(unnamed(rules), rules, RandomPacks(seed))


def name_of(bot: Bot) -> str:
    return str(getattr(bot, "__name__", type(bot).__name__))


def as_move(chosen: object, view: PlayerView, chooser: str) -> Throw | Lay:
    """Return the move for the cards that were chosen. Anything else raises an error."""
    if isinstance(chosen, tuple | list) and all(isinstance(card, Card) for card in chosen):
        if tuple(sorted(chosen)) in view.moves:
            return Throw(tuple(chosen)) if view.is_throwing else Lay(chosen[0])
        said = " ".join(map(str, chosen)) or "no card"
    else:
        said = str(chosen) if isinstance(chosen, Card) else repr(chosen)[:60]
    thrown = "one card" if view.play.rules.form.thrown == 1 else "two cards"
    wanted = f"{thrown} to throw" if view.is_throwing else f"one card that fits on {view.count}"
    raise ImpossibleError(
        f"{chooser} chose {said}, holding {' '.join(map(str, view.held))}. "
        f"A move is one of view.moves: here, a tuple of {wanted}."
    )


def _forced_move(deal: Deal) -> Move | None:
    """Return the cut, the go or the count that is due. A bot is not asked for these."""
    if deal.phase is Phase.CUT:
        return Cut()
    if deal.phase is Phase.SHOW:
        return Declare(deal.worth(deal.counted) or 0)
    return None if deal.phase is Phase.THROW or view_to_move(deal).playable else SayGo()


def view_to_move(deal: Deal) -> PlayerView:
    if deal.to_act is None:
        raise ImpossibleError("The game is over, so nobody is to move.")
    return deal.seen_by(deal.to_act)


def _choice_of(bot: Bot, view: PlayerView) -> Throw | Lay:
    return as_move(bot(view), view, name_of(bot))


def to_next_choice(game: Game) -> Game:
    """Cut, say go, count and deal, until a player has cards to choose or the game is over."""
    while game.winner is None:
        move = NextDeal() if game.deal.phase is Phase.OVER else _forced_move(game.deal)
        if move is None:
            break
        game = game.after(move)
    return game


def after_a_choice(game: Game, bots: Sequence[Bot]) -> Game:
    """Let the bot whose turn it is choose. The bots are given by player."""
    view = view_to_move(game.deal)
    return to_next_choice(game.after(_choice_of(bots[game.player_at(view.seat)], view)))


def play_game(game: Game, bots: Sequence[Bot]) -> Game:
    while game.winner is None:
        game = after_a_choice(game, bots)
    return game


def bots_by_player(first: Bot, second: Bot, rules: Rules) -> list[Bot]:
    """`first` takes the seats of side 0, and `second` takes all of the others."""
    return [second if player % rules.form.sides else first for player in range(rules.form.players)]


def from_both_seats(first: Bot, second: Bot, terms: Terms, scores: Scores = ()) -> list[Game]:
    """Play the same cards once from each side, so that their luck cancels out.

    `first` is side 0 in every game, and pone in the first. The scores start with pone's.
    """
    bots = bots_by_player(first, second, terms.rules)
    each = (replace(terms, first_pone=pone) for pone in range(terms.rules.form.sides))
    return [play_game(Game.begin(one, one.by_side(scores, 1)), bots) for one in each]


def deal_from(rng: random.Random, scores: Scores = (), rules: Rules = STANDARD) -> Deal:
    return Deal.dealt(rng.sample(PACK, rules.form.cards_used), rules, scores)


def play_deal(deal: Deal, bots: Sequence[Bot]) -> Deal:
    """Play one deal that belongs to no game. The bots are given by seat."""
    while (seat := deal.to_act) is not None:
        deal = deal.after(_forced_move(deal) or _choice_of(bots[seat], deal.seen_by(seat)))
    return deal
