"""What the adviser says in each situation."""

from muggins.coach.figures import lay_figures
from muggins.coach.reasons import reason
from muggins.engine.advice import LayOption, Lays
from muggins.referee import disputes
from muggins.referee.errors import MugginsError
from muggins.referee.play import Play
from muggins.referee.rules import Form
from muggins.referee.speaker import Speaker
from muggins.referee.words import capital, number_word, plural, signed
from muggins.ui.runtime.jobs import Working, outcome_of
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.screens.advice.board_position import passed_up
from muggins.ui.widgets.cards import small
from muggins.ui.widgets.controls import button, note, panel
from muggins.ui.widgets.outlook import outlook, ranked_by
from muggins.ui.widgets.play_entry.answer import scored, totals
from muggins.ui.widgets.play_entry.view import table_of
from muggins.ui.widgets.result import problem, result, working

from .messages import LayCard
from .model import Model
from .situation import (
    Disputed,
    Entering,
    FalseGo,
    GameOver,
    Mistaken,
    MyTurn,
    PlayOver,
    Situation,
    TheirTurn,
)

_NET = {  # by the number of players
    2: "your points less theirs",
    3: "your points less the mean of the other two",
    4: "your side's points less theirs",
}


def headline(model: Model, now: Situation, play: Play) -> Node:
    form, seat = play.rules.form, model.seat(play.rules)
    table = table_of(play, None, seat=seat)
    seats = [table.seat(number) for number in range(form.players)]
    names = [one.name for one in seats]
    # With more players the full names are too long to stand above the pile.
    short_names = names if form.players == 2 else [one.tag for one in seats]
    last = scored(play.plays[-1], short_names) if play.plays and play.plays[-1].points else None
    sides = _side_names(names, seat, form)
    match now:
        case Disputed(said):
            return said
        case Mistaken(error):
            return problem(error)
        case GameOver(score):
            winner = Speaker.named(sides[(seat + score.index(max(score))) % form.sides])
            gone_out = f"{capital(winner.does('have'))} gone out"
            return result("The game is over.", f"{gone_out}, at {'–'.join(map(str, score))}.")
        case Entering(missing):
            asked = "Your cards" if missing == form.hand else plural(missing, "more card")
            hint = f"Tap the {number_word(form.hand)} cards that you kept"
            hint += ", laid or not." if play.plays else "."
            return result(asked, hint, tone="prompt")
        case FalseGo(renege):
            caller = "whoever called first" if form.sides > 2 else sides[(seat + 1) % form.sides]
            cure = f"As a renege, it gives {caller} {renege.penalty or 'nothing'}."
            return result(
                "You could have played.", disputes.offence(renege, "you"), cure, tone="bad"
            )
        case PlayOver():
            return result(
                "The play is over.", last, totals(play, _side_names(short_names, seat, form))
            )
        case TheirTurn():
            asked = "Tap their card, or Go." if play.go_possible else "Tap the card that they laid."
            whose = "Not your turn."
            if form.players > 2 and play.turn is not None:
                whose = f"{short_names[play.turn]} to play."
            return result(whose, last, asked)
        case MyTurn():
            return _advice(model, last)


def _side_names(names: list[str], seat: int, form: Form) -> list[str]:
    """Returns a name for each side, from pone's, given one for each seat."""
    if form.sides == form.players:
        return names
    own = seat % form.sides
    return ["your side" if side == own else "the other side" for side in range(form.sides)]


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
    net = _NET[found.view.play.rules.form.players]
    return panel(
        "Your choices",
        h("ol#choices.lines", [_choice(lay, found) for lay in by_rank.values()]),
        note(f"Net is {net}, to the end of the play. Tap a card to lay it."),
        [note(text) for text in (ranked_by(found), *found.notes) if text],
    )


def _choice(lay: LayOption, found: Lays) -> Node:
    for_points = passed_up(found)
    is_passed_up = for_points and for_points.cards[0].rank == lay.card.rank
    label: list[Child] = [
        small(lay.card),
        h("span.grow", reason(found, lay.cards).text),
        h("span.tag", "Best for points, but not at this score") if is_passed_up else None,
        h("b.whole", _worth(lay, found)),
        h("span.note.whole", " ".join(lay_figures(lay, found.view))),
    ]
    return h("li", button(label, LayCard(lay.card), "line"))


def _worth(lay: LayOption, found: Lays) -> str:
    net = f"Net {signed(lay.net)} points"
    if lay.points_for is not None and lay.points_against is not None:
        net += f": {lay.points_for:.2f} for and {lay.points_against:.2f} against"
    return f"{outlook(lay, found, digits=1)} {net}.".strip()
