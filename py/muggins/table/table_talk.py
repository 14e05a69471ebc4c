"""What Muggins has to say for itself. It speaks only of what every player can see."""

from enum import Enum
from typing import NamedTuple

from muggins.game.game import Game
from muggins.game.shuffle import draw
from muggins.referee.deal import Phase
from muggins.referee.moves import Lay
from muggins.referee.play_scoring import LIMIT

from .occasions import counted_last, is_perfect

_BIG_HAND, _BIG_PEG, _BIG_LEAD, _CLOSE = 16, 4, 20, 3  # points
_SMALL_TALK_ONE_IN = 3  # of the times that a common thing happens


class Topic(Enum):
    """Each has the lines that Muggins chooses from."""

    IT_WON = ("Thank you for the game.", "I shall try not to mention it.")
    IT_WON_NARROWLY = ("Never in doubt.", "That was closer than I like.")
    IT_SKUNKED = ("Shall I open a window?", "We need never speak of this.")
    IT_LOST = ("Well played. I mean that, mostly.", "I blame the cards.")
    IT_LOST_NARROWLY = ("I could see the hole from here.", "So near, and yet so far.")
    IT_WAS_SKUNKED = ("I would like that struck from the record.", "I was admiring the board.")
    WE_WON = ("Well played, partner.", "We should do this more often.")
    WE_LOST = ("Bad luck, partner.", "We shall have them next time.")
    PERFECT = ("People wait a lifetime to see that.",)
    YOUR_BIG_HAND = ("Do take your time pegging.", "I suppose somebody had to have those.")
    ITS_BIG_HAND = ("It is a gift.", "Bear with me. It is a long walk.")
    PARTNERS_SCORE = ("That is my partner.", "Keep that up, partner.")
    YOUR_NOTHING = ("Nineteen, as we say.", "They are very pretty cards.")
    ITS_NOTHING = ("Nineteen. Do not count it twice.", "I kept those for their looks.")
    ITS_EMPTY_CRIB = ("What a handsome crib.", "All that ceremony, for nothing.")
    YOUR_HEELS = ("Two for doing nothing.", "Some people have all the jacks.")
    ITS_HEELS = ("Honest work.", "Two before we have even begun.")
    YOUR_BIG_PEG = ("I saw that coming, a little late.", "That was uncalled for.")
    ITS_BIG_PEG = ("I was saving that one.", "Mind your fingers.")
    YOUR_31 = ("Very tidy.", "Right on the nose.")
    ITS_31 = ("I do like a thing to come out even.", "Waste not.")
    IT_TRAILS = ("I am pacing myself.", "It is a long board.")
    IT_LEADS = ("The view is lovely from up here.",)


_COMMON = (Topic.YOUR_31, Topic.ITS_31, Topic.IT_TRAILS, Topic.IT_LEADS)


class Remark(NamedTuple):
    player: int
    words: str


def _as_seen_by(game: Game, speaker: int, doer: int, its: Topic, yours: Topic) -> Topic:
    """Return the topic for a score, by whether the speaker, its partner or an opponent made it."""
    if doer == speaker:
        return its
    return yours if doer in game.terms.opponents_of(speaker) else Topic.PARTNERS_SCORE


def _of_the_end(game: Game, speaker: int) -> Topic:
    terms, side = game.terms, game.terms.side_of(speaker)
    has_won = game.winner == side
    if set(terms.players_of(side)) & set(terms.people):
        return Topic.WE_WON if has_won else Topic.WE_LOST
    if game.skunk_level:
        return Topic.IT_SKUNKED if has_won else Topic.IT_WAS_SKUNKED
    losers_score = sorted(game.scores)[-2] if has_won else game.scores[side]
    if terms.rules.game_hole - losers_score <= _CLOSE:
        return Topic.IT_WON_NARROWLY if has_won else Topic.IT_LOST_NARROWLY
    return Topic.IT_WON if has_won else Topic.IT_LOST


def _of_a_count(game: Game, speaker: int, owner: int, points: int) -> Topic | None:
    if is_perfect(game, points):
        return Topic.PERFECT
    if points >= _BIG_HAND:
        return _as_seen_by(game, speaker, owner, Topic.ITS_BIG_HAND, Topic.YOUR_BIG_HAND)
    if points or not game.terms.rules.nineteen_means_nothing:
        return None
    if owner != speaker:
        return Topic.YOUR_NOTHING
    _, is_crib = game.deal.show(game.deal.counted - 1)
    return Topic.ITS_EMPTY_CRIB if is_crib else Topic.ITS_NOTHING


def _of_a_card(game: Game, speaker: int) -> Topic | None:
    last = game.deal.play.plays[-1]
    doer = game.player_at(last.player)
    if any(peg.points >= _BIG_PEG for peg in last.pegs):
        return _as_seen_by(game, speaker, doer, Topic.ITS_BIG_PEG, Topic.YOUR_BIG_PEG)
    if last.count == LIMIT:
        return _as_seen_by(game, speaker, doer, Topic.ITS_31, Topic.YOUR_31)
    return None


def _of_the_race(game: Game, speaker: int) -> Topic | None:
    others = list(game.scores)
    lead = others.pop(game.terms.side_of(speaker)) - max(others)
    return None if abs(lead) < _BIG_LEAD else Topic.IT_LEADS if lead > 0 else Topic.IT_TRAILS


def topic(game: Game, speaker: int) -> Topic | None:
    """Return what Muggins would speak of now, in that player's seat."""
    if game.winner is not None:
        return _of_the_end(game, speaker)
    if game.awaits_call:  # a word about the score would help the caller
        return None
    if counted := counted_last(game):
        return _of_a_count(game, speaker, *counted)
    if game.deal.phase is Phase.THROW and not all(map(game.has_thrown, game.terms.people)):
        return _of_the_race(game, speaker)
    if game.has_just_pegged_heels:
        dealer = game.player_at(game.terms.rules.form.dealer)
        return _as_seen_by(game, speaker, dealer, Topic.ITS_HEELS, Topic.YOUR_HEELS)
    return _of_a_card(game, speaker) if isinstance(game.last_move, Lay) else None


def remark(game: Game, seed: str) -> Remark | None:
    """Return what one of Muggins' seats says now.

    It follows from the seed, so a reload finds the same words.
    """
    speakers = [at for at, one in enumerate(game.terms.players) if not one.is_person]
    if not speakers:
        return None
    moment = f"{game.number} {len(game.deal.play.plays)} {game.deal.counted}"
    speaker = speakers[draw(seed, f"speaker {moment}") % len(speakers)]
    about = topic(game, speaker)
    which, roll = divmod(draw(seed, f"talk {moment}"), _SMALL_TALK_ONE_IN)
    if not about or (about in _COMMON and roll != 0):
        return None
    lines: tuple[str, ...] = about.value
    return Remark(speaker, lines[which % len(lines)])
