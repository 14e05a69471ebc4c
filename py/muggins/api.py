"""The library's functions. Each takes the notation or cards, checks them, and asks the engine."""

from dataclasses import replace
from os import PathLike

from .board.log import BoardGame
from .bots.duplicate import Match, at_level, play_match
from .bots.public_game import seed_as_text
from .bots.table import Bot
from .coach.reasons import explained_lays, explained_throws
from .coach.review.review import Review, review_game
from .engine.advice import Discards, Lays, dealt_view
from .notation.cards import (
    Cards,
    Layout,
    as_text,
    count_layout,
    labelled_crib,
    parse_card,
    parse_cards,
    parse_declared,
    parse_layout,
)
from .notation.game.reader import parse_transcript
from .notation.play import parse_play
from .notation.scores import parse_score, seats_allowed
from .notation.seats import seat_named, seat_words
from .odds.odds import Odds, odds_of
from .records.backup import archive
from .records.kinds import games
from .referee.audit import Audit, audit_count, audit_worksheet
from .referee.cards import Card
from .referee.errors import ImpossibleError, NotationError, quoted
from .referee.game_points import GAME_POINTS
from .referee.play import Play
from .referee.position import described
from .referee.rules import STANDARD, Rules, as_flag, check_choice, check_number, check_rules
from .referee.score_sheet import Scores
from .referee.show import Count, count_show
from .referee.totals import total
from .referee.words import listed
from .table.levels import LEVELS
from .terminal import with_progress
from .work import finish

_USUAL_GAMES = 100
_MOST_GAMES = 100_000  # every game is kept as text


def _read_show(
    cards: Cards, cut: Card | str | None, crib: bool, rules: Rules
) -> tuple[Layout, bool]:
    """The cards, and whether they are a crib, which a label may say."""
    check_rules(rules)
    text = as_text(cards)
    crib = as_flag("crib", crib) or bool(labelled_crib(text))
    return parse_layout(text, rules.held(crib), as_text(cut, "cut"), crib=crib), crib


def score(
    cards: Cards, cut: Card | str | None = None, *, crib: bool = False, rules: Rules = STANDARD
) -> Count:
    """Count a hand or crib. The cut is given apart, or among the cards."""
    if isinstance(cut, Card) and isinstance(cards, list | tuple):
        hand = [card for card in cards if isinstance(card, Card)]
        # With a whole hand of cards there is nothing to read, so nothing is written out first.
        check_rules(rules)
        if len(hand) == len(cards) == rules.held(bool(crib)):
            total(hand, cut, crib=crib, rules=rules)  # the quickest check of the cards
            return count_show(hand, cut, bool(crib), rules)
    return count_layout(*_read_show(cards, cut, crib, rules), rules)


def audit(
    cards: Cards,
    cut: Card | str | None = None,
    *,
    declared: int | str,
    crib: bool = False,
    mode: str = "muggins",
    called: int | None = None,
    rules: Rules = STANDARD,
) -> Audit:
    """Rule on the score declared for a hand or crib."""
    count = score(cards, cut, crib=crib, rules=rules)
    return audit_count(count, parse_declared(declared), mode, called)


def audit_subtotals(
    *,
    declared: int | str,
    fifteen_count: int = 0,
    pairs: int = 0,
    runs: int = 0,
    flush: int = 0,
    nobs: int = 0,
    crib: bool = False,
    mode: str = "muggins",
    called: int | None = None,
    rules: Rules = STANDARD,
) -> Audit:
    """Rule on a declared score from the subtotals of a recount, without the cards."""
    found = dict(fifteen_count=fifteen_count, pairs=pairs, runs=runs, flush=flush, nobs=nobs)
    check_rules(rules)
    crib = as_flag("crib", crib)
    return audit_worksheet(found, parse_declared(declared), crib, rules, mode, called)


def peg(play: Cards, *, held: Cards = "", rules: Rules = STANDARD) -> Play:
    """Referee a line of play, such as "6 7 8 9 go A". `held` is for a renege."""
    check_rules(rules)
    return parse_play(as_text(play, "play"), rules).holding(parse_cards(as_text(held, "held")))


def odds(
    cards: Cards,
    cut: Card | str | None = None,
    *,
    crib: bool = False,
    without: Cards = "",
    rules: Rules = STANDARD,
) -> Odds:
    """Exact odds when the cut, or any card written "?", is unknown."""
    layout, crib = _read_show(cards, cut, crib, rules)
    return finish(odds_of(layout, crib, rules, parse_cards(as_text(without, "without"))))


