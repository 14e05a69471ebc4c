"""For a player who suspects the cards: how they have run, and how to check a game."""

from collections.abc import Sequence

from muggins.game.shuffle import pack_for
from muggins.records.kinds import table_games
from muggins.records.storage.store import Store
from muggins.referee.deal import Deal
from muggins.referee.rules import FORMS
from muggins.referee.words import plural
from muggins.table.players import HOST
from muggins.table.summary import Luck, TableSummary, total
from muggins.table.terms import TableTerms
from muggins.ui.routes.to.friend import FriendRoute, Offer
from muggins.ui.routes.to.progress import ProgressRoute
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.screens.play.wording import dashed, whose_crib
from muggins.ui.widgets import dates
from muggins.ui.widgets.cards import smalls
from muggins.ui.widgets.controls import fold, link, note, panel, table
from muggins.ui.widgets.result import result

_TO_CHECK = 3  # games
_CHANCE_OF_A_FIVE = 4 / 52
_NOT_OVER = "Its seed would give its cards away until it is over."
_GONE = "It is not on this device."
_FIXED = (
    "When a game starts, one code, its seed, fixes every card of every deal. The level, the score "
    "and your moves change nothing, and Muggins sees only its own cards."
)
_RUN = (
    "The cut's points are what it added to a hand, with his heels. Better throws make better hands "
    "and cribs, but fives are pure luck: a fair pack gives {} in 100 deals."
)


def panels(games: Sequence[TableSummary]) -> Child:
    over = [game for game in games if game.winner is not None][:_TO_CHECK]
    checks = [link(_label(game), ProgressRoute(game.id)) for game in over]
    offer = "Check any of these:" if over else "When a game is over, you can check that here."
    fixed = panel("The cards are fixed before the game", h("p", _FIXED, " ", offer), checks)
    return [_run_of_the_cards(games), h("div#fixed", fixed)]


def _label(game: TableSummary) -> str:
    day = dates.written(game.started, "%d %b")
    return f"The cards of {dashed(game.scores)}, on {day}"


def _run_of_the_cards(games: Sequence[TableSummary]) -> Node | None:
    """Return the player's means beside those of Muggins' seats. The games are of one form."""
    ours = total([game.luck[HOST] for game in games])
    theirs = total([luck for game in games for luck in game.luck[1:]])
    if not ours.deals:
        return None
    rows = zip(
        ("Mean hand", "From the cut", "Mean crib", "Fives in 100 deals"),
        _means(ours),
        _means(theirs),
        strict=True,
    )
    means = table("Each side's cards", [plural(ours.deals, "deal"), "You", "Muggins"], rows)
    fives = round(100 * FORMS[games[0].form].dealt * _CHANCE_OF_A_FIVE)
    return h("div#luck", panel("How the cards have run", means, note(_RUN.format(fives))))


def _means(luck: Luck) -> list[str]:
    crib = f"{luck.crib_points / luck.cribs:.1f}" if luck.cribs else "–"
    hand, cut = (f"{points / luck.deals:.1f}" for points in (luck.hand_points, luck.cut_points))
    return [hand, cut, crib, f"{100 * luck.fives / luck.deals:.0f}"]


def cards_of_a_game(identity: str, store: Store) -> Node:
    game, back = table_games.get(store, identity), link("Progress", ProgressRoute())
    if game is None or game.winner is None:
        refusal = result("That game cannot be checked", _NOT_OVER if game else _GONE, tone="prompt")
        return h("div#no-check.stack", refusal, back)
    terms, form = game.terms, game.terms.rules.form
    said = result(
        "These cards were fixed first",
        ["They all come from this game's seed, ", h("code", terms.seed), "."],
        "Play it again, with other moves, and the same cards will come. Or take Muggins' cards, "
        "and give it yours.",
    )
    recipe = (
        f"For deal 1, take the SHA-256 of “{terms.seed}/1/5H”, and likewise for each other card, "
        "with T for a ten. Put the cards in the order of those numbers, lowest first. Each player "
        f"takes {form.dealt} in turn, and the dealer last. "
        f"{'The crib takes one, and the' if form.pack_to_crib else 'The'} next is the cut."
    )
    deals = [_deal(terms, number) for number in range(1, game.game.number + 1)]
    return h(
        "div#check.columns",
        h(
            "div.stack",
            said,
            link("Play them from Muggins' seat", _again(terms, terms.first_dealer - 1), "main"),
            link("Play them again from yours", _again(terms, terms.first_dealer)),
            fold("Work them out yourself", h("p", recipe)),
        ),
        h(
            "div.stack",
            panel("Every deal, from the seed alone", h("ol#seeded-deals.lines", deals)),
            back,
        ),
    )


def _again(terms: TableTerms, first_dealer: int) -> FriendRoute:
    return FriendRoute(Offer.of(terms._replace(first_dealer=first_dealer % len(terms.players))))


def _deal(terms: TableTerms, number: int) -> Node:
    """Return one deal's cards, worked out from the seed and not from the game's moves."""
    setup, seated = Deal.dealt(pack_for(terms.seed, number), terms.rules).setup, terms.in_full()
    held = [(name, setup.hands[seated.seat_of(at, number)]) for at, name in enumerate(seated.names)]
    lines = [
        h("p", h("span.label", name), smalls(sorted(filter(None, cards))))
        for name, cards in [*held, ("Cut", (setup.cut_to_come,))]
    ]
    return h("li", h("h3", f"Deal {number}, {whose_crib(seated, number)}"), lines)
