"""The adviser's link, and what Share sends in its place."""

from dataclasses import replace

from muggins.referee.play import Play
from muggins.referee.position import is_advisable
from muggins.referee.rules import check_choice
from muggins.ui.routes import links
from muggins.ui.routes.links import Params
from muggins.ui.runtime.screen import Context, Share
from muggins.ui.widgets.card_input import CardInput
from muggins.ui.widgets.play_entry.link import entry_params, read_entry
from muggins.ui.widgets.scores import ScoreBoxes

from .model import DEALERS, HAND, Model
from .situation import Disputed, FalseGo, NotOffered, situation

_OF_RULINGS = ("card", "pegged", "called", "needs", "go", "about")


def start(params: Params, context: Context) -> Model:
    if said := params.get("dealer"):
        check_choice('"dealer"', said, DEALERS)
    score, deals = ScoreBoxes.from_link(params.get("score", ""), said == "me" if said else None)
    model = Model(
        read_entry(params, context.rules),
        "me" if deals else "them",
        CardInput.from_link(params, HAND),
        params.get("thrown", ""),
        show=ScoreBoxes.from_link(params.get("show", ""), None)[0],
    )
    if is_advisable(context.rules):
        model = _with_whole_hand(model, model.entry.play(context.rules))
    opening, _ = ScoreBoxes.from_link(params.get("from", ""), None)
    model = model.with_score(score, context.settings)
    return replace(model, score=model.score._replace(at_the_cut=opening))


def _with_whole_hand(model: Model, play: Play) -> Model:
    """Adds the laid cards that a link's hand leaves out, unless a "?" shows it is unfinished."""
    if model.slots.error:
        return model
    left_out = [] if None in model.slots.layout.held else play.laid_by(model.seat)
    return model.with_cards([*left_out[: HAND - len(model.cards)], *model.cards])


def params(model: Model, context: Context) -> Params:
    settings = context.settings
    own = _hand_params(model, model.entry.play(context.rules))
    own["score"] = model.standing(settings).pegs.link
    own["advice"] = "" if any(own.values()) else "on"
    return (
        own
        | entry_params(model.entry, context.rules)
        | {
            "dealer": model.dealer,
            "thrown": model.thrown or links.compact(model.slots.layout.thrown),
            "from": model.standing(settings).at_the_cut.link,
            "show": model.show.link,
        }
    )


def _hand_params(model: Model, play: Play) -> Params:
    slots = model.slots
    if slots.error:
        return slots.params()
    # Once a card is laid, a short hand would be read as all that is left, so "?" fills it.
    to_come = [None] * (HAND - len(model.cards)) if play.laid_by(model.seat) else []
    return {"hand": links.compact([*model.cards, *to_come]), "cut": str(slots.layout.cut or "")}


def referee_link(model: Model, context: Context) -> str:
    """Returns a link to what everyone at the table can see, which opens on any ruling."""
    entry = model.standing(context.settings).entry.on_its_ruling(context.settings)
    seen = entry_params(entry, context.rules)
    return links.write("pegging", seen | links.terms(context.settings))


def shared(model: Model, context: Context) -> Share:
    """Shares a ruling or else the hand, never both, since a ruling goes to the opponent."""
    is_refereeing = isinstance(situation(model, context.settings), Disputed | FalseGo | NotOffered)
    if is_refereeing or model.entry.has_ruling(context.settings):
        return Share(referee_link(model, context))
    return shared_position(model, context)


def shared_position(model: Model, context: Context) -> Share:
    """Returns the question for advice, which shows the hand and the throw."""
    asked = params(model, context) | dict.fromkeys(_OF_RULINGS, "")
    return Share(links.for_advice("pegging", asked, context.settings))


def next_deal_link(model: Model, context: Context) -> str:
    """Returns a link to the next throw, with the score if the show has been added to it."""
    onward = {"role": "pone" if model.dealer == "me" else "dealer"}
    pegs, show = model.standing(context.settings).pegs.numbers, model.show_points()
    if pegs and show:
        onward["score"] = f"{pegs[0] + show[0]}-{pegs[1] + show[1]}"
    return links.for_advice("discard", onward, context.settings)
