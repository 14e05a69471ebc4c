"""What each thing that the player does, and each turn of Muggins', makes of a game."""

from collections.abc import Sequence
from dataclasses import replace

from muggins.game.shuffle import draw
from muggins.referee.audit import as_meant
from muggins.referee.cards import Card
from muggins.referee.deal import Phase
from muggins.referee.errors import ImpossibleError
from muggins.referee.play_scoring import GO
from muggins.referee.player_view import PlayerView

from . import log
from .game import MUGGINS, YOU, SoloGame, Turn
from .levels import miscounted


def _expect(game: SoloGame, turn: Turn) -> None:
    if game.turn is not turn:
        raise ImpossibleError("The game has moved on, perhaps in another tab.")


def throw(game: SoloGame, cards: Sequence[Card]) -> SoloGame:
    _expect(game, Turn.THROW)
    return game.with_words(log.word_for(sorted(cards)))


def lay(game: SoloGame, card: Card, declared: int | None = None) -> SoloGame:
    """Muggins calls every wrong score at once. The point that ends a count is pegged for the
    player, so it is never missed, and never pegged twice."""
    _expect(game, Turn.LAY)
    after = game.with_words(log.word_for([card]))
    if declared is None:
        return after
    laid, play = after.deal.play.plays[-1], after.deal.play
    # Muggins cannot play, and nor can the player, so their go is the next move.
    is_go_next = bool(play.count and game.deal.play.alone and not after.view(YOU).playable)
    worth = laid.points - laid.go_point
    claim = _without_the_go(declared, worth) if laid.go_point or is_go_next else declared
    # A go that takes the player out leaves nothing to call.
    needs = game.rules.game_hole - game.sheet.scores[YOU]
    if claim == worth or (is_go_next and min(claim, worth) + GO.points == needs):
        return game.with_words(log.word_for([card], laid.points))
    return game.with_words(log.word_for([card], claim + laid.go_point), log.CALL)


def _without_the_go(declared: int, worth: int) -> int:
    """The player is asked to leave a go out. Two claims plainly take it in all the same: the
    exact total, and 1, which nothing else in the play scores."""
    return declared - GO.points if declared in (worth + GO.points, GO.points) else declared


def say_go(game: SoloGame) -> SoloGame:
    _expect(game, Turn.GO)
    return game.with_words(log.GO)


def count(game: SoloGame, declared: int) -> SoloGame:
    _expect(game, Turn.COUNT)
    worth = game.count_at(game.deal.counted).total
    declared = as_meant(declared, worth)
    return game.with_words(log.word_for([], declared), *([log.CALL] if declared != worth else []))


def go_on(game: SoloGame) -> SoloGame:
    """To the next count, or the next deal."""
    _expect(game, Turn.NEXT)
    if game.deal.phase is Phase.OVER:
        return replace(game, words=(*game.words, ()))
    place = game.deal.counted
    shown, owner = game.count_at(place), game.owner(place)
    if not game.is_by_hand(owner):
        return game.with_words(log.word_for([], shown.total))
    if owner == YOU:
        return game.with_words(log.NEXT)
    dice = draw(game.seed, f"miscount {game.number} {place}")
    return game.with_words(log.word_for([], miscounted(shown, dice)))


def _overcounted_by(game: SoloGame) -> int:
    return game.deal.entries[-1].points - game.count_at(game.deal.counted - 1).total


def accept(game: SoloGame) -> SoloGame:
    """A true count needs no more said. After a false one, the game stops to show it."""
    _expect(game, Turn.CALL)
    passed = game.with_words(log.PASS)
    return passed if _overcounted_by(game) or passed.turn is Turn.OVER else go_on(passed)


def call_muggins(game: SoloGame, number: int) -> SoloGame:
    _expect(game, Turn.CALL)
    return game.with_words(f"{log.CALL}={number}")


def call_overcount(game: SoloGame) -> SoloGame:
    """A wrong guess costs nothing, but it claims nothing for points that were missed."""
    _expect(game, Turn.CALL)
    return game.with_words(log.CALL if _overcounted_by(game) > 0 else log.WRONG)


def muggins_to_choose(game: SoloGame) -> PlayerView | None:
    """Its view, when it has a throw or a card to think about."""
    deal, view = game.deal, game.view(MUGGINS)
    if deal.phase is Phase.THROW:
        return None if game.throw_of(MUGGINS) else view
    return view if deal.phase is Phase.PLAY and deal.to_act == view.seat and view.playable else None


def by_itself(game: SoloGame, chosen: Sequence[Card] = ()) -> SoloGame:
    """Muggins' choice, or else the cut or a go."""
    if chosen:
        return game.with_words(log.word_for(sorted(chosen)))
    _expect(game, Turn.WAIT)
    return game.with_words(log.CUT if game.deal.phase is Phase.CUT else log.GO)


def last_choice(game: SoloGame) -> tuple[SoloGame, tuple[Card, ...]] | None:
    """The game before the player's last move, and that move, if it has shown them nothing new."""
    words, thrown = game.words[-1], game.throw_of(YOU)
    if thrown and not game.deal.is_cut:
        word, earlier = thrown, tuple(other for other in words if other != thrown)
    elif log.cards_in(word := game.last_word) and game.deal.is_cut and game.turn is not Turn.OVER:
        earlier = words[:-1]
        if log.seat_of(word, game.deal.setup) != game.seat(YOU):
            return None
    else:
        return None
    return replace(game, words=(*game.words[:-1], earlier)), log.cards_in(word)


def take_back(game: SoloGame) -> SoloGame:
    if not (last := last_choice(game)):
        raise ImpossibleError("It is too late to take that back.")
    return replace(last[0], take_backs=game.take_backs + 1)
