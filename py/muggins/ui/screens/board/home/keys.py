"""The keys for each step of a deal."""

from collections.abc import Callable
from functools import lru_cache

from muggins.board.as_game import can_review
from muggins.board.current_deal import CurrentDeal
from muggins.board.log import CUT, PLAY, BoardGame
from muggins.notation.cards import count_layout
from muggins.records.kinds.settings import Settings
from muggins.referee.play_scoring import fits
from muggins.referee.show import Count
from muggins.referee.suits import ALL, HELD, MIXED, Suiting
from muggins.ui.routes.to.past_games import PastGamesRoute
from muggins.ui.routes.to.review import ReviewRoute
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.widgets import cards
from muggins.ui.widgets.card_input import Slots
from muggins.ui.widgets.controls import button, link
from muggins.ui.widgets.keypad import rank_keys

from .messages import (
    CutRank,
    Key,
    LayRank,
    PegCount,
    PegForOther,
    PegForShow,
    PegPoints,
    Rematch,
    SetSaid,
    SetupKey,
)
from .model import Model, TappedShow, counting_at, slots_of

_NUMBERS_A_PAGE = 21  # with +1, +2 and the key for more, this fills three rows
_PIECES = (1, 2)
_LARGER_PEGS = {2: (3, 4, 5, 6), 3: (3, 4)}  # by the number of sides


def by_cards(deal: CurrentDeal, settings: Settings) -> bool:
    return settings.play_by_cards if deal.step <= PLAY else settings.show_by_cards


def offers_done(model: Model, deal: CurrentDeal, settings: Settings) -> bool:
    """Return whether the pad is showing for a hand or crib that is being pegged in pieces."""
    is_asking = model.waiting is not None or model.side is not None
    return bool(deal.pegged_so_far) and not (is_asking or by_cards(deal, settings))


def keys(model: Model, deal: CurrentDeal, settings: Settings, afterwards: Node | None) -> Child:
    """Return the keypad. Once the game is over, `afterwards` stands above its keys."""
    game = deal.game
    if game.winner is not None:
        return _who_deals(game) if model.cutting else _game_over(game, afterwards)
    if model.waiting:
        return _purposes(model.waiting, deal)
    if model.side is not None and model.side < len(game.names):
        return _pad_for(game, model.side, model.page)
    if deal.owner is not None and by_cards(deal, settings):
        return _counting(counting_at(model, deal), deal, model.page)
    if deal.owner is not None:
        return _pad_for(game, deal.owner, model.page, offers_done(model, deal, settings))
    if by_cards(deal, settings):
        return _cut_keys() if deal.step == CUT else _card_keys(deal)
    return _play_keys(game.names, deal.may_peg_heels)


def _game_over(game: BoardGame, afterwards: Node | None) -> Node:
    dealer, *others = game.next_dealers
    onward = [
        button("Next game", SetupKey.CUT_FOR_THE_DEAL if others else Rematch(dealer), "main"),
        button("New match", SetupKey.NEW_MATCH),
        link("Records", PastGamesRoute()),
        link("Review", ReviewRoute(board=game.id)) if can_review(game) else None,
    ]
    return h("div#over.board-keys", afterwards, h("div.row.even", onward))


def _answers(keys: list[Node]) -> Node:
    return h("div#answers.board-keys", keys, button("Cancel", Key.CANCEL, "quiet"))


def _who_deals(game: BoardGame) -> Node:
    return _answers(
        [button(f"{game.names[side]} deals", Rematch(side)) for side in game.next_dealers]
    )


def _purposes(peg: PegPoints, deal: CurrentDeal) -> Node:
    """Return keys that ask what some points are for, where the step of the deal does not say."""
    if peg.side == deal.owner:
        total, after = deal.pegged_so_far + peg.points, deal.step + 1
        more = [deal.show_name(deal.step), h("small", f" making {total}")]
        return _answers(
            [
                button(deal.show_name(after), PegForShow(after)),
                button(more, PegForShow(deal.step), "two-lines"),
            ]
        )
    keys = [button(deal.show_name(step), PegForShow(step)) for step in deal.shows_of(peg.side)]
    keys.append(button("The play", PegForOther("play")))
    keys.append(button("Muggins, or other", PegForOther("score")))
    return _answers(keys)


def _piece(name: str, side: int, points: int) -> Node:
    said = f"+{points} for {name}"
    return button(
        f"+{points}", PegPoints(side, points, False), "piece", aria_label=said, data_repeats=True
    )


@lru_cache(maxsize=4)
def _play_keys(names: tuple[str, ...], may_peg_heels: bool) -> Node:
    sides = [
        h(
            f"div.side-keys.side-{side}",
            [_piece(name, side, points) for points in _PIECES],
            [
                button(points, PegPoints(side, points, True), aria_label=f"{points} for {name}")
                for points in _LARGER_PEGS[len(names)]
            ],
        )
        for side, name in enumerate(names)
    ]
    onward = h(
        "div.onward",
        button("His heels", Key.HEELS, disabled=not may_peg_heels),
        button("Count the hands", Key.TO_THE_SHOW, "main"),
        button("Next deal", Key.NEXT_DEAL),
    )
    return h(f"div#play-keys.board-keys.of-{len(names)}", sides, onward)


