"""What is said at the table: the last move, and what is asked of a player now."""

from muggins.coach.reasons import reason
from muggins.engine.advice import Advice
from muggins.game.events import LetStand
from muggins.game.game import Game
from muggins.game.shuffle import cut_for_deal
from muggins.records.kinds import table_games
from muggins.referee import disputes, spoken
from muggins.referee.cards import JACK, Card
from muggins.referee.game_points import SKUNKS, counts_skunks
from muggins.referee.moves import SayGo
from muggins.referee.play_scoring import LIMIT
from muggins.referee.words import capital, listed, number_word, percent, plural
from muggins.table import guide, occasions
from muggins.table.game import Help, TableGame
from muggins.table.occasions import Occasion
from muggins.table.terms import TableTerms
from muggins.ui.runtime.jobs import Working
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.play import game_terms
from muggins.ui.screens.play.wording import named_scores
from muggins.ui.widgets.aloud import call_of
from muggins.ui.widgets.glossary import glossed
from muggins.ui.widgets.outlook import skunk
from muggins.ui.widgets.position import move_in_words
from muggins.ui.widgets.result import result, working

from . import celebration, pace, people, rulings, show
from .model import Model
from .states import (
    Coached,
    Covered,
    Declaring,
    Laying,
    NamingMiss,
    Over,
    Reading,
    SayingGo,
    Showing,
    State,
    Throwing,
    WhichNineteen,
    picked_in,
)
from .told import Told

_OPEN_A_COUNT = "Tap a hand to see its count."


def _spoken(words: str) -> Node:
    return h("span.spoken", f"{capital(words)}.")


def _cut(table: TableGame, cut: Card) -> Told:
    heels = rulings.last_pegs(table) if table.game.deal.entries else ""
    if cut.rank == JACK and not heels:
        hole = table.terms.rules.no_heels_from
        heels = f"By your house rule, his heels is not pegged from hole {hole}."
    return Told(f"The cut is the {cut.face}.", heels)


def _last_move(table: TableGame) -> Told:
    game = table.game
    cut, play = game.deal.cut, game.deal.play
    if not cut:
        is_made = all(map(game.has_thrown, game.terms.people))
        return Told("The crib is made." if is_made else "The cards are thrown.")
    if not play.plays:
        return _cut(table, cut)
    last = play.plays[-1]
    who = people.speaker(game, game.player_at(last.player)).first
    if isinstance(game.last_move, SayGo):
        if last.go_point:
            return Told(f"{who.does('peg')} 1.", _spoken("one for the go"))
        stuck = people.speaker(game, game.player_at(play.gos[-1].player)).first
        return Told(f"{stuck.does('say')} go.")
    laid = f"{who.does('lay')} the {last.card.face}, making {last.count}."
    if game.awaits_call:
        pegged = f"{who.does('peg')} {game.deal.entries[-1].points}."
        if last.go_point:
            pegged += f" That takes in {last.go_point} for ending the count."
        return Told(laid, rulings.invitation(game), pegged, "prompt")
    scored = _spoken(spoken.say_pegs(last.pegs)) if last.pegs else None
    return Told(laid, scored, rulings.on_a_card(table))


def _asked(state: State, table: TableGame) -> str:
    game = table.game
    match state:
        case Laying(player) | Covered(player):
            whose = people.speaker(game, player).first.whose
            return f"{whose} {'turn' if game.deal.play.count else 'lead'}."
        case SayingGo(player):
            return f"None of {people.speaker(game, player).whose} cards fits."
        case Reading():
            return "The play is over."
        case _:
            return ""


def _changes_since_the_last_game(model: Model, terms: TableTerms, context: Context) -> str:
    if not (model.follows and (last := table_games.get(context.store, model.follows))):
        return ""
    news = game_terms.changes(last.terms, terms), game_terms.kept_level(terms, context.settings)
    return " ".join(filter(None, news))


def _cut_for_deal(table: TableGame) -> str:
    game = table.game
    cards = cut_for_deal(table.terms.seed, len(game.terms.players))
    cuts = [
        f"{people.speaker(game, player).name} the {card.face}" for player, card in enumerate(cards)
    ]
    cuts[0] = f"{people.speaker(game, 0).first.name} cut the {cards[0].face}"
    return f"{listed(cuts)}. The {'lower' if len(cuts) == 2 else 'lowest'} card deals."


def _whose_crib(game: Game, player: int) -> str:
    dealer = game.player_at(game.terms.rules.form.dealer)
    if dealer == player:
        return "your"
    return "your partner's" if game.view(player).has_crib else people.speaker(game, dealer).whose


def _throwing(model: Model, player: int, table: TableGame, context: Context) -> Told:
    game, terms = table.game, table.terms
    thrown, who = terms.rules.form.thrown, people.speaker(game, player)
    headline = f"throw {number_word(thrown)} to {_whose_crib(game, player)} crib."
    headline = capital(headline) if terms.is_alone or who.is_you else f"{who.name}, {headline}"
    if game.number == 1 and table.was_cut:
        said = _cut_for_deal(table)
    elif people.hides_hands(table):
        said = f"Deal {game.number}."
    else:
        said = f"Deal {game.number}. Tap or drag {'a card' if thrown == 1 else 'two cards'}."
    warning = "Muggins will miscount now and then." if terms.miscounts and game.number == 1 else ""
    kept = game_terms.kept_rules(terms, context.settings)
    news = kept or _changes_since_the_last_game(model, terms, context)
    return Told(headline, f"{said} {warning}", news)


