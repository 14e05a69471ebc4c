"""What is said at the table: the last move, and what is asked of the player now."""

from collections.abc import Sequence
from typing import NamedTuple

from muggins.coach.drills.mistakes import Announcement
from muggins.coach.reasons import reason
from muggins.game.shuffle import cut_for_deal
from muggins.records.kinds import solo_games
from muggins.referee import disputes, spoken
from muggins.referee.audit import audit_count
from muggins.referee.cards import JACK, Card, faces
from muggins.referee.combinations import Combination
from muggins.referee.deal import Phase
from muggins.referee.game_points import SKUNKS, counts_skunks
from muggins.referee.play_scoring import LIMIT, PegKind
from muggins.referee.words import capital, listed, percent, plural
from muggins.solo import guide, log
from muggins.solo.game import CRIB, MUGGINS, YOU, SoloGame, Turn
from muggins.solo.levels import ways_to_count
from muggins.ui.runtime.jobs import Working
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.play import game_terms as terms
from muggins.ui.widgets import breakdown
from muggins.ui.widgets.controls import classes
from muggins.ui.widgets.glossary import glossed
from muggins.ui.widgets.outlook import skunk
from muggins.ui.widgets.position import move_in_words
from muggins.ui.widgets.result import result, working

from . import rulings
from .model import Model, choice_to_coach

_WHOSE = ("Your", "Muggins'")
_LONG_COUNT = 4  # phrases: a longer count is set smaller, so that it fits the table


class Told(NamedTuple):
    headline: str
    detail: Child = None
    ruling: str = ""  # it is stressed, and comes first
    tone: str = "plain"

    @property
    def lines(self) -> list[Child]:
        return [h("strong", self.ruling) if self.ruling else None, self.detail]


def shown_place(game: SoloGame) -> int | None:
    """The hand or crib that is laid out, by its place in the show."""
    if game.turn is Turn.COUNT:
        return game.deal.counted
    return game.deal.counted - 1 if game.deal.counted else None


def whose_show(game: SoloGame, place: int) -> str:
    return f"{_WHOSE[game.owner(place)]} {'crib' if place == CRIB else 'hand'}"


def _spoken(words: str) -> Node:
    return h("span.spoken", f"{capital(words)}.")


def _recited(found: Sequence[Combination]) -> Node:
    """Each phrase names the cards that static/effects/count.js lights as it is said."""
    said = spoken.calls(found)
    words = spoken.phrases(said) or [spoken.recite(said)]
    places = [" ".join(map(str, call.places)) for call in said] or [""]
    words[0] = capital(words[0])
    phrases = [
        [h("span", f"{phrase}{',' if at < len(words) else '.'}", data_lights=lit), " "]
        for at, (phrase, lit) in enumerate(zip(words, places, strict=True), 1)
    ]
    return h(f"span.spoken.{classes(long=len(said) > _LONG_COUNT)}", phrases)


def heard(game: SoloGame, place: int) -> Announcement | None:
    """Muggins' count, as it was said."""
    said = game.deal.entries[-1].points
    ways = ways_to_count(game.count_at(place)) if game.owner(place) == MUGGINS else []
    return next((one for one in ways if one.total == said), None)


def _show(game: SoloGame, place: int) -> Told:
    count, whose = game.count_at(place), whose_show(game, place)
    if game.turn is Turn.COUNT:
        return Told(f"What is {whose.lower()} worth?", tone="prompt")
    said, told = game.deal.entries[-1].points, heard(game, place)
    if game.turn is Turn.CALL:
        aloud = _recited(told.said) if told else None
        return Told(f"{whose}: {said}, it says.", aloud, tone="prompt")
    ruled = rulings.on_a_show(game, count.total)
    if said == count.total:
        is_costly = game.last_word.startswith(log.CALL)
        aloud = _recited(count.combinations)
        return Told(f"{whose}: {said}.", aloud, ruled, "miss" if is_costly else "plain")
    cause = breakdown.likeliest(audit_count(count, said))
    if told:
        wrong = listed(f"{one.kind} ({faces(one.cards)})" for one in told.wrong)
        cause = f"It {'left out' if said < count.total else 'wrongly counted'}: {wrong}."
    tone = "good" if told and game.last_word.startswith(log.CALL) else "miss"
    return Told(f"{whose} is {count.total}, not {said}.", cause, ruled, tone)


def _cut(game: SoloGame, cut: Card) -> Told:
    heels = rulings.last_pegs(game) if game.deal.entries else ""
    if cut.rank == JACK and not heels:
        heels = f"By your house rule, his heels is not pegged from hole {game.rules.no_heels_from}."
    return Told(f"The cut is the {cut.face}.", heels)


def _last_move(game: SoloGame) -> Told:
    deal, word = game.deal, game.last_word
    play = deal.play
    if not deal.cut:
        return Told("The crib is made.")
    if not play.plays:
        return _cut(game, deal.cut)
    last = play.plays[-1]
    side = game.seat(last.player)
    if word == log.GO:
        if last.go_point:
            pegs = "You peg" if side == YOU else "Muggins pegs"
            return Told(f"{pegs} 1.", _spoken("one for the go"))
        return Told("You say go." if game.seat(play.gos[-1].player) == YOU else "Muggins says go.")
    lays = "You lay" if side == YOU else "Muggins lays"
    return Told(
        f"{lays} the {last.card.face}, making {last.count}.",
        _spoken(spoken.say_pegs(last.pegs)) if last.pegs else None,
        rulings.on_a_card(game) if word.startswith(log.CALL) else "",
    )


