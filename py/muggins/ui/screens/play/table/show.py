"""The show: which counts are on the table, their cards and points, and what is said of each."""

from collections.abc import Sequence

from muggins.coach.drills.mistakes import Announcement
from muggins.game.events import LayOut
from muggins.game.game import Game
from muggins.referee import spoken
from muggins.referee.audit import audit_count
from muggins.referee.cards import faces
from muggins.referee.combinations import Combination
from muggins.referee.moves import Call
from muggins.referee.words import capital, listed
from muggins.table import occasions
from muggins.table.game import TableGame
from muggins.table.levels import ways_to_count
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.screens.play.wording import named_scores
from muggins.ui.widgets import breakdown, seating
from muggins.ui.widgets.breakdown import UNLIT, Light, chips
from muggins.ui.widgets.card_table import CardTable
from muggins.ui.widgets.controls import classes
from muggins.ui.widgets.seating import Shown

from . import people, rulings
from .messages import OpenCount
from .states import Checking, CountingHand, NamingMiss, Reading, Showing, State, WhichNineteen
from .told import Told

_LONG_COUNT = 4  # phrases: a longer count is set smaller, so that it fits the table


def shown_place(game: Game) -> int | None:
    """Return the place in the show of the last hand or crib that was laid out."""
    if isinstance(game.last_move, LayOut):
        return game.deal.counted
    return game.deal.counted - 1 if game.deal.counted else None


def as_far_as(game: Game, place: int) -> Game:
    """Return the game as it stood when that count had just been made."""
    played = game.deals[-1]
    while played.deal.counted > place + 1:
        played = played.without(played.events[-1])
    return game.with_last_deal(played)


def whose(game: Game, place: int, is_first: bool = False) -> str:
    """Return words such as "your hand" or "Ann's crib", for the start of a sentence if asked."""
    owner, (_, is_crib) = people.speaker(game, game.owner_of(place)), game.deal.show(place)
    return f"{(owner.first if is_first else owner).whose} {'crib' if is_crib else 'hand'}"


def _shown(game: Game, place: int, can_open: bool = False) -> Shown:
    last, (_, is_crib) = shown_place(game), game.deal.show(place)
    assert last is not None
    cards = game.count_at(place).hand if place <= last else ()
    is_settled = place < last or occasions.counted_last(game)
    return Shown(
        game.terms.rules.form.show_order[place],
        cards,
        whose(game, place, is_first=True),
        game.count_at(place).total if cards and is_settled else None,
        OpenCount(place) if can_open else None,
        is_crib,
    )


def _places(game: Game) -> range:
    return range(len(game.terms.rules.form.show_order))


def all_hands(drawn: CardTable, game: Game) -> Node:
    return seating.all_hands(drawn, [_shown(game, place, can_open=True) for place in _places(game)])


def _lit(state: State) -> Light:
    return state.lit if isinstance(state, Reading | Showing) else UNLIT


def _heard(game: Game, place: int) -> Announcement | None:
    """Return the count as Muggins said it, or None if it is a person's."""
    if people.is_person(game, game.owner_of(place)):
        return None
    said = game.deal.entries[-1].points
    return next((one for one in ways_to_count(game.count_at(place)) if one.total == said), None)


def one_count(drawn: CardTable, state: State, game: Game, place: int) -> Child:
    """Return the hand that is counted, with the cards of any mistake lit once it is settled."""
    lit = set[int]()
    if not (game.awaits_call or isinstance(game.last_move, LayOut)):
        said, told = game.deal.entries[-1].points, _heard(game, place)
        wrong = told.wrong if told else audit_count(game.count_at(place), said).guesses[:1]
        lit = {at for one in wrong for at in one.places}
    shown = [_shown(game, one) for one in _places(game)]
    return seating.one_count(drawn, shown, place, _lit(state).places or lit)


def points(state: State, game: Game, place: int, talk: Child) -> Child:
    """Return a count's total and every point of it, or as much of that as may be known yet."""
    if isinstance(state, CountingHand | WhichNineteen):
        return None
    if isinstance(state, Checking | NamingMiss):
        return h("div.total-room", h("p#declared.total", f"“{game.deal.entries[-1].points}”"))
    total = h("p.total", f"+{game.deal.entries[-1].points}", aria_hidden=True)
    is_true = occasions.counted_last(game) is not None
    return [
        talk,
        h("div.total-room", total if is_true else None),
        chips(game.count_at(place), _lit(state)),
    ]


def _recited(found: Sequence[Combination]) -> Node:
    """Return a count as phrases, each with the cards that static/effects/count.js lights for it."""
    said = spoken.calls(found)
    words = spoken.phrases(said) or [spoken.recite(said)]
    places = [" ".join(map(str, call.places)) for call in said] or [""]
    words[0] = capital(words[0])
    phrases = [
        [h("span", f"{phrase}{',' if at < len(words) else '.'}", data_lights=lit), " "]
        for at, (phrase, lit) in enumerate(zip(words, places, strict=True), 1)
    ]
    return h(f"span.spoken.{classes(long=len(said) > _LONG_COUNT)}", phrases)


def of_a_count(table: TableGame, place: int) -> Told:
    game = table.game
    if isinstance(game.last_move, LayOut):
        return Told(f"What is {whose(game, place)} worth?", tone="prompt")
    count, title = game.count_at(place), whose(game, place, is_first=True)
    said, heard = game.deal.entries[-1].points, _heard(game, place)
    if game.awaits_call and heard:
        return Told(f"{title}: {said}, it says.", _recited(heard.said), tone="prompt")
    if game.awaits_call:
        says = people.speaker(game, game.owner_of(place)).does("say")
        return Told(f"{title}: {said}, {says}.", rulings.invitation(game), tone="prompt")
    ruled, was_called = rulings.on_a_score(table, count.total), isinstance(game.last_move, Call)
    if said == count.total:
        aloud = _recited(count.combinations)
        return Told(f"{title}: {said}.", aloud, ruled, "miss" if was_called else "plain")
    cause = breakdown.likeliest(audit_count(count, said))
    if heard:
        wrong = listed(f"{one.kind} ({faces(one.cards)})" for one in heard.wrong)
        cause = f"It {'left out' if said < count.total else 'wrongly counted'}: {wrong}."
    tone = "good" if heard and was_called else "miss"
    return Told(f"{title} is {count.total}, not {said}.", cause, ruled, tone)


def totals(game: Game) -> str:
    """Return what the show has given each player, in the order that they counted."""
    gains: dict[int, int] = {}
    for place in range(game.deal.counted):
        owner = game.owner_of(place)
        gains[owner] = gains.get(owner, 0) + game.count_at(place).total
    names = (people.speaker(game, owner).name for owner in gains)
    return f"The show: {named_scores(names, gains.values())}."
