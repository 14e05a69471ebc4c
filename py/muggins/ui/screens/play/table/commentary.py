"""What is said at the table: the last move, and what is asked of the player now."""

from collections.abc import Sequence
from typing import NamedTuple

from muggins.coach.drills.mistakes import Announcement
from muggins.coach.reasons import reason
from muggins.engine.advice import Advice
from muggins.game.events import LayOut
from muggins.game.game import Game
from muggins.game.shuffle import cut_for_deal
from muggins.game.turn import Turn
from muggins.records.kinds import table_games
from muggins.referee import disputes, spoken
from muggins.referee.audit import audit_count
from muggins.referee.cards import JACK, Card, faces
from muggins.referee.combinations import Combination
from muggins.referee.game_points import SKUNKS, counts_skunks
from muggins.referee.moves import Call, SayGo
from muggins.referee.play_scoring import LIMIT
from muggins.referee.speaker import Speaker
from muggins.referee.words import capital, listed, percent, plural
from muggins.table import guide
from muggins.table.game import TableGame
from muggins.table.levels import ways_to_count
from muggins.table.players import HOST
from muggins.table.terms import TableTerms
from muggins.ui.runtime.jobs import Working
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.play import game_terms
from muggins.ui.widgets import breakdown
from muggins.ui.widgets.aloud import call_of
from muggins.ui.widgets.controls import classes
from muggins.ui.widgets.glossary import glossed
from muggins.ui.widgets.outlook import skunk
from muggins.ui.widgets.position import move_in_words
from muggins.ui.widgets.result import result, working

from . import rulings
from .model import Model
from .states import (
    Coached,
    Declaring,
    Laying,
    NamingMiss,
    Over,
    Reading,
    SayingGo,
    State,
    Throwing,
    WhichNineteen,
    picked_in,
)

_OPPONENT = 1
_WHOSE = ("your", "Muggins'")
_LONG_COUNT = 4  # phrases: a longer count is set smaller, so that it fits the table


class Told(NamedTuple):
    headline: str
    detail: Child = None
    ruling: str = ""  # it is stressed, and comes first
    tone: str = "plain"

    @property
    def lines(self) -> list[Child]:
        return [h("strong", self.ruling) if self.ruling else None, self.detail]


def shown_place(game: Game) -> int | None:
    """Return the place in the show of the hand or crib that is laid out."""
    if isinstance(game.last_move, LayOut):
        return game.deal.counted
    return game.deal.counted - 1 if game.deal.counted else None


def whose_show(game: Game, place: int) -> str:
    _, is_crib = game.deal.show(place)
    return f"{_WHOSE[game.owner_of(place)]} {'crib' if is_crib else 'hand'}"


def _spoken(words: str) -> Node:
    return h("span.spoken", f"{capital(words)}.")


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


def heard(game: Game, place: int) -> Announcement | None:
    """Return the count as Muggins said it, or None if it is the player's."""
    said = game.deal.entries[-1].points
    ways = ways_to_count(game.count_at(place)) if game.owner_of(place) == _OPPONENT else []
    return next((one for one in ways if one.total == said), None)


def _show(solo: TableGame, place: int) -> Told:
    game = solo.game
    if solo.turn is Turn.COUNT:
        return Told(f"What is {whose_show(game, place)} worth?", tone="prompt")
    count, whose = game.count_at(place), capital(whose_show(game, place))
    said, told = game.deal.entries[-1].points, heard(game, place)
    if solo.turn is Turn.CALL:
        aloud = _recited(told.said) if told else None
        return Told(f"{whose}: {said}, it says.", aloud, tone="prompt")
    ruled, was_called = rulings.on_a_show(solo, count.total), isinstance(game.last_move, Call)
    if said == count.total:
        aloud = _recited(count.combinations)
        return Told(f"{whose}: {said}.", aloud, ruled, "miss" if was_called else "plain")
    cause = breakdown.likeliest(audit_count(count, said))
    if told:
        wrong = listed(f"{one.kind} ({faces(one.cards)})" for one in told.wrong)
        cause = f"It {'left out' if said < count.total else 'wrongly counted'}: {wrong}."
    tone = "good" if told and was_called else "miss"
    return Told(f"{whose} is {count.total}, not {said}.", cause, ruled, tone)


def _cut(solo: TableGame, cut: Card) -> Told:
    heels = rulings.last_pegs(solo) if solo.game.deal.entries else ""
    if cut.rank == JACK and not heels:
        hole = solo.terms.rules.no_heels_from
        heels = f"By your house rule, his heels is not pegged from hole {hole}."
    return Told(f"The cut is the {cut.face}.", heels)


def _speaker(game: Game, seat: int) -> Speaker:
    return Speaker.named(game.terms.names[game.player_at(seat)]).first


def _last_move(solo: TableGame) -> Told:
    game = solo.game
    cut, play = game.deal.cut, game.deal.play
    if not cut:
        return Told("The crib is made.")
    if not play.plays:
        return _cut(solo, cut)
    last = play.plays[-1]
    who = _speaker(game, last.player)
    if isinstance(game.last_move, SayGo):
        if last.go_point:
            return Told(f"{who.does('peg')} 1.", _spoken("one for the go"))
        return Told(f"{_speaker(game, play.gos[-1].player).does('say')} go.")
    return Told(
        f"{who.does('lay')} the {last.card.face}, making {last.count}.",
        _spoken(spoken.say_pegs(last.pegs)) if last.pegs else None,
        rulings.on_a_card(solo) if isinstance(game.last_move, Call) else "",
    )


