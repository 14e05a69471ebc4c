"""The cards on the table.

A card's `data-piece` names it from one drawing to the next, so static/effects/cards.js can move it
from where it last lay. A card that was not in view comes from the piece in its `data-from`.
"""

from muggins.referee.audit import audit_count
from muggins.referee.cards import Card
from muggins.referee.words import plural
from muggins.solo import log, occasions
from muggins.solo.game import CRIB, MUGGINS, YOU, SoloGame, Turn
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets import pile
from muggins.ui.widgets.breakdown import chips
from muggins.ui.widgets.controls import button, classes
from muggins.ui.widgets.hand import hand, one_card

from . import fuss, telling
from .messages import Key, TapCard
from .model import Model

_PACK, _CRIB, _THEIRS = "pack", "crib", "theirs"


def _piece(node: Node, game: SoloGame, name: object, source: str = _PACK) -> Node:
    """The same card in another deal is another piece."""
    names = {"data-piece": f"{game.number}-{name}", "data-from": source}
    return node._replace(attrs=node.attrs | names)


def _as_pieces(row: Node, cards: list[Card | None], game: SoloGame, source: str) -> Node:
    pieces = [
        _piece(node, game, card, source) if card and isinstance(node, Node) else node
        for node, card in zip(row.children, cards, strict=True)
    ]
    return row._replace(children=tuple(pieces))


def _backs(game: SoloGame, names: list[object], look: str, said: str, label: str = "") -> Node:
    backs = [_piece(h("span.card.unknown"), game, name) for name in names]
    tag = h("span.tag", label) if label else None
    return h(f"div.backs.{look}", backs, tag, role="img", aria_label=said, data_spot=look)


def _crib(model: Model, game: SoloGame, thrown_by_muggins: list[object]) -> Child:
    whose = "Your crib" if game.view(YOU).dealer else "Their crib"
    if game.turn is not Turn.THROW:
        own = log.cards_in(game.throw_of(YOU))
        return _backs(game, [*thrown_by_muggins, *own], _CRIB, whose, whose)
    # The cards that are picked lie face up until they are thrown, and a tap takes one back.
    places = [*model.picked, None, None][: game.rules.form.thrown]
    row = hand(places, None, range(len(places)), lambda at: TapCard(model.picked[at]), whose=whose)
    return _as_pieces(row, places, game, _PACK)


def _far_side(model: Model, game: SoloGame, context: Context) -> Node:
    deal, form = game.deal, game.rules.form
    backs: list[object] = [f"{_THEIRS}-{at}" for at in range(form.dealt)]
    # Muggins' throw is shown with the player's, so that nothing shifts while they choose.
    has_thrown = game.throw_of(MUGGINS) and game.turn is not Turn.THROW
    held = backs[: deal.play.left(game.seat(MUGGINS))] if has_thrown else backs
    top: Node = h("span.card.unknown", role="img", aria_label="The pack")
    if deal.cut:
        top = _piece(one_card(deal.cut, "cut", f"Cut: {deal.cut.name}"), game, deal.cut)
    heels = h("em#heels", "+2", aria_hidden=True) if game.has_just_pegged_heels else None
    return h(
        "div.far-side",
        _backs(game, held, _THEIRS, f"Muggins holds {plural(len(held), 'card')}"),
        fuss.talk(game, context),
        _crib(model, game, backs[form.hand :] if has_thrown else []),
        h("div.pack", top, heels, data_spot=_PACK),
    )


def _laid(model: Model, game: SoloGame) -> Node:
    deal = game.deal
    is_tried = bool(model.picked and game.turn is Turn.LAY)  # its points are still to be declared
    play = deal.play.lay(model.picked[0]) if is_tried else deal.play
    lit = [] if is_tried else telling.lit_in_play(game)
    series = play.plays[-1].series if play.plays else 0
    cards = []
    for at, one in enumerate(play.plays):
        side, is_spent = game.seat(one.player), one.series < series
        is_told = one.points and not is_spent and at < len(deal.play.plays)
        card = pile.card(
            one,
            ("you", "your opponent")[side],
            look=f"by-{side}.{classes(lit=at in lit, spent=is_spent)}",
        )
        points = h("em", f"+{one.points}") if is_told else None
        card = card._replace(children=(*card.children, points))
        cards.append(_piece(card, game, one.card, _THEIRS))
    is_ended = play.plays and not deal.play.count and game.turn is not Turn.LAY
    count = play.plays[-1].count if is_ended else deal.play.count
    running = h("p#running.running", h("b", count), h("span", "so far" if is_tried else "count"))
    return h("div.in-play", running, h("div.laid-cards", cards))


def play(model: Model, game: SoloGame, context: Context, is_coached: bool) -> Child:
    is_waiting = game.turn is Turn.WAIT and not is_coached
    return [
        _far_side(model, game, context),
        None if game.turn is Turn.THROW else _laid(model, game),
        button(None, Key.SKIP, "skip", tabindex=-1, aria_hidden=True) if is_waiting else None,
    ]


def own_hand(model: Model, game: SoloGame, is_coached: bool) -> Node:
    """Each card keeps its place through the play, so that none moves under the finger."""
    view, thrown = game.view(YOU), log.cards_in(game.throw_of(YOU))
    dealt = sorted(card for card in game.deal.setup.hands[view.seat] if card and card not in thrown)
    held = [card if card in view.held and card not in model.picked else None for card in dealt]
    shows_hint = model.wants_hint and game.turn is Turn.LAY
    hinted = model.advice.best.cards if shows_hint and model.advice else ()
    lit = [at for at, card in enumerate(dealt) if card in hinted]
    is_own_turn = game.turn in (Turn.LAY, Turn.GO)
    stuck = [at for at, card in enumerate(dealt) if is_own_turn and not view.play.fits(card)]
    is_idle = is_coached or game.turn is Turn.OVER
    row = hand(
        held, None, lit, lambda at: None if is_idle else TapCard(dealt[at]), stuck, "Your cards"
    )
    return _as_pieces(row, held, game, _PACK)


def shown(model: Model, game: SoloGame, place: int) -> Node:
    count, lit = game.count_at(place), set[int]()
    if game.turn not in (Turn.COUNT, Turn.CALL):
        said, told = game.deal.entries[-1].points, telling.heard(game, place)
        wrong = told.wrong if told else audit_count(count, said).guesses[:1]
        lit = {at for one in wrong for at in one.places}
    whose = telling.whose_show(game, place)
    row = hand(count.hand, count.cut, model.lit.places or lit, whose=whose)
    return _as_pieces(row, [*count.cards], game, _CRIB if place == CRIB else _THEIRS)


def points(model: Model, game: SoloGame, context: Context, place: int) -> Child:
    if game.turn is Turn.COUNT:
        return None
    if game.turn is Turn.CALL:
        return h("div.total-room", h("p#declared.total", f"“{game.deal.entries[-1].points}”"))
    total = h("p.total", f"+{game.deal.entries[-1].points}", aria_hidden=True)
    is_true = occasions.counted_last(game) is not None
    return [
        fuss.talk(game, context),
        h("div.total-room", total if is_true else None),
        chips(game.count_at(place), model.lit),
    ]