def _numbers(scores: range, page: int, send: Callable[[int], object]) -> list[Node]:
    pages = [scores[at : at + _NUMBERS_A_PAGE] for at in range(0, len(scores), _NUMBERS_A_PAGE)]
    onward = pages[(page + 1) % len(pages)][0]
    more = button(f"{onward}…", Key.MORE_NUMBERS, "more", aria_label=f"Numbers from {onward}")
    return [*(button(points, send(points)) for points in pages[page % len(pages)]), more]


def _pad_for(game: BoardGame, side: int, page: int, is_begun: bool = False) -> Node:
    return _number_pad(game.names[side], side, game.rules.show_scores(), page, is_begun)


@lru_cache(maxsize=4)
def _number_pad(name: str, side: int, scores: range, page: int, is_begun: bool) -> Node:
    numbers = _numbers(scores, page, lambda points: PegPoints(side, points, True))
    if is_begun:  # A count that has pieces cannot be 0, so Done takes the place of that key.
        numbers[0] = button("Done", Key.DONE, "main.done")
    pieces = [_piece(name, side, points) for points in _PIECES]
    look = f"div#peg-pad.board-keys.number-keys.side-{side}"
    return h(look, pieces, numbers, role="group", aria_label=f"Peg for {name}")


def _cut_keys() -> Node:
    strip = h("div.card-strip", h("span.grow", "Tap the cut."), button("Skip the cut", Key.SKIP))
    return h("div#cut-keys.board-keys", strip, rank_keys([], lambda _: True, CutRank, delete=None))


def _card_keys(deal: CurrentDeal) -> Node:
    play = deal.table.play
    # Once the others have said go, a card that does not fit leads the next count.
    leads_on = play.pending_go and play.alone and not play.rules.form.one_count
    strip = h(
        "div.card-strip",
        h("b#running", play.count, aria_label=f"Count {play.count}", role="img"),
        h(
            "span.grow",
            cards.smalls(laid.card for laid in play.plays if laid.series == play.series),
        ),
        button("Go", Key.GO, "main", disabled=not play.go_possible),
    )

    def allowed(rank: int) -> bool:
        return play.turn is not None and (leads_on or fits(rank, play.count))

    used = [*play.cards, *filter(None, [deal.cut])]
    delete = Key.UNDO if deal.can_take_back_a_card else None
    return h("div#card-keys.board-keys", strip, rank_keys(used, allowed, LayRank, delete))


def counted(slots: Slots, deal: CurrentDeal, suiting: Suiting | None = None) -> Count | None:
    if slots.error or slots.missing or not slots.layout.cut:
        return None
    flush, nobs = suiting or (None, None)
    return count_layout(slots.layout, deal.is_crib, deal.game.rules, flush, nobs)


def _counting(counting: TappedShow, deal: CurrentDeal, page: int) -> Node:
    if counting.asks_said:
        numbers = _numbers(deal.game.rules.show_scores(deal.is_crib), page, SetSaid)
        back = button("Cancel", Key.CHECK_A_CLAIM, "cancel")
        return h(
            "div#said-pad.board-keys.number-keys",
            back,
            numbers,
            role="group",
            aria_label="What was said",
        )
    slots = slots_of(counting, deal)
    check = "Check a claim" if counting.said is None else f"Said {counting.said}"
    strip = h("div.card-strip", slots.view(), button(check, Key.CHECK_A_CLAIM))
    count = counted(slots, deal)
    if count is None or slots.cursor is not None:
        return h("div#count-keys.board-keys", strip, slots.ranks())
    if counting.is_hidden:
        choices = [button("Count it", Key.SHOW_THE_COUNT, "main")]
    elif counting.suiting:
        callers = [(side, name) for side, name in enumerate(deal.game.names) if side != deal.owner]
        choices = [
            button(f"{name} called", PegCount(counting.suiting, side), "main")
            for side, name in callers
        ]
    else:
        choices = _worths(slots, deal, count, "Peg" if counting.said is None else "Worth")
    return h("div#count-keys.board-keys", strip, h("div#worths", choices))


def _worths(slots: Slots, deal: CurrentDeal, count: Count, verb: str) -> list[Node]:
    """Return a key for each score that the suits allow, so that one tap settles them and pegs."""
    found: dict[tuple[int, bool], Node] = {}
    for suiting in sorted(
        count.suitings, key=lambda one: ((MIXED, HELD, ALL).index(one.flush), one.nobs)
    ):
        suited = counted(slots, deal, suiting) or count
        flush, nobs = suited.subtotals.flush, suited.subtotals.nobs
        extras = [
            text for text, points in ((f"a flush of {flush}", flush), ("nobs", nobs)) if points
        ]
        label = [
            f"{verb} {suited.total}",
            h("small", f" with {' and '.join(extras)}") if extras else None,
        ]
        key = button(label, PegCount(suiting), "two-lines" if extras else "main.two-lines")
        found.setdefault((suited.total, suiting.nobs), key)
    return list(found.values())
