"""The route to a doubt about the play, and what Share sends in its place."""

from dataclasses import replace

from muggins.board.play_recount import CardRuling
from muggins.referee.rules import Rules
from muggins.ui.routes.to.the_play import PlayDoubtRoute, ThePlayRoute
from muggins.ui.runtime.screen import Context, Share
from muggins.ui.widgets.play_entry.model import CardClaim, Laying, Picked, PlayEntry, Ruled
from muggins.ui.widgets.play_entry.route import entry_from, play_so_far
from muggins.ui.widgets.stage import Pane

from .model import Model, game_in_doubt


def _rules(model: Model, context: Context) -> Rules:
    game = game_in_doubt(model, context)
    return game.rules if game else context.rules


def start(route: PlayDoubtRoute, context: Context) -> Model:
    model = Model(route.board, 1 if route.deal is None else route.deal)
    entry = entry_from(route.play, _rules(model, context))
    state = Laying() if route.picked is None else Picked(route.picked)
    pane = Pane.AUDIT if entry.played and not route.keys else Pane.KEYS
    return replace(model, entry=replace(entry, state=state, pane=pane))


def route_of(model: Model, context: Context) -> PlayDoubtRoute:
    entry, rules = model.entry, _rules(model, context)
    return PlayDoubtRoute(
        model.board,
        model.deal,
        replace(play_so_far(entry, rules), about=None),  # the board finds the card to rule on
        keys=bool(entry.played) and entry.pane is Pane.KEYS,
        picked=entry.picked(entry.play(rules)),
    )


def shared(model: Model, context: Context) -> Share | None:
    """Shares the doubt as a link to the referee of the play, since a friend has no such board."""
    if (game := game_in_doubt(model, context)) is None:
        return None
    entry = PlayEntry(model.entry.played, revealed=model.entry.revealed)
    recount = model.recount(game)
    if recount and isinstance(found := recount.finding, CardRuling):
        claim = CardClaim(found.at, found.audit.declared, needs=found.outcomes.needs)
        entry = replace(entry, claims=(claim,), no_go=True, state=Ruled(found.at))
    return Share(ThePlayRoute(play_so_far(entry, game.rules), rules=game.rules))
