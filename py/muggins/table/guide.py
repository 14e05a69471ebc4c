"""A guided game: one true sentence about what has just happened, or what comes next.

In the first deal the guide speaks at every moment. After that it explains only what scores.
"""

from muggins.game.game import Game
from muggins.game.turn import Turn, turn_of
from muggins.referee.cards import JACK
from muggins.referee.deal import Phase
from muggins.referee.moves import SayGo
from muggins.referee.play_scoring import Peg, PegKind

from .game import TableGame
from .players import HOST

_WAYS_TO_PEG = (
    "Now you take turns to lay a card, and add them up: an ace is 1, and a picture card 10.",
    "Whoever makes the count exactly 15 pegs 2, and so does whoever pairs the last card.",
    "Three or more ranks in a row, laid in any order, are a run, and peg 1 for each card.",
    "The count may not pass 31, and making exactly 31 pegs 2.",
)
_PEGS = {
    PegKind.FIFTEEN: "Making the count exactly 15 pegs 2.",
    PegKind.THIRTY_ONE: "Making exactly 31 pegs 2, and ends that count.",
    PegKind.RUN: "Ranks in a row, laid in any order, peg 1 each.",
    PegKind.GO: "Nobody could play on, so the last card laid pegs 1.",
    PegKind.LAST_CARD: "The last card of the play pegs 1.",
}
_ALIKE = {2: "Pairing the last card pegs 2.", 3: "Three alike peg 6.", 4: "Four alike peg 12."}
_IN_THE_SHOW = (
    "With the cut, each way to make 15 scores 2, each pair 2, and a run 1 for each card.",
    "The dealer counts second, which matters when both players are close to the end.",
    "Last, the dealer counts the crib: the four cards that were thrown.",
)
_RARER = {
    "nobs": "Nobs is a jack of the same suit as the cut, and scores 1.",
    "flush": "A flush is a whole hand of one suit, and scores 1 for each card.",
}


def waits_for_a_tap(table: TableGame) -> bool:
    """Whether Muggins holds its move back, as it does while there is most to read."""
    return table.guided and table.game.number == 1


def _throw(game: Game, picked: int) -> str:
    is_dealer, target = game.view(HOST).dealer, game.terms.rules.game_hole
    if game.number > 1 and is_dealer:
        return "This crib is yours, so good cards are safe in it."
    if game.number > 1:
        return "Muggins scores this crib, so try not to give it a 5, a pair or a fifteen."
    return (
        f"The first to peg {target} points wins. Tap a card that you can spare.",
        f"They go to the crib, an extra hand that {'you' if is_dealer else 'Muggins'} will score.",
        "Keep cards that add up to 15, or make pairs or runs, and then tap Throw.",
    )[min(picked, 2)]


def _in_the_show(game: Game, place: int) -> str:
    rarer = [said for kind, said in _RARER.items() if game.count_at(place).of(kind)]
    _, is_crib = game.deal.show(place)
    usual = _IN_THE_SHOW[place] if game.number == 1 else ""
    return rarer[0] if rarer and (not is_crib or not usual) else usual


def _pegged(peg: Peg) -> str:
    return _ALIKE[peg.cards] if peg.kind is PegKind.ALIKE else _PEGS[peg.kind]


def _just_scored(game: Game) -> str:
    deal = game.deal
    if not deal.play.plays:
        is_heels = deal.cut and deal.cut.rank == JACK and deal.entries
        return "A jack as the cut is his heels: the dealer pegs 2 at once." if is_heels else ""
    last = deal.play.plays[-1]
    if isinstance(game.last_move, SayGo):
        return _pegged(last.pegs[-1]) if last.go_point else ""
    return " ".join(map(_pegged, last.pegs))


def _what_comes_next(game: Game) -> str:
    deal, play = game.deal, game.deal.play
    if not deal.is_cut:
        return "Next a card is turned up: it is the cut, and will count with every hand."
    if play.pending_go:
        return "After a go, the other player lays whatever still fits."
    if play.plays and not play.count:
        return "That count is over, so a new one starts from nothing."
    if turn_of(game, HOST) is Turn.LAY and len(play.plays) >= len(_WAYS_TO_PEG):
        return "Tap a card, and look for one that makes 15, 31, a pair or a run."
    if turn_of(game, HOST) is Turn.WAIT and not play.plays:
        return f"{_WAYS_TO_PEG[0]} Muggins starts."
    return _WAYS_TO_PEG[min(len(play.plays), len(_WAYS_TO_PEG) - 1)]


def sentence(game: Game, picked: int) -> str:
    """Return what the guide says now. `picked` is how many cards are chosen for the throw."""
    deal = game.deal
    if turn_of(game, HOST) is Turn.THROW:
        return _throw(game, picked)
    if turn_of(game, HOST) is Turn.GO:
        return "Each of your cards would take the count past 31, so say go."
    if deal.counted:
        return _in_the_show(game, deal.counted - 1)
    if deal.phase is Phase.SHOW:
        return f"{_just_scored(game)} Now the hands are counted."
    return _just_scored(game) or (_what_comes_next(game) if game.number == 1 else "")
