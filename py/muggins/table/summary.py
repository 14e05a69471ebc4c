"""What a list or a record needs to know of a game at the table, without its moves."""

from collections.abc import Sequence
from typing import NamedTuple

from muggins.game.game import Game
from muggins.notation.cards import write_cards
from muggins.referee.deal import Deal
from muggins.referee.rules import STANDARD
from muggins.referee.totals import points_before_cut

from .game import TableGame
from .occasions import shown_by
from .players import HOST, side_names


class Luck(NamedTuple):
    """What one player's cards were worth, whether or not the game lasted until they were shown."""

    deals: int = 0
    hand_points: int = 0
    cut_points: int = 0  # what the cut added to the hands, with his heels
    cribs: int = 0
    crib_points: int = 0
    fives: int = 0  # among the cards dealt, which no choice can change


class TableSummary(NamedTuple):
    id: str
    started: int
    seed: str
    level: str  # the strongest opponent's, or "" unless the host played alone
    scores: Sequence[int]  # by side, with the host's first
    deal: int  # the number of the one in hand
    winner: int | None
    skunk_level: int  # 1 for a skunk, and 2 for a double skunk
    helps: Sequence[str]  # which of "hints", "take_backs" and "coached" the host had
    best: int  # the points of the best hand or crib that the host showed
    best_cards: str  # with the cut last
    best_is_crib: bool
    luck: Sequence[Sequence[int]]  # each player's Luck
    ended: int  # 0 if that is not known
    form: str = STANDARD.game
    names: Sequence[str] = ()  # by player
    sides: Sequence[str] = ()  # their names
    levels: Sequence[str] = ()  # by player, with "" for a person
    helped: Sequence[bool] = ()  # by player
    as_board: str = ""  # where several people played, the records keep the board's summary here

    @property
    def is_alone(self) -> bool:
        return bool(self.level)

    @property
    def dated(self) -> int:
        """When it ended, or failing that when it began."""
        return self.ended or self.started


def summary_of(table: TableGame) -> TableSummary:
    game, terms = table.game, table.terms
    best, best_cards, best_is_crib = _best_show(game)
    return TableSummary(
        id=table.id,
        started=table.started,
        seed=terms.seed,
        level=terms.level if terms.is_alone else "",
        scores=list(game.scores),
        deal=game.number,
        winner=game.winner,
        skunk_level=game.skunk_level,
        helps=[name for name, had in table.helps[HOST]._asdict().items() if had],
        best=best,
        best_cards=best_cards,
        best_is_crib=best_is_crib,
        luck=[_luck(game, player) for player in range(len(terms.players))],
        ended=table.ended,
        form=terms.rules.game,
        names=list(game.terms.names),
        sides=list(side_names(game.terms)),
        levels=[one.level or "" for one in terms.players],
        helped=[had.was_had for had in table.helps],
    )


def _best_show(game: Game) -> tuple[int, str, bool]:
    best = 0, "", False
    for deal, place in shown_by(game, HOST):
        if (points := deal.worth(place) or 0) > best[0]:
            cards, is_crib = deal.show(place)
            shown = [*sorted(filter(None, cards)), deal.cut]
            best = points, write_cards([*filter(None, shown)]), is_crib
    return best


def total(lucks: Sequence[Sequence[int]]) -> Luck:
    return Luck(*map(sum, zip(*lucks, strict=True)))


def _luck(game: Game, player: int) -> Luck:
    # A deal that is still being played is left out, or the means would give its cards away.
    deals = enumerate(game.deals[: -1 if game.winner is None else None], 1)
    seated = ((played.deal, game.terms.seat_of(player, number)) for number, played in deals)
    return total([_luck_in(deal, seat) for deal, seat in seated if deal.cut])


def _luck_in(deal: Deal, seat: int) -> Luck:
    form = deal.rules.form
    keep, hand = [*filter(None, deal.keep(seat))], deal.worth(seat) or 0
    alone = points_before_cut(keep, deal.rules)
    heels = sum(e.points for e in deal.entries if e.kind == "heels" and seat == form.dealer)
    crib = (1, deal.worth(form.players) or 0) if seat == form.dealer else (0, 0)
    fives = sum(card.rank == 5 for card in deal.setup.hands[seat] if card)
    return Luck(1, hand, hand - alone + heels, *crib, fives)
