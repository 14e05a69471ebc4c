"""What the Board screen is showing, apart from the game itself."""

from dataclasses import dataclass

from muggins.board.current_deal import CurrentDeal
from muggins.board.log import BoardGame
from muggins.notation.cards import write_cards
from muggins.records.kinds import games
from muggins.referee.errors import ImpossibleError
from muggins.referee.suits import Suiting
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.aloud import SILENT, Aloud
from muggins.ui.widgets.card_input import CardInput, Slots
from muggins.ui.widgets.stage import Pane

from .messages import PegPoints


@dataclass(frozen=True)
class TappedShow:
    """A hand or crib that is being tapped in."""

    moment: str  # as `moment_of` names it
    entry: CardInput
    said: int | None = None  # what its owner said that it was worth
    asks_said: bool = False
    is_hidden: bool = False  # the board knew every card, and has not been asked for the count
    suiting: Suiting | None = None  # chosen already, while we ask who called


@dataclass(frozen=True)
class Setup:
    names: tuple[str, ...] = ("", "", "")
    first_dealer: int = 0
    rules: tuple[tuple[str, str], ...] = ()  # the form and the target, for this match alone
    event: str = ""  # the id of the card, round robin or match that the game is for
    number: int = 0  # its game or round there


@dataclass(frozen=True)
class Model:
    side: int | None = None  # who the number pad pegs for, when that is not just whose turn it is
    waiting: PegPoints | None = None  # tapped, while we ask what it was for
    cutting: bool = False  # the players are cutting for the next game's deal
    page: int = 0  # of the number pad
    counting: TappedShow | None = None
    pane: Pane = Pane.KEYS
    editing: int | None = None  # a place on the score sheet
    seen: str = ""  # the state of the game when it was last drawn
    aloud: Aloud = SILENT  # for what has just been entered
    chances: bool = False
    setting_up: bool = False
    setup: Setup = Setup()
    known_names: Report[list[str]] | None = None


def in_play(context: Context) -> bool:
    game = games.current(context.store)
    return game is not None and game.winner is None


def game_on_board(context: Context) -> BoardGame:
    if (game := games.current(context.store)) is None:
        raise ImpossibleError("There is no game on the board.")
    return game


def state_of(game: BoardGame) -> str:
    """Return a name that changes with every change to the game, Undo included."""
    return f"{game.id}.{len(game.changes)}.{game.undone}"


def moment_of(game: BoardGame) -> str:
    """Return a name for the step of the deal that the game is at."""
    return f"{game.id}.{game.standing.deal}.{game.standing.step}"


def counting_at(model: Model, deal: CurrentDeal) -> TappedShow:
    """Return the cards tapped in for this step, or else those that the board knows."""
    moment = moment_of(deal.game)
    if model.counting and model.counting.moment == moment:
        return model.counting
    entry = CardInput(write_cards(deal.known_hand), kept_cut=deal.cut)
    is_known = bool(deal.cut) and len(deal.known_hand) == deal.game.rules.held(deal.is_crib)
    said = deal.pegged_so_far or None
    return TappedShow(moment, entry, said, is_hidden=is_known and said is None)


def slots_of(counting: TappedShow, deal: CurrentDeal) -> Slots:
    return Slots(counting.entry, deal.game.rules.held(deal.is_crib), crib=deal.is_crib)