def _read_position(
    seat: str | None, dealer: bool | None, score: Scores | str | None, rules: Rules
) -> tuple[list[int], Scores]:
    """Return the seats that the player may be in, pone's first, and the score or nothing."""
    check_rules(rules)
    form, star = rules.form, None
    if isinstance(score, str):
        score, star = parse_score(score, form.sides)
    elif score is not None and not (isinstance(score, tuple | list) and len(score) == form.sides):
        shape = "(mine, theirs)" if form.sides == 2 else "(mine, the next player's, the other's)"
        raise NotationError(f"score must be {shape}, not {quoted(score)}.")
    dealer = None if dealer is None else as_flag("dealer", dealer)
    seats = seats_allowed(form, None if seat is None else seat_named(seat, form), dealer, star)
    if dealer is None and len(seats) > 1:
        if form.players > 2:
            raise NotationError(f"Give your seat: {listed(seat_words(form), 'or')}.")
        raise NotationError("dealer must be True or False, unless a * in the score marks them.")
    return seats, tuple(score or ())


def _check_scoring(scoring: str | None) -> None:
    if scoring is not None:
        check_choice("scoring", scoring, GAME_POINTS)


def discard(
    cards: Cards,
    *,
    dealer: bool | None = None,
    seat: str | None = None,
    score: Scores | str | None = None,
    scoring: str | None = None,
    opponent: str = "skilled",
    rules: Rules = STANDARD,
) -> Discards:
    """Rank every throw by net points, or with a score by its value under the scoring."""
    _check_scoring(scoring)
    seats, scores = _read_position(seat, dealer, score, rules)
    view = dealt_view(parse_cards(as_text(cards)), bool(dealer), rules, scores, seats[0])
    return finish(explained_throws(view, scoring, opponent))


def play(
    held: Cards,
    *,
    dealer: bool | None = None,
    seat: str | None = None,
    played: Cards = "",
    thrown: Cards = "",
    cut: Card | str | None = None,
    score: Scores | str | None = None,
    scoring: str | None = None,
    rules: Rules = STANDARD,
) -> Lays:
    """Rank the cards that can be laid next by net points, or with a score by their value."""
    _check_scoring(scoring)
    seats, scores = _read_position(seat, dealer, score, rules)
    so_far = peg(as_text(played, "played"), rules=rules)
    view = described(
        next((one for one in seats if one == so_far.turn), seats[0]),
        parse_cards(as_text(held, "held")),
        so_far,
        parse_cards(as_text(thrown, "thrown")),
        parse_card(as_text(cut, "cut"), "The cut"),
    )
    found = finish(explained_lays(replace(view, scores=scores), scoring))
    return replace(found, notes=so_far.notes + found.notes)


def review(text: str, *, rules: Rules = STANDARD) -> Review:
    """Grade every decision of a game that is given as text, and tell its luck from its errors."""
    check_rules(rules)
    return finish(review_game(parse_transcript(text, rules)))


def _bot(player: Bot | str, scoring: str | None) -> Bot:
    if callable(player):
        return player
    check_choice("A player that is not a function", player, LEVELS)
    return at_level(player, scoring)


def match(
    first: Bot | str,
    second: Bot | str,
    games: int | None = None,
    *,
    seed: str | int = 0,
    scoring: str | None = None,
    rules: Rules = STANDARD,
) -> Match:
    """Play about 100 seeded games, or so many. Each set of cards is played from every side."""
    _check_scoring(scoring)
    check_rules(rules)
    sides = rules.form.sides
    games = _USUAL_GAMES - _USUAL_GAMES % sides if games is None else games
    check_number("games", games, sides, _MOST_GAMES)
    if games % sides:
        rule = "pairs, so games must be even" if sides == 2 else "threes with three players"
        raise ImpossibleError(f"Games come in {rule}. Try {games + -games % sides}.")
    bots = _bot(first, scoring), _bot(second, scoring)
    return with_progress("Playing", play_match(*bots, games, seed_as_text(seed), rules, scoring))


def replay(file: str | PathLike[str]) -> list[BoardGame]:
    """The games on the board in a file that the page exported."""
    return archive.read_file(file).on(games.SHELF)
