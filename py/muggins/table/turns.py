"""What each thing that a person does, and each turn of Muggins', makes of a game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from muggins.game.events import LayOut, LetStand, NextDeal
from muggins.game.game import Game
from muggins.game.played_deal import PlayedDeal
from muggins.game.shuffle import draw
from muggins.game.terms import Counting
from muggins.game.turn import Turn, turn_of
from muggins.referee.audit import as_meant
from muggins.referee.cards import Card
from muggins.referee.deal import Phase
from muggins.referee.moves import Call, Cut, Declare, Lay, SayGo, Throw
from muggins.referee.play_scoring import GO
from muggins.referee.player_view import PlayerView

from .levels import miscounted


def throw(game: Game, cards: Sequence[Card]) -> Game:
    return game.after(Throw(tuple(sorted(cards))))


def _mover(game: Game) -> int:
    assert game.deal.to_act is not None
    return game.player_at(game.deal.to_act)


def _muggins_call(game: Game) -> Call | None:
    """Return the call that Muggins has on the score just declared, if it is an opponent's slip."""
    player, terms = game.declarer, game.terms
    if player is None or game.deal.entries[-1].points == game.deal.declared_worth:
        return None
    callers = (one for one in terms.opponents_of(player) if one not in terms.people)
    return next((Call(game.seat_of(one)) for one in callers), None)


def _declared(game: Game, move: Lay | Declare) -> Game:
    """Declare a score. Muggins calls a wrong one at once, unless a person may call it first."""
    after = game.after(move)
    call = None if after.awaits_call else _muggins_call(after)
    return after.after(call) if call else after


def lay(game: Game, card: Card, declared: int | None = None) -> Game:
    """Lay a card, with the points that a person declares for it if they peg by hand.

    The point that ends a count is pegged for the player, so it is never missed or doubled.
    """
    after = game.after(Lay(card))
    if declared is None:
        return after
    player, laid, play = _mover(game), after.deal.play.plays[-1], after.deal.play
    # Nobody else can play, and nor can the player, so their go is the next move.
    is_go_next = bool(play.count and game.deal.play.alone and not after.view(player).playable)
    worth = laid.points - laid.go_point
    claim = _without_the_go(declared, worth) if laid.go_point or is_go_next else declared
    # A go that takes the player out leaves nothing to call.
    needs = game.terms.rules.game_hole - game.scores[game.terms.side_of(player)]
    if is_go_next and min(claim, worth) + GO.points == needs:
        claim = worth
    return _declared(game, Lay(card, claim + laid.go_point))


def _without_the_go(declared: int, worth: int) -> int:
    """Return a claim less the go, if it plainly took the go in.

    The player is asked to leave it out. But the exact total has it in, and so has a claim of 1.
    """
    return declared - GO.points if declared in (worth + GO.points, GO.points) else declared


def say_go(game: Game) -> Game:
    return game.after(SayGo())


def forced(game: Game) -> Game | None:
    """Return the game after a person's go or only playable card, if they have nothing to decide."""
    if game.deal.phase is not Phase.PLAY or (player := _mover(game)) not in game.terms.people:
        return None
    turn, view = turn_of(game, player), game.view(player)
    if turn is Turn.GO:
        return say_go(game)
    must_declare = game.terms.players[player].counting is Counting.ALL
    is_forced = turn is Turn.LAY and len(view.playable) == 1 and not must_declare
    return lay(game, view.playable[0]) if is_forced else None


def count(game: Game, declared: int) -> Game:
    worth = game.count_at(game.deal.counted).total
    return _declared(game, Declare(as_meant(declared, worth, game.terms.rules)))


def careless_count(game: Game, place: int) -> int:
    """Return what Muggins declares for that hand or crib when it is asked to miscount."""
    assert game.terms.packs
    dice = draw(game.terms.packs.seed, f"miscount {game.number} {place}")
    return miscounted(game.count_at(place), dice)


def go_on(game: Game) -> Game:
    """Go on to the next count, or the next deal."""
    if game.deal.phase is Phase.OVER:
        return game.after(NextDeal())
    place = game.deal.counted
    match game.terms.players[game.owner_of(place)].counting:
        case Counting.AUTOMATIC:
            return game.after(Declare(game.count_at(place).total))
        case Counting.CARELESS:
            return _declared(game, Declare(careless_count(game, place)))
        case Counting.HANDS | Counting.ALL:
            return game.after(LayOut())


def _overcounted_by(game: Game) -> int:
    return game.deal.entries[-1].points - (game.deal.declared_worth or 0)


def _let_stand(game: Game, was_doubted: bool = False) -> Game:
    """Pass a count for the people. Muggins then calls it, if it is wrong and an opponent's."""
    passed, call = game.after(LetStand(was_doubted)), _muggins_call(game)
    return passed.after(call) if call else passed


def accept(game: Game) -> Game:
    """Accept a count. The game goes on after a true one, and stops to show a false one."""
    passed = _let_stand(game)
    is_true_show = isinstance(game.last_move, Declare) and not _overcounted_by(game)
    return go_on(passed) if is_true_show and passed.winner is None else passed


def call_muggins(game: Game, caller: int, number: int = 0) -> Game:
    """Call muggins. `number` is the points said to be missed, or 0 if none is named."""
    return game.after(Call(game.seat_of(caller), number))


def call_overcount(game: Game, caller: int) -> Game:
    """Call an overcount. A wrong guess costs nothing, and claims no missed points."""
    if _overcounted_by(game) > 0:
        return game.after(Call(game.seat_of(caller)))
    return _let_stand(game, was_doubted=True)


def muggins_to_choose(game: Game) -> PlayerView | None:
    """Return the view from a seat where Muggins has a throw or a card to think about."""
    for player, who in enumerate(game.terms.players):
        if not who.is_person and turn_of(game, player) in (Turn.THROW, Turn.LAY):
            return game.view(player)
    return None


def level_of(game: Game, view: PlayerView) -> str:
    """Return the level that Muggins plays in the seat that has this view."""
    level = game.terms.players[game.player_at(view.seat)].level
    assert level
    return level


def by_itself(game: Game, chosen: Sequence[Card] = ()) -> Game:
    """Make the move that Muggins chose, or else the cut or a go."""
    if not chosen:
        return game.after(Cut() if game.deal.phase is Phase.CUT else SayGo())
    return throw(game, chosen) if game.deal.phase is Phase.THROW else lay(game, chosen[0])


class LastChoice(NamedTuple):
    before: Game
    cards: tuple[Card, ...]


_without = lru_cache(maxsize=1)(PlayedDeal.without)  # the coach asks at every drawing


def last_choice(game: Game, player: int) -> LastChoice | None:
    """Return that player's last throw or card, if it has shown them nothing new."""
    played, seat = game.deals[-1], game.seat_of(player)
    for event in played.events[-1:] if game.deal.is_cut else played.events:
        if event.seat == seat and isinstance(move := event.move, Throw | Lay):
            cards = (move.card,) if isinstance(move, Lay) else tuple(filter(None, move.cards))
            before = game.with_last_deal(_without(played, event))
            return LastChoice(before, cards) if game.winner is None else None
    return None
