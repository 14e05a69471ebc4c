"""What Muggins has to say for itself. It speaks only of what both players can see."""

from enum import Enum

from muggins.game.game import Game
from muggins.game.shuffle import draw
from muggins.game.turn import Turn, turn_of
from muggins.referee.moves import Lay
from muggins.referee.play_scoring import LIMIT

from .occasions import PERFECT, counted_last
from .terms import MUGGINS, YOU

_BIG_HAND, _BIG_PEG, _BIG_LEAD, _CLOSE = 16, 4, 20, 3  # points
_SMALL_TALK_ONE_IN = 3  # of the times that a common thing happens


class Topic(Enum):
    """Each has the lines that Muggins chooses from."""

    IT_WON = ("Thank you for the game.", "I shall try not to mention it.")
    IT_WON_NARROWLY = ("Never in doubt.", "I had a hole or two in hand.")
    IT_SKUNKED = ("Shall I open a window?", "We need never speak of this.")
    IT_LOST = ("Well played. I mean that, mostly.", "I blame the dealer.")
    IT_LOST_NARROWLY = ("I could see the hole from here.", "That was closer than I like.")
    IT_WAS_SKUNKED = ("I would like that struck from the record.", "I was admiring the board.")
    PERFECT = ("People wait a lifetime to see that.",)
    YOUR_BIG_HAND = ("Do take your time pegging.", "I suppose somebody had to have those.")
    ITS_BIG_HAND = ("It is a gift.", "Bear with me. It is a long walk.")
    YOUR_NOTHING = ("Nineteen, as we say.", "They are very pretty cards.")
    ITS_NOTHING = ("Nineteen. Do not count it twice.", "I kept those for their looks.")
    ITS_EMPTY_CRIB = ("Thank you so much for the crib.", "You should not have.")
    YOUR_HEELS = ("Two for doing nothing.", "I cut that for you myself.")
    ITS_HEELS = ("Honest work.", "Two before we have even begun.")
    YOUR_BIG_PEG = ("I saw that coming, a little late.", "That was uncalled for.")
    ITS_BIG_PEG = ("I was hoping you would.", "Mind your fingers.")
    YOUR_31 = ("Very tidy.", "Right on the nose.")
    ITS_31 = ("I do like a thing to come out even.", "Waste not.")
    IT_TRAILS = ("I am pacing myself.", "It is a long board.")
    IT_LEADS = ("The view is lovely from up here.",)


_COMMON = (Topic.YOUR_31, Topic.ITS_31, Topic.IT_TRAILS, Topic.IT_LEADS)


def _of_the_end(game: Game) -> Topic:
    has_won = game.winner == MUGGINS
    if game.skunk_level:
        return Topic.IT_SKUNKED if has_won else Topic.IT_WAS_SKUNKED
    if game.terms.rules.game_hole - min(game.scores) <= _CLOSE:
        return Topic.IT_WON_NARROWLY if has_won else Topic.IT_LOST_NARROWLY
    return Topic.IT_WON if has_won else Topic.IT_LOST


def _of_a_count(game: Game, side: int, points: int) -> Topic | None:
    if points == PERFECT:
        return Topic.PERFECT
    if points >= _BIG_HAND:
        return Topic.YOUR_BIG_HAND if side == YOU else Topic.ITS_BIG_HAND
    if points:
        return None
    if side == YOU:
        return Topic.YOUR_NOTHING
    _, is_crib = game.deal.show(game.deal.counted - 1)
    return Topic.ITS_EMPTY_CRIB if is_crib else Topic.ITS_NOTHING


def _of_a_card(game: Game) -> Topic | None:
    last = game.deal.play.plays[-1]
    is_yours = game.player_at(last.player) == YOU
    if any(peg.points >= _BIG_PEG for peg in last.pegs):
        return Topic.YOUR_BIG_PEG if is_yours else Topic.ITS_BIG_PEG
    if last.count == LIMIT:
        return Topic.YOUR_31 if is_yours else Topic.ITS_31
    return None


def topic(game: Game) -> Topic | None:
    if game.winner is not None:
        return _of_the_end(game)
    if counted := counted_last(game):
        return _of_a_count(game, *counted)
    if turn_of(game, YOU) is Turn.THROW:
        lead = game.scores[MUGGINS] - game.scores[YOU]
        return None if abs(lead) < _BIG_LEAD else Topic.IT_LEADS if lead > 0 else Topic.IT_TRAILS
    if game.has_just_pegged_heels:
        return Topic.YOUR_HEELS if game.view(YOU).dealer else Topic.ITS_HEELS
    return _of_a_card(game) if isinstance(game.last_move, Lay) else None


def remark(game: Game, seed: str) -> str:
    """Return what Muggins says now. It follows from the seed, so a reload finds the same words."""
    if not (about := topic(game)):
        return ""
    dice = draw(seed, f"talk {game.number} {len(game.deal.play.plays)} {game.deal.counted}")
    which, roll = divmod(dice, _SMALL_TALK_ONE_IN)
    if about in _COMMON and roll != 0:
        return ""
    lines: tuple[str, ...] = about.value
    return lines[which % len(lines)]
