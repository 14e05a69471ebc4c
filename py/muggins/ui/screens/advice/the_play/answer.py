"""What the adviser says in each situation."""

from muggins.coach.figures import lay_figures
from muggins.coach.reasons import reason
from muggins.engine.advice import LayOption, Lays
from muggins.referee import disputes
from muggins.referee.errors import MugginsError
from muggins.referee.play import Play
from muggins.referee.words import plural
from muggins.ui.runtime.jobs import Working, outcome_of
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.widgets.cards import small
from muggins.ui.widgets.controls import button, note, panel
from muggins.ui.widgets.outlook import outlook, ranked_by
from muggins.ui.widgets.play_entry.answer import scored, totals
from muggins.ui.widgets.result import problem, result, working

from . import engine
from .messages import LayCard
from .model import HAND, Model
from .situation import (
    Disputed,
    Entering,
    FalseGo,
    GameOver,
    Mistaken,
    MyTurn,
    NotOffered,
    PlayOver,
    Situation,
    TheirTurn,
)


def headline(model: Model, now: Situation, play: Play) -> Node:
    last = scored(play.plays[-1], model.names) if _last_scored(now, play) else None
    match now:
        case NotOffered():
            offered = (
                "Advice on the play is for two-player six-card. "
                "In this game, Muggins advises on the throw and referees the play."
            )
            return result("No advice on this play", offered, tone="prompt")
        case Disputed(said):
            return said
        case Mistaken(error):
            return problem(error)
        case GameOver((mine, theirs)):
            winner = "You have" if mine >= theirs else "Your opponent has"
            return result("The game is over.", f"{winner} gone out, at {mine}–{theirs}.")
        case Entering(missing):
            asked = "Your cards" if missing == HAND else plural(missing, "more card")
            hint = "Tap the four cards that you kept"
            hint += ", laid or not." if play.plays else "."
            return result(asked, hint, tone="prompt")
        case FalseGo(renege):
            cure = f"As a renege, it gives your opponent {renege.penalty or 'nothing'}."
            return result(
                "You could have played.", disputes.offence(renege, "you"), cure, tone="bad"
            )
        case PlayOver():
            return result("The play is over.", last, totals(play, model.names))
        case TheirTurn():
            asked = "Tap their card, or Go." if play.go_possible else "Tap the card that they laid."
            return result("Not your turn.", last, asked)
        case MyTurn():
            return _advice(model, last)


def _last_scored(now: Situation, play: Play) -> bool:
    return not isinstance(now, NotOffered) and bool(play.plays and play.plays[-1].points)


def _advice(model: Model, last: str | None) -> Node:
    try:
        found = outcome_of(model.advice)
    except MugginsError as error:
        return problem(error)
    if isinstance(found, Working):
        return working("Thinking ahead…", found)
    if not found.options:
        return result("Say go.", last, "None of your cards fits.", tone="good")
    best = found.options[0]
    # The odds share the headline, since the pile leaves the reason little room.
    chances = h("small.chances", f" {odds}") if (odds := outlook(best, found)) else None
    return result([f"Play the {best.card.face}.", chances], found.why, tone="good")


def choices(found: Lays) -> Node:
    by_rank = {lay.card.rank: lay for lay in found.options}
    return panel(
        "Your choices",
        h("ol#choices.lines", [_choice(lay, found) for lay in by_rank.values()]),
        note("Net is your points less theirs, to the end of the play. Tap a card to lay it."),
        [note(text) for text in (ranked_by(found), *found.notes) if text],
    )


def _choice(lay: LayOption, found: Lays) -> Node:
    label: list[Child] = [
        small(lay.card),
        h("span.grow", reason(found, lay.cards).text),
        h("b.whole", engine.worth(lay, found)),
        h("span.note.whole", " ".join(lay_figures(lay))),
    ]
    return h("li", button(label, LayCard(lay.card), "line"))
