"""What is said at the table: the last move, and what is asked of the player now."""

from ....referee import disputes
from ....referee.audit import audit_count
from ....referee.cards import faces
from ....referee.deal import Phase
from ....referee.game_points import SKUNKS
from ....referee.play_scoring import LIMIT
from ....referee.spoken import say_pegs
from ....referee.words import capital, listed, percent, plural
from ....solo import guide, log
from ....solo.game import CRIB, MUGGINS, NAMES, YOU, SoloGame, Turn
from ....solo.levels import ways_to_count
from ....solo.shuffle import cut_for_deal
from ....training.mistakes import Announcement
from ...jobs import Working
from ...nodes import Child, Node, h
from ...screen import Context
from ...widgets import breakdown
from ...widgets.position import move_in_words
from ...widgets.result import result, working
from .model import Model, coached

_WHOSE = ("Your", "Muggins'")


def shown_place(game: SoloGame) -> int | None:
    """The hand or crib that is laid out, by its place in the show."""
    if game.turn is Turn.COUNT:
        return game.deal.counted
    return game.deal.counted - 1 if game.deal.counted else None


def whose_show(game: SoloGame, place: int) -> str:
    return f"{_WHOSE[game.owner(place)]} {'crib' if place == CRIB else 'hand'}"


def _spoken(words: str) -> Node:
    return h("span.spoken", f"{capital(words)}.")


def _ruling(game: SoloGame) -> str:
    return game.sheet.standing.rows[-1].told(NAMES)


def heard(game: SoloGame, place: int) -> Announcement | None:
    """Muggins' count, as it was said."""
    said = game.deal.entries[-1].points
    ways = ways_to_count(game.count_at(place)) if game.owner(place) == MUGGINS else []
    return next((one for one in ways if one.total == said), None)


def _show(game: SoloGame, place: int) -> tuple[str, list[Child], str]:
    count, whose = game.count_at(place), whose_show(game, place)
    if game.turn is Turn.COUNT:
        return f"What is {whose.lower()} worth?", [], "prompt"
    said, told = game.deal.entries[-1].points, heard(game, place)
    if game.turn is Turn.CALL:
        return f"{whose}: {said}, it says.", [_spoken(told.spoken) if told else None], "prompt"
    if said == count.total:
        ruled = _ruling(game) if game.last_word.startswith(log.CALL) else ""
        true = "Its count was true. " if ruled or game.last_word == log.PASS else ""
        return f"{whose}: {said}.", [breakdown.spoken(count), true + ruled], "plain"
    cause = breakdown.likeliest(audit_count(count, said))
    if told:
        wrong = listed(f"{one.kind} ({faces(one.cards)})" for one in told.wrong)
        cause = f"It {'left out' if said < count.total else 'wrongly counted'}: {wrong}."
    is_called = game.last_word.startswith(log.CALL)
    ruled = _ruling(game) if is_called else f"It was not called, so the {said} stands."
    tone = "good" if told and is_called else "miss"
    return f"{whose} is {count.total}, not {said}.", [h("strong", ruled), cause], tone


def _last_move(game: SoloGame) -> tuple[str, list[Child]]:
    deal, word = game.deal, game.last_word
    play = deal.play
    if not deal.cut:
        return "The crib is made.", []
    if not play.plays:
        heels = _ruling(game) if deal.entries else ""
        return f"The cut is the {deal.cut.face}.", [heels]
    last = play.plays[-1]
    side = game.seat(last.player)
    if word == log.GO:
        if last.go_point:
            return f"{NAMES[side]} {'peg' if side == YOU else 'pegs'} 1.", [
                _spoken("one for the go")
            ]
        return ("You say go." if game.seat(play.gos[-1].player) == YOU else "Muggins says go."), []
    lays = "You lay" if side == YOU else "Muggins lays"
    laid = f"{lays} the {last.card.face}, making {last.count}."
    lines: list[Child] = [_spoken(say_pegs(last.pegs)) if last.pegs else None]
    if word.startswith(log.CALL):
        said = f"It is worth {last.points}, not {deal.entries[-1].points}. {_ruling(game)}"
        lines.append(h("strong", said))
    return laid, lines


def _asked(game: SoloGame) -> str:
    if game.turn is Turn.LAY:
        return "Your turn." if game.deal.play.count else "Your lead."
    if game.turn is Turn.GO:
        return "None of your cards fits."
    return "The play is over." if game.turn is Turn.NEXT else ""


def _throwing(game: SoloGame) -> tuple[str, list[Child]]:
    whose = "your" if game.view(YOU).dealer else "Muggins'"
    said = f"Deal {game.number}. Tap two cards."
    if game.number == 1 and game.was_cut:
        said = "You cut the {} and Muggins the {}. The lower card deals.".format(
            *(card.face for card in cut_for_deal(game.seed))
        )
    warning = "Muggins will miscount now and then." if game.miscounts and game.number == 1 else ""
    return f"Throw two to {whose} crib.", [f"{said} {warning}"]


def _over(game: SoloGame, place: int | None) -> Node:
    sheet, winner = game.sheet, game.winner or YOU
    headline = f"{'You win' if winner == YOU else 'Muggins wins'}.{SKUNKS[sheet.margin]}"
    last, lines = _last_move(game) if place is None else _show(game, place)[:2]
    match = "{}. Match: you {}, Muggins {}.".format(
        plural(sheet.game_points[winner], "game point"), *sheet.match_points
    )
    return result(headline, [last, " ", lines[0]], match, tone="good" if winner == YOU else "miss")


def said(model: Model, game: SoloGame, context: Context) -> Node:
    place, advice, turn = shown_place(game), model.advice, game.turn
    if turn is Turn.OVER:
        return _over(game, place)
    if (last := coached(model, game, context)) and advice and advice.view == last[0]:
        cost = f"That gives up {percent(advice.cost(last[1]), 1)} of games."
        better = h("strong", f"Better to {move_in_words(advice.best.cards)}.")
        return result(cost, better, advice.why(last[1]), tone="miss")
    if card := model.refused:
        count = game.deal.play.count
        why = f"It would take the count from {count} to {count + card.value}, past {LIMIT}."
        return result(f"The {card.face} does not fit.", why, tone="miss")
    if turn is Turn.LAY and model.picked:
        ending = "The point for a go or the last card is pegged for you."
        return result(f"What does the {model.picked[0].face} peg?", ending, tone="prompt")
    if model.wants_hint:
        if not (advice and advice.view == game.view(YOU)):
            return working("Thinking…", Working(0))
        return result(f"{capital(move_in_words(advice.best.cards))}.", advice.why(), tone="good")
    if model.is_calling:
        return result(
            "Muggins! How many were missed?", "A wrong call costs that many.", tone="prompt"
        )
    tone = "plain"
    if place is not None:
        headline, lines, tone = _show(game, place)
    elif turn is Turn.THROW:
        headline, lines = _throwing(game)
    else:
        headline, lines = _last_move(game)
        lines.append(_asked(game))
    if game.guided:
        lines = [
            None if turn is Turn.THROW else lines[:1],
            h("em", guide.sentence(game, len(model.picked))),
        ]
    return result(headline, *lines, tone=tone)


def lit_in_play(game: SoloGame) -> list[int]:
    """The cards that the last score was for."""
    play = game.deal.play
    is_news = game.last_word != log.GO or (play.plays and play.plays[-1].go_point)
    if not (play.plays and is_news) or game.deal.phase is Phase.THROW:
        return []
    return [len(play.plays) - 1] if game.last_word == log.GO else disputes.scoring_places(play)
