"""Two finished games: the scores, the accuracy, and each deal where the players parted."""

from muggins.coach.review.choices import Choice
from muggins.coach.review.review import Decision, Review
from muggins.game.terms import Counting
from muggins.referee.words import capital, listed, plural
from muggins.table.comparison import Appraisal, Pair, Parting, dealt, partings
from muggins.table.game import TableGame
from muggins.table.players import HOST
from muggins.ui.routes.to.friend import FriendRoute
from muggins.ui.routes.to.plain import PlayMugginsRoute
from muggins.ui.routes.to.review import ReviewRoute
from muggins.ui.runtime.jobs import Working, outcome_of
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.screens.play.wording import accuracy_figure, and_skunk, dashed, outcome, whose_crib
from muggins.ui.widgets.cards import small, smalls
from muggins.ui.widgets.controls import button, field, link, note, panel, row
from muggins.ui.widgets.result import result

from .messages import Key, Name
from .model import Model

_GRADES = {"best": "Best", "tie": "As good as any"}
_ODD = (
    "In deal {} of their game, Muggins did not play as it does here. "
    "The link comes from another version, or has been edited."
)


def _name(model: Model, game: TableGame) -> str:
    number = f" {[*model.names].index(game) + 1}" if len(model.names) > 1 else ""
    return model.names[game] or f"Friend{number}"


def _unbroken(score: str) -> Node:
    return h("span.unbroken", score)


def _friend_keys(model: Model) -> Node:
    def key(game: TableGame) -> Node:
        label = h("span", f"{_name(model, game)}: ", _unbroken(outcome(game)))
        current = "page" if game == model.sent else None
        return h("a.button", label, href=FriendRoute(game).link, aria_current=current)

    return row(map(key, model.names))


def friends_panel(model: Model) -> Node | None:
    return panel("Friends who have played it", _friend_keys(model)) if model.names else None


def side_by_side(model: Model, games: Pair) -> Node:
    ours, theirs = games
    names, found = ("You", _name(model, theirs)), outcome_of(model.report)
    reviews, odd_deal = found if isinstance(found, Appraisal) else ((None, None), None)
    parted = [*partings(games)]
    shared = min(table.game.number for table in games)
    said = f"You chose differently in {len(parted)} of the {shared} deals that you both played."
    return h(
        "div#comparison.stack.friend",
        _headline(games, names[1]),
        h("p.banner.warning", h("span", _ODD.format(odd_deal))) if odd_deal else None,
        h("div#totals.panel.both", map(_total, names, games, reviews)),
        h("label.note", "Judging both games", h("progress", value=found.done))
        if isinstance(found, Working)
        else None,
        row(
            button("Send my game", Key.SEND_GAME, "main"),
            link("Review", ReviewRoute(game=ours.id)),
        ),
        _friend_keys(model) if len(model.names) > 1 else None,
        field("Your friend's name", "friend-name", Name, model.names[theirs], when_done=True),
        h("p#parted.spoken", said if parted else "You made the same choices all the way."),
        [_deal(one, games, names, reviews) for one in parted],
        link("Other games", PlayMugginsRoute()),
    )


def _headline(games: Pair, name: str) -> Node:
    """Say who did better. A win always has a greater lead than a loss, so the lead decides."""
    ours, theirs = (game.game.scores[HOST] - max(game.game.scores[1:]) for game in games)
    if ours == theirs:
        return result("A dead heat", "Same cards, same margin.")
    who, gap = "You" if ours > theirs else name, abs(ours - theirs)
    said = f"By {plural(gap, 'hole')}, with the same cards."
    return result(f"{who} did better", said, tone="good" if ours > theirs else "plain")


def _total(name: str, game: TableGame, review: Review | None) -> Node:
    hints, take_backs, coached = game.helps[HOST]
    had = {"hints": hints, "take-backs": take_backs, "the coach": coached}
    helps = [kind for kind, was_had in had.items() if was_had]
    figure = accuracy_figure(review.accuracy_of(game.player)) if review else "…"
    notes = [
        f"With {listed(helps)}" if helps else "No help",
        "Had seen the cards" if game.had_seen else "",
        "Counted by hand" if game.terms.counting != Counting.AUTOMATIC else "",
    ]
    return h(
        "div",
        h("h3", name),
        h("p.final", dashed(game.game.scores)),
        h("p", "Won" if game.winner == HOST else "Lost", and_skunk(game)),
        h("p", "Accuracy ", h("b", figure)),
        [note(said) for said in notes if said],
    )


def _deal(
    parting: Parting, games: Pair, names: tuple[str, str], reviews: tuple[Review | None, ...]
) -> Node:
    number, game, first = parting.deal, games[0].game, parting.choices[0]
    crib = whose_crib(game.terms, number)
    cut = game.deals[number - 1].deal.cut
    turned = h("span", "Cut ", small(cut)) if cut else None
    decisions = [*map(_decision, parting.choices, reviews)]
    return h(
        f"section#deal-{number}.panel",
        h("div.spread", h("h2", f"Deal {number}, {crib}"), turned),
        h("p.dealt", smalls(dealt(game, number))),
        note(["You both threw ", smalls(first.view.thrown)]) if first.kind == "lay" else None,
        h("div.both", map(_side, names, games, parting.choices, decisions)),
    )


def _decision(choice: Choice, review: Review | None) -> Decision | None:
    judged = review.decisions if review else ()
    return next((one for one in judged if one.choice.key == choice.key), None)


def _side(name: str, table: TableGame, choice: Choice, decision: Decision | None) -> Node:
    game = table.game
    deal, play = game.deals[choice.deal - 1].deal, choice.before.play
    before, after = (
        game.terms.by_side(scores, choice.deal) for scores in (deal.setup.scores, deal.scores)
    )
    did: Child = ["Threw ", smalls(choice.cards)]
    if choice.kind == "lay" and play.count:
        on_table = [laid.card for laid in play.plays if laid.series == play.plays[-1].series]
        did = ["Laid ", smalls(choice.cards), h("span.note", " on ", smalls(on_table))]
    elif choice.kind == "lay":
        did = ["Led ", smalls(choice.cards)]
    made = (now - then for now, then in zip(after, before, strict=True))
    return h(
        "div",
        h("h3", name),
        h("p", did),
        _grade(decision) if decision else None,
        h("p.note.made", "This deal ", _unbroken(dashed(made))),
        note(["The game ", _unbroken(dashed(after))]),
    )


def _grade(decision: Decision) -> Node:
    if not decision.is_mistake:
        return h("p", h("b.sound", _GRADES[decision.grade]))
    best = h("span.note.better", "best ", smalls(decision.verdict.best))
    return h("p", h("b.unsound", capital(decision.grade)), " ", best)
