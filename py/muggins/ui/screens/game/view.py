"""The card table of a game against Muggins, drawn."""

from ....records import solo_games
from ....referee.audit import audit_count
from ....referee.cards import Card
from ....referee.deal import Phase
from ....referee.words import plural
from ....solo import log
from ....solo.game import MUGGINS, NAMES, YOU, SoloGame, Turn
from ... import links
from ...nodes import Child, Node, h
from ...screen import Context
from ...widgets import pile
from ...widgets.board import board
from ...widgets.breakdown import chips
from ...widgets.controls import CALLED_NUMBERS, button, classes, link, number_pad
from ...widgets.hand import hand, one_card
from ...widgets.lanes import lanes
from .. import lobby
from . import telling
from .messages import Key, Say, Start, TapCard
from .model import Model, at_moment, coached


def view(model: Model, context: Context) -> Node:
    game = solo_games.current(context.store)
    if model.offer:
        return lobby.offered(model.offer, game)
    if game is None or model.in_menu:
        return lobby.lobby(game, context)
    model, place = at_moment(model, game, context), telling.shown_place(game)
    last = coached(model, game, context)
    coach_speaks = bool(last and model.advice and model.advice.view.is_same_as(last[0]))
    pad, is_waiting = _pad(model, game), game.turn is Turn.WAIT and not coach_speaks
    table: Child = _table(model, game) if place is None else _points(model, game, place)
    skip = button(None, Key.SKIP, "skip", tabindex=-1, aria_hidden=True) if is_waiting else None
    cards = _own_hand(model, game, coach_speaks) if place is None else _shown(model, game, place)
    # The player's cards give way to the keys, and to a ruling that ends the play.
    ends_on_a_ruling = game.last_word == log.CALL and game.turn in (Turn.NEXT, Turn.OVER)
    needs_room = pad or ends_on_a_ruling
    return h(
        f"div#game-screen.stage.game-stage.{classes(asking=pad, showing=place is not None)}",
        h(
            "div.baize",
            _pegs(game),
            h("div.middle", table, skip),
            telling.said(model, game, context),
            None if needs_room and place is None else cards,
        ),
        h("div.game-keys", pad, _keys(model, game, coach_speaks)),
    )


def _pegs(game: SoloGame) -> Node:
    sheet = game.sheet
    scores = [
        h(
            f"p#score-{side}.side-{side}",
            h("span", name),
            h("span.tag", "crib") if side == sheet.standing.dealer else None,
            h("b", sheet.scores[side]),
        )
        for side, name in enumerate(NAMES)
    ]
    whole = board(sheet.standing, game.rules.game_hole, "The board")
    return h("div#pegs", h("div.scores", scores), lanes(sheet), whole)


def _backs(number: int, look: str, name: str) -> Node:
    backs = [h("span.card.unknown") for _ in range(number)]
    return h(f"div.backs.{look}", backs, role="img", aria_label=name)


def _table(model: Model, game: SoloGame) -> Child:
    deal, form = game.deal, game.rules.form
    thrown = sum(form.thrown for side in (YOU, MUGGINS) if game.throw_of(side))
    theirs = deal.play.left(game.seat(MUGGINS)) + (0 if game.throw_of(MUGGINS) else form.thrown)
    cut = one_card(deal.cut, "cut", f"Cut: {deal.cut.name}") if deal.cut else None
    far_side = h(
        "div.far-side",
        _backs(theirs, "theirs", f"Muggins holds {plural(theirs, 'card')}"),
        _backs(thrown, "crib", "The crib") if thrown else None,
        cut or _backs(1, "pack", "The pack"),
    )
    play = deal.play.lay(model.picked[0]) if model.picked and game.turn is Turn.LAY else deal.play
    if not deal.is_cut:
        return far_side
    lit = [] if play is not deal.play else telling.lit_in_play(game)
    laid = [
        pile.card(
            one,
            ("you", "your opponent")[game.seat(one.player)],
            look=f"by-{game.seat(one.player)}."
            + classes(lit=at in lit, spent=one.series < play.plays[-1].series),
        )
        for at, one in enumerate(play.plays)
    ]
    count = deal.play.count or (
        play.plays[-1].count if play.plays and game.turn is not Turn.LAY else 0
    )
    return [far_side, pile.table(count, "count" if play is deal.play else "so far", laid)]


