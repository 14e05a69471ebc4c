"""The game's cards, as the card table draws them. A hidden card is never given to it."""

from dataclasses import replace

from muggins.game.game import Game
from muggins.game.turn import Turn
from muggins.referee.cards import Card
from muggins.referee.deal import Phase
from muggins.referee.player_view import PlayerView
from muggins.table.game import TableGame
from muggins.table.players import HOST
from muggins.ui.runtime.nodes import Child
from muggins.ui.widgets import faces, seating
from muggins.ui.widgets.card_table import CardTable, Seat
from muggins.ui.widgets.seating import Edge

from . import commentary, keys, people
from .messages import TapCard, TurnDown, TurnUp
from .model import Model, is_face_up
from .states import Declaring, Laying, SayingGo, State, Throwing, Waiting, picked_in, player_in


def _seat(game: Game, player: int) -> Seat:
    who, name = game.terms.players[player], people.speaker(game, player)
    face = faces.face(who.level, who.face) if who.level else None
    return Seat(name.name, name.first.name, game.terms.side_of(player), face)


def _cards_held(game: Game, player: int) -> int:
    form = game.terms.rules.form
    # Muggins is seen to throw when the last person does, so that nothing shifts while they choose.
    throwers = [player] if people.is_person(game, player) else game.terms.people
    has_thrown = all(map(game.has_thrown, throwers))
    return game.deal.play.left(game.seat_of(player)) if has_thrown else form.dealt


def _nearest(state: State, table: TableGame) -> int:
    """Return the person whose seat is drawn at the bottom."""
    if people.lies_between(table):
        return HOST
    player = player_in(state)
    return people.last_to_move(table.game) if player is None else player


def _to_move(state: State, game: Game) -> list[int]:
    if (player := player_in(state)) is not None:
        return [game.seat_of(player)]
    seat = game.deal.to_act
    return [seat] if game.deal.phase is Phase.PLAY and seat is not None else []


def _public_view(state: State, game: Game, player: int) -> PlayerView:
    """Return a seat's view with only the cards that all can see, such as one being declared."""
    held = (state.card,) if isinstance(state, Declaring) else ()
    return replace(game.view(player), held=held, thrown=())


def _hinted(model: Model, game: Game) -> tuple[Card, ...]:
    match model.state:
        case Laying(player, wants_hint=True) if advice := model.advice_on(game.view(player)):
            return advice.best.cards
        case _:
            return ()


def _places(cards: tuple[Card, ...], row: list[Card]) -> list[int]:
    return [row.index(card) for card in cards if card in row]


def described(model: Model, table: TableGame) -> CardTable:
    """Return what the card table is to draw, with only those hands in it that are face up."""
    game, state = table.game, model.state
    near, is_between = _nearest(state, table), people.lies_between(table)
    is_up = is_face_up(model, table, near) and not is_between
    view = game.view(near) if is_up else _public_view(state, game, near)
    places, is_tried = sorted(view.keep), isinstance(state, Declaring)
    players = [game.player_at(seat) for seat in range(len(game.terms.players))]
    others = [one for one in players if one != near and is_face_up(model, table, one)]
    takes_taps = is_up and isinstance(state, Throwing | Laying | SayingGo | Waiting)
    return CardTable(
        view,
        [_seat(game, player) for player in players],
        deal=game.number,
        holds=[_cards_held(game, player) for player in players],
        to_move=_to_move(state, game),
        lit=_places(_hinted(model, game), places),
        picked=_places(picked_in(state), places),
        on_tap=(lambda place: TapCard(places[place])) if takes_taps else None,
        taps_any_card=True,
        dims_stuck=isinstance(state, Laying | SayingGo),
        keeps_gaps=True,
        is_covered=not is_up,
        lit_laid=[] if is_tried else commentary.lit_in_play(game),
        shows_points=not game.awaits_call,
        is_undeclared=is_tried,
        keeps_ended_count=table.turn is not Turn.LAY,
        turned_up={game.seat_of(one): sorted(game.view(one).held) for one in others},
        has_pack=True,
        shows_heels=game.has_just_pegged_heels,
    )


def _edge(model: Model, table: TableGame, player: int) -> Edge:
    state, view = model.state, table.game.view(player)
    is_asked = player_in(state) == player
    picked = picked_in(state) if is_asked else ()
    own_keys = keys.at_the_edge(state, table) if is_asked else None
    if not is_face_up(model, table, player):
        # Where the picked cards lie in a sorted hand would tell something of their ranks.
        return Edge(lit=range(len(picked)), hold=TurnUp(player), keys=own_keys)
    held = sorted(view.held)
    takes_taps = is_asked and isinstance(state, Throwing | Laying)
    return Edge(
        held,
        lit=_places(picked or _hinted(model, table.game), held),
        dimmed=[at for at, card in enumerate(held) if takes_taps and not view.play.fits(card)],
        on_tap=(lambda place: TapCard(held[place])) if takes_taps else None,
        hold=TurnDown(player),
        keys=own_keys,
    )


def edges(drawn: CardTable, model: Model, table: TableGame) -> Child:
    """Return each hand at its own edge of a tablet."""
    game = table.game
    hands = {game.seat_of(one): _edge(model, table, one) for one in game.terms.people}
    return seating.edges(drawn, hands)