def _asked(game: SoloGame) -> str:
    if game.turn is Turn.LAY:
        return "Your turn." if game.deal.play.count else "Your lead."
    if game.turn is Turn.GO:
        return "None of your cards fits."
    return "The play is over." if game.turn is Turn.NEXT else ""


def _news(model: Model, game: SoloGame, context: Context) -> str:
    if not (model.follows and (last := solo_games.get(context.store, model.follows))):
        return ""
    news = terms.changes(last, game), terms.kept_level(game, context.settings)
    return " ".join(filter(None, news))


def _throwing(model: Model, game: SoloGame, context: Context) -> Told:
    whose = "your" if game.view(YOU).dealer else "Muggins'"
    said = f"Deal {game.number}. Tap or drag two cards."
    if game.number == 1 and game.was_cut:
        said = "You cut the {} and Muggins the {}. The lower card deals.".format(
            *(card.face for card in cut_for_deal(game.seed))
        )
    warning = "Muggins will miscount now and then." if game.miscounts and game.number == 1 else ""
    news = terms.kept_rules(game, context.settings) or _news(model, game, context)
    return Told(f"Throw two to {whose} crib.", f"{said} {warning}", news)


def _over(game: SoloGame, place: int | None) -> Node:
    sheet, winner = game.sheet, game.winner or YOU
    headline = f"{'You win' if winner == YOU else 'Muggins wins'}.{SKUNKS[sheet.skunk_level]}"
    last = _last_move(game) if place is None else _show(game, place)
    match = "{}. Match: you {}, Muggins {}.".format(
        plural(sheet.game_points[winner], "game point"), *sheet.match_points
    )
    how = [last.headline, " ", h("strong", last.ruling) if last.ruling else last.detail]
    match = "" if game.guided else match  # a beginner has not met game points
    return result(headline, how, match, tone="good" if winner == YOU else "miss")


def said(model: Model, game: SoloGame, context: Context) -> Node:
    place, advice, turn = shown_place(game), model.advice, game.turn
    if turn is Turn.OVER:
        return _over(game, place)
    last = choice_to_coach(model, game, context)
    if last and advice and advice.view.is_same_as(last[0]):
        whole = "a win, counting skunks" if counts_skunks(game.scoring) else "games"
        cost = f"Your move gives up {percent(advice.cost(last[1]))} of {whole}."
        better = f"Better to {move_in_words(advice.best.cards)}."
        odds = h("strong", f"{cost} {skunk(advice.best, advice)}".strip())
        return result(better, reason(advice, last[1]).text, odds, tone="miss")
    if card := model.refused:
        count = game.deal.play.count
        why = f"It would take the count from {count} to {count + card.value}, past {LIMIT}."
        return result(f"The {card.face} does not fit.", why, tone="miss")
    if turn is Turn.LAY and model.picked:
        ending = "Leave out the point for a go or the last card: it is pegged for you."
        return result(f"What does the {model.picked[0].face} peg?", ending, tone="prompt")
    if model.wants_hint:
        if not (advice and advice.view.is_same_as(game.view(YOU))):
            return working("Thinking…", Working(0))
        return result(
            f"{capital(move_in_words(advice.best.cards))}.",
            f"{reason(advice).text} {skunk(advice.best, advice)}".strip(),
            tone="good",
        )
    if model.is_calling:
        asked = f"It said {game.deal.entries[-1].points}. How many were missed?"
        return result(asked, rulings.TERMS_OF_A_CALL, tone="prompt")
    if model.said_nineteen:
        why = "No hand scores 19, so players say it to mean nothing."
        return result("Which nineteen?", why, tone="prompt")
    return _at_the_table(model, game, context)


def _at_the_table(model: Model, game: SoloGame, context: Context) -> Node:
    place, is_throwing, asked = shown_place(game), game.turn is Turn.THROW, ""
    if place is not None:
        told = _show(game, place)
    elif is_throwing:
        told = _throwing(model, game, context)
    else:
        told, asked = _last_move(game), _asked(game)
    if game.guided and (sentence := guide.sentence(game, len(model.picked))):
        lesson = h("em", glossed(sentence))
        return result(told.headline, None if is_throwing else told.detail, lesson, tone=told.tone)
    return result(told.headline, *told.lines, asked, tone=told.tone)


def called_out(game: SoloGame) -> str:
    """What the voice says of a move of the play. A count is said phrase by phrase instead."""
    deal, word = game.deal, game.last_word
    if word == log.CUT:
        return "two for his heels" if deal.entries else ""
    if not deal.play.plays or shown_place(game) is not None:
        return ""
    last = deal.play.plays[-1]
    if word == log.GO:
        return "one for the go" if last.go_point else "go"
    is_named = any(peg.kind in (PegKind.FIFTEEN, PegKind.THIRTY_ONE) for peg in last.pegs)
    parts = [] if is_named else [str(last.count)]
    return ", ".join([*parts, spoken.say_pegs(last.pegs)] if last.pegs else parts)


def lit_in_play(game: SoloGame) -> list[int]:
    """The cards that the last score was for."""
    play = game.deal.play
    is_news = game.last_word != log.GO or (play.plays and play.plays[-1].go_point)
    if not (play.plays and is_news) or game.deal.phase is Phase.THROW:
        return []
    return [len(play.plays) - 1] if game.last_word == log.GO else disputes.scoring_places(play)