def _own_hand(model: Model, game: SoloGame, coach_speaks: bool) -> Node:
    """Each card keeps its place through the play, so that none moves under the finger."""
    view, thrown = game.view(YOU), log.cards_in(game.throw_of(YOU))
    dealt = sorted(card for card in game.deal.setup.hands[view.seat] if card and card not in thrown)
    held: list[Card | None] = [card if card in view.held else None for card in dealt]
    shows_hint = model.wants_hint and game.turn is Turn.LAY
    hinted = model.advice.best.cards if shows_hint and model.advice else ()
    lit = [at for at, card in enumerate(dealt) if card in (model.picked or hinted)]
    is_own_turn = game.turn in (Turn.LAY, Turn.GO)
    stuck = [at for at, card in enumerate(dealt) if is_own_turn and not view.play.fits(card)]
    is_idle = coach_speaks or game.turn is Turn.OVER
    return hand(
        held, None, lit, lambda at: None if is_idle else TapCard(dealt[at]), stuck, "Your cards"
    )


def _shown(model: Model, game: SoloGame, place: int) -> Node:
    count, lit = game.count_at(place), set[int]()
    if game.turn not in (Turn.COUNT, Turn.CALL):
        said, told = game.deal.entries[-1].points, telling.heard(game, place)
        wrong = told.wrong if told else audit_count(count, said).guesses[:1]
        lit = {at for one in (wrong or count.combinations) for at in one.places}
    shown = hand(
        count.hand, count.cut, model.lit.places or lit, whose=telling.whose_show(game, place)
    )
    return shown._replace(attrs=shown.attrs | {"id": f"show-{place}"})


def _points(model: Model, game: SoloGame, place: int) -> Node | None:
    is_settled = game.turn not in (Turn.COUNT, Turn.CALL)
    return chips(game.count_at(place), model.lit) if is_settled else None


def _pad(model: Model, game: SoloGame) -> Node | None:
    if game.turn is Turn.COUNT and not model.said_nineteen:
        return number_pad("Your count", "count", Say, game.rules.show_scores())
    if game.turn is Turn.LAY and model.picked:
        return number_pad("Points", "points", Say, pile.POINTS)
    if game.turn is Turn.CALL and model.is_calling:
        return number_pad("Points missed", "call", Say, CALLED_NUMBERS)
    return None


def _onward(game: SoloGame) -> str:
    deal = game.deal
    if deal.phase is Phase.OVER:
        return "Next deal"
    return f"Count {telling.whose_show(game, deal.counted).replace('Your', 'your')}"


def _keys(model: Model, game: SoloGame, coach_speaks: bool) -> Child:
    menu, turn = button("Menu", Key.MENU), game.turn
    if model.said_nineteen:
        meanings = button("It meant 0", Say(0)), button("19 points", Key.NINETEEN_IS_A_NUMBER)
        return h("div.actions.even", meanings)
    if turn is Turn.COUNT:
        return None
    if turn is Turn.OVER:
        review = link("Review", links.write("review", {"game": game.id}), "main")
        others = [button("Share cards", Key.SHARE_CARDS), button("Other seat", Start.OTHER_SEAT)]
        return h("div.actions.over", menu, others, button("Rematch", Start.REMATCH), review)
    if coach_speaks:
        keys = button("Take it back", Key.TAKE_BACK), button("Play on", Key.PLAY_ON, "main")
        return h("div.actions.even", menu, keys)
    if _pad(model, game):
        return h("div.actions", menu, h("span"), button("Back", Key.CANCEL))
    if turn is Turn.CALL:
        calls = [
            button("Too many", Key.CALL_OVERCOUNT),
            button("Muggins!", Key.CALL_MUGGINS) if game.rules.muggins else None,
        ]
        return h("div.actions.even", menu, calls, button("Accept", Key.ACCEPT, "main"))
    is_whole_throw = len(model.picked) == game.rules.form.thrown
    main = {
        Turn.THROW: button("Throw", Key.THROW, "main", disabled=not is_whole_throw),
        Turn.LAY: h("p.label", "Tap a card to lay it."),
        Turn.GO: button("Go", Key.GO, "main"),
        Turn.WAIT: button("Go on", Key.SKIP, "main" if game.guided else "quiet", data_repeats=True),
    }.get(turn) or button(_onward(game), Key.NEXT, "main")
    hint = button("Hint", Key.HINT, disabled=turn not in (Turn.THROW, Turn.LAY))
    return h(
        "div.actions",
        button("Leave the guide", Key.LEAVE_GUIDE) if game.guided else menu,
        hint,
        main,
    )
