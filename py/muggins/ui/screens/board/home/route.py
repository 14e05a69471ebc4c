"""The Board screen's route, which holds whatever has been tapped and is not yet in the game."""

from dataclasses import replace

from muggins.board.current_deal import CurrentDeal
from muggins.notation.cards import parse_cards
from muggins.records.kinds import games
from muggins.referee.errors import MugginsError
from muggins.referee.suits import Suiting
from muggins.ui.routes.to.board import BoardPane, BoardRoute, HandBeingCounted, NewGame
from muggins.ui.runtime.screen import Context, Share
from muggins.ui.widgets.card_input import CardInput
from muggins.ui.widgets.stage import Pane

from .messages import PegPoints
from .model import Model, Setup, TappedShow, moment_of, slots_of, state_of

_PANES = {BoardPane.SHEET: Pane.DETAIL, BoardPane.DOUBT: Pane.AUDIT, BoardPane.MORE: Pane.MORE}
_USUAL = "usual"  # the target of the chosen form


def start(route: BoardRoute, context: Context) -> Model:
    """Return the route's model, without whatever does not fit the game on the board."""
    model = Model(setting_up=route.new, setup=_setup(route.setup, context))
    if (game := games.current(context.store)) is None:
        return model
    deal = CurrentDeal(game)
    return replace(
        model,
        side=_below(len(game.names), route.side),
        waiting=_waiting(route, deal),
        cutting=route.cutting and game.winner is not None,
        page=route.page,
        counting=_counting(route.counting, deal),
        pane=_PANES[route.pane] if route.pane else Pane.KEYS,
        editing=route.entry,
        seen=state_of(game) if route.at is None else route.at,
        chances=route.chances,
    )


def route_of(model: Model, context: Context) -> BoardRoute:
    peg = model.waiting
    pane = next((named for named, pane in _PANES.items() if pane is model.pane), None)
    can_lapse = peg or pane or model.cutting or model.editing is not None
    return BoardRoute(
        side=model.side,
        page=model.page,
        chances=model.chances,
        pane=pane,
        entry=model.editing,
        cutting=model.cutting,
        points=peg.points if peg and peg.is_whole else None,
        piece=peg.points if peg and not peg.is_whole else None,
        pegged_for=peg.side if peg else None,
        at=model.seen if can_lapse else None,
        counting=_being_counted(model.counting) if model.counting else HandBeingCounted(),
        new=model.setting_up,
        setup=new_game_of(model.setup),
    )


def _below(limit: int, number: int | None) -> int | None:
    return number if number is not None and number < limit else None


def _waiting(route: BoardRoute, deal: CurrentDeal) -> PegPoints | None:
    is_whole = route.points is not None
    side = _below(len(deal.game.names), route.pegged_for)
    points = _below(deal.game.rules.show_scores().stop, route.points if is_whole else route.piece)
    if side is None or points is None or deal.is_plain(side, is_whole):
        return None
    return PegPoints(side, points, is_whole)


def _being_counted(counting: TappedShow) -> HandBeingCounted:
    entry, suiting = counting.entry, counting.suiting
    return HandBeingCounted(
        show=counting.moment,
        hand=entry.text.replace(" ", "-"),
        cut=str(entry.kept_cut or ""),
        picked=entry.picked,
        latest=entry.latest,
        said=counting.said,
        asks=counting.asks_said,
        hidden=counting.is_hidden,
        flush=suiting.flush if suiting else "",
        nobs=bool(suiting and suiting.nobs),
    )


def _counting(linked: HandBeingCounted, deal: CurrentDeal) -> TappedShow | None:
    if deal.owner is None or linked.show != moment_of(deal.game):
        return None
    try:
        cut = next(iter(parse_cards(linked.cut)), None)
    except MugginsError:
        return None
    slot_count = deal.game.rules.held(deal.is_crib) + 1
    picked, latest = _below(slot_count, linked.picked), _below(slot_count, linked.latest)
    counting = TappedShow(
        linked.show,
        CardInput(linked.hand.replace("-", " "), picked, latest, cut),
        said=linked.said,
        asks_said=linked.asks,
        is_hidden=linked.hidden,
        suiting=Suiting(linked.flush, linked.nobs) if linked.flush else None,
    )
    slots = slots_of(counting, deal)
    return None if slots.error or slots.layout.thrown or None in slots.layout.held else counting


def new_game_of(setup: Setup) -> NewGame:
    rules, (name1, name2, name3) = dict(setup.rules), setup.names
    target = (rules["target"] or _USUAL) if "target" in rules else None
    form = rules.get("game")
    return NewGame(name1, name2, name3, setup.first_dealer, form, target, setup.event, setup.number)


def _setup(linked: NewGame, context: Context) -> Setup:
    rules = {} if linked.form is None else {"game": linked.form}
    if linked.target is not None:
        rules["target"] = "" if linked.target == _USUAL else linked.target
    context.settings.changed(rules)  # a form or a target that cannot be is refused now
    names = linked.name1, linked.name2, linked.name3
    dealer = _below(len(names), linked.first_dealer) or 0
    return Setup(names, dealer, tuple(rules.items()), linked.event, linked.number)


def shared(model: Model, context: Context) -> Share:
    game = games.current(context.store)
    return Share(BoardRoute(), f"Cribbage: {game.scores_told}.") if game else Share(BoardRoute())