def _help_in_words(had: Help) -> str:
    kinds = [
        plural(had.hints, "hint") if had.hints else "",
        f"{plural(had.take_backs, 'move')} taken back" if had.take_backs else "",
        "the coach's advice" if had.coached else "",
    ]
    return listed(filter(None, kinds))


def _help_had(table: TableGame) -> str:
    return " ".join(
        f"{people.speaker(table.game, player).first.name} had help: {_help_in_words(had)}."
        for player, had in enumerate(table.helps)
        if had.was_had
    )


def _state_of_the_match(table: TableGame, winner: int) -> str:
    if table.guided:  # a beginner has not met game points
        return ""
    sheet = table.sheet
    points = named_scores((side.name for side in sheet.speakers), sheet.match_points)
    return f"{plural(sheet.game_points[winner], 'game point')}. Match: {points}."


def _over(table: TableGame, context: Context) -> Node:
    game, sheet, winner = table.game, table.sheet, table.winner or 0
    headline = f"{sheet.speakers[winner].first.does('win')}.{SKUNKS[sheet.skunk_level]}"
    place = show.shown_place(game)
    last = _last_move(table) if place is None else show.of_a_count(table, place)
    how: Child = [last.headline, " ", h("strong", last.ruling) if last.ruling else last.detail]
    if place is not None and pace.shows_all_at_once(table, context.settings):
        how = show.totals(game)  # the game has ended before any of these counts was seen
    match = _state_of_the_match(table, winner)
    tone = "miss" if occasions.of_the_end(game) is Occasion.LOSS else "good"
    return result(headline, how, f"{match} {_help_had(table)}".strip(), tone=tone)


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


def said(model: Model, table: TableGame, context: Context) -> Node:
    game = table.game
    match model.state:
        case Over():
            return _over(table, context)
        case Coached(_, advice, cards):
            return _coaching(advice, cards, table.terms.scoring)
        case Covered(player, is_coached=True):
            name = people.speaker(game, player).name
            why = "It is about the cards, so it shows only while they are turned up."
            return result(f"The coach has a word for {name}.", why, tone="prompt")
        case Laying(refused=Card() as card) | SayingGo(refused=Card() as card):
            count = game.deal.play.count
            why = f"It would take the count from {count} to {count + card.value}, past {LIMIT}."
            return result(f"The {card.face} does not fit.", why, tone="miss")
        case Declaring(player, card):
            whose = "the" if table.terms.is_alone else people.speaker(game, player).whose
            ending = "Leave out the point for a go or the last card: it is pegged for you."
            return result(f"What does {whose} {card.face} peg?", ending, tone="prompt")
        case Throwing(player, wants_hint=True) | Laying(player, wants_hint=True):
            return _hint(model.advice_on(game.view(player)))
        case NamingMiss():
            return result(rulings.question(game), rulings.terms_of_a_call(game), tone="prompt")
        case WhichNineteen():
            why = "No hand scores 19, so players say it to mean nothing."
            return result("Which nineteen?", why, tone="prompt")
        case Showing(opened=None):
            told = Told(show.totals(game), _OPEN_A_COUNT, celebration.praise(table, context))
            return result(told.headline, *told.lines)
        case _:
            return _at_the_table(model, table, context)


def _at_the_table(model: Model, table: TableGame, context: Context) -> Node:
    game, state = table.game, model.state
    place, asked = show.shown_place(game), ""
    if place is not None:
        told = show.of_a_count(table, place)
    elif isinstance(state, Throwing | Covered) and not game.has_thrown(state.player):
        told = _throwing(model, state.player, table, context)
    else:
        told, asked = _last_move(table), _asked(state, table)
    if table.guided and (sentence := guide.sentence(game, len(picked_in(state)))):
        detail = None if isinstance(state, Throwing) else told.detail
        return result(told.headline, detail, h("em", glossed(sentence)), tone=told.tone)
    return result(told.headline, *told.lines, asked, tone=told.tone)


def called_out(game: Game) -> str:
    """Return what the voice says of a move of the play. It never holds a name."""
    if game.has_just_pegged_heels:
        return "two for his heels"
    if not game.deal.play.plays or show.shown_place(game) is not None:
        return ""
    last = game.deal.play.plays[-1]
    if isinstance(game.last_move, SayGo):
        return "one for the go" if last.go_point else "go"
    if isinstance(game.last_move, LetStand):
        return ""
    return str(last.count) if game.awaits_call else call_of(last, str(last.count))


def lit_in_play(game: Game) -> list[int]:
    """Return the places in the play of the cards that the last score was for."""
    play = game.deal.play
    if not play.plays or game.awaits_call:
        return []
    if isinstance(game.last_move, SayGo):
        return [len(play.plays) - 1] if play.plays[-1].go_point else []
    return disputes.scoring_places(play)