def _asked(state: State, game: Game) -> str:
    if isinstance(state, Laying):
        return "Your turn." if game.deal.play.count else "Your lead."
    if isinstance(state, SayingGo):
        return "None of your cards fits."
    return "The play is over." if isinstance(state, Reading) else ""


def _news(model: Model, terms: TableTerms, context: Context) -> str:
    if not (model.follows and (last := table_games.get(context.store, model.follows))):
        return ""
    news = game_terms.changes(last.terms, terms), game_terms.kept_level(terms, context.settings)
    return " ".join(filter(None, news))


def _throwing(model: Model, solo: TableGame, context: Context) -> Told:
    game, terms = solo.game, solo.terms
    whose = "your" if game.view(HOST).dealer else "Muggins'"
    said = f"Deal {game.number}. Tap or drag two cards."
    if game.number == 1 and solo.was_cut:
        said = "You cut the {} and Muggins the {}. The lower card deals.".format(
            *(card.face for card in cut_for_deal(terms.seed))
        )
    warning = "Muggins will miscount now and then." if terms.miscounts and game.number == 1 else ""
    news = game_terms.kept_rules(terms, context.settings) or _news(model, terms, context)
    return Told(f"Throw two to {whose} crib.", f"{said} {warning}", news)


def _over(solo: TableGame) -> Node:
    sheet, winner, place = solo.sheet, solo.winner or HOST, shown_place(solo.game)
    headline = f"{'You win' if winner == HOST else 'Muggins wins'}.{SKUNKS[sheet.skunk_level]}"
    last = _last_move(solo) if place is None else _show(solo, place)
    match = "{}. Match: you {}, Muggins {}.".format(
        plural(sheet.game_points[winner], "game point"), *sheet.match_points
    )
    how = [last.headline, " ", h("strong", last.ruling) if last.ruling else last.detail]
    match = "" if solo.guided else match  # a beginner has not met game points
    return result(headline, how, match, tone="good" if winner == HOST else "miss")


def _coaching(advice: Advice, cards: tuple[Card, ...], scoring: str) -> Node:
    whole = "a win, counting skunks" if counts_skunks(scoring) else "games"
    cost = f"Your move gives up {percent(advice.cost(cards))} of {whole}."
    better = f"Better to {move_in_words(advice.best.cards, advice.view)}."
    odds = h("strong", f"{cost} {skunk(advice.best, advice)}".strip())
    return result(better, reason(advice, cards).text, odds, tone="miss")


def _hint(advice: Advice | None) -> Node:
    if not advice:
        return working("Thinking…", Working(0))
    return result(
        f"{capital(move_in_words(advice.best.cards, advice.view))}.",
        f"{reason(advice).text} {skunk(advice.best, advice)}".strip(),
        tone="good",
    )


def said(model: Model, solo: TableGame, context: Context) -> Node:
    game = solo.game
    match model.state:
        case Over():
            return _over(solo)
        case Coached(advice, cards):
            return _coaching(advice, cards, solo.terms.scoring)
        case Laying(refused=Card() as card) | SayingGo(refused=Card() as card):
            count = game.deal.play.count
            why = f"It would take the count from {count} to {count + card.value}, past {LIMIT}."
            return result(f"The {card.face} does not fit.", why, tone="miss")
        case Declaring(card):
            ending = "Leave out the point for a go or the last card: it is pegged for you."
            return result(f"What does the {card.face} peg?", ending, tone="prompt")
        case Throwing(wants_hint=True) | Laying(wants_hint=True):
            return _hint(model.advice_on(game.view(HOST)))
        case NamingMiss():
            asked = f"It said {game.deal.entries[-1].points}. How many were missed?"
            return result(asked, rulings.TERMS_OF_A_CALL, tone="prompt")
        case WhichNineteen():
            why = "No hand scores 19, so players say it to mean nothing."
            return result("Which nineteen?", why, tone="prompt")
        case _:
            return _at_the_table(model, solo, context)


def _at_the_table(model: Model, solo: TableGame, context: Context) -> Node:
    game, state = solo.game, model.state
    place, is_throwing, asked = shown_place(game), isinstance(state, Throwing), ""
    if place is not None:
        told = _show(solo, place)
    elif is_throwing:
        told = _throwing(model, solo, context)
    else:
        told, asked = _last_move(solo), _asked(state, game)
    if solo.guided and (sentence := guide.sentence(game, len(picked_in(state)))):
        lesson = h("em", glossed(sentence))
        return result(told.headline, None if is_throwing else told.detail, lesson, tone=told.tone)
    return result(told.headline, *told.lines, asked, tone=told.tone)


def called_out(game: Game) -> str:
    """Return what the voice says of a move of the play. A count is said phrase by phrase."""
    if game.has_just_pegged_heels:
        return "two for his heels"
    if not game.deal.play.plays or shown_place(game) is not None:
        return ""
    last = game.deal.play.plays[-1]
    if isinstance(game.last_move, SayGo):
        return "one for the go" if last.go_point else "go"
    return call_of(last, str(last.count))


def lit_in_play(game: Game) -> list[int]:
    """Return the places in the play of the cards that the last score was for."""
    play = game.deal.play
    if isinstance(game.last_move, SayGo):
        return [len(play.plays) - 1] if play.plays[-1].go_point else []
    return disputes.scoring_places(play) if play.plays else []
