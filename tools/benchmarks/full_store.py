"""What a keen player's browser holds: games of both kinds, with their reviews and practice."""

import json
import random
from contextlib import suppress
from dataclasses import replace
from functools import cache

from muggins.board.current_deal import CurrentDeal
from muggins.board.log import BoardGame
from muggins.coach.drills import dealing
from muggins.coach.drills.learner import Attempt
from muggins.coach.drills.marking import Mark
from muggins.coach.review.review import judge_all, unjudged
from muggins.game.game import Game
from muggins.records.kinds import games, practice, reviews, table_games
from muggins.records.storage.store import MemoryStorage, Store
from muggins.referee.errors import ImpossibleError
from muggins.referee.rules import STANDARD, Rules
from muggins.referee.show import count_show
from muggins.table.game import TableGame
from muggins.table.levels import LEVELS
from muggins.table.players import HOST, filled, person
from muggins.table.stand_in import played_by
from muggins.table.terms import TableTerms
from muggins.work import finish

_DIFFERENT = 3  # games that are really played and judged. The rest are these under other ids.
_APART = 8 * 60 * 60  # seconds from one game to the next
_LAST = 1_790_000_000
_ANSWERS = 3  # to drills, for each game
_WITH_VERDICTS = 30
# Every fourth game at the table is at one of these: a form, and how many people play.
_TABLES = (("six-card", 2), ("partners", 4), ("three-player", 2), ("five-card", 1))
_NAMES = ("Ann", "Bob", "Cy", "Di")


def played(seed: str, level: str = "club") -> TableGame:
    """A whole game, in which the player plays as Club does."""
    return TableGame(seed, 0, finish(played_by(TableTerms.alone(seed, HOST, level=level), "club")))


@cache
def _at_another_table(number: int) -> Game:
    form, people = _TABLES[number]
    rules = Rules(game=form)
    names = _NAMES[:people] if people > 1 else ("You",)
    seats = [*map(person, names), *[None] * (rules.form.players - people)]
    terms = TableTerms.by_cut(f"table{number}", rules, filled(seats), "1/2/3")
    return finish(played_by(terms, "club"))


def _on_the_board(solo: TableGame) -> BoardGame:
    """The same game, as two people would enter it with every card."""
    game = BoardGame("0", 0, _NAMES[:2], STANDARD, solo.terms.first_dealer)
    with suppress(ImpossibleError):  # the game ends in the middle of a deal
        for deal in (played.deal for played in solo.game.deals):
            assert deal.cut
            game = CurrentDeal(game).with_cut(deal.cut)
            for card in deal.play.steps:
                game = CurrentDeal(game).with_cards(card)
            for place in range(deal.counted):
                cards, is_crib = deal.show(place)
                count = count_show([*filter(None, cards)], deal.cut, is_crib, STANDARD)
                game = CurrentDeal(game).with_count(count)
    return game


@cache
def _sample(number: int) -> tuple[TableGame, BoardGame, reviews.Stored]:
    solo = played(str(number), "beginner")
    verdicts = finish(judge_all(tuple(unjudged(solo.for_review, {}))))
    review = reviews.added(Store(MemoryStorage()), solo, verdicts, 0)[0].document
    return solo, _on_the_board(solo), reviews.decode(json.loads(json.dumps(review)))


def texts(number: int) -> dict[str, str]:
    """Half the games are of each kind, and a new one is on the board. There is no index."""
    store, rng, attempts = Store(storage := MemoryStorage()), random.Random(1), []
    for age in range(number):
        solo, on_board, review = _sample(age // 2 % _DIFFERENT)
        identity, started = f"{rng.getrandbits(48):012x}", _LAST - age * _APART
        if age % 8 == 7:
            game = _at_another_table(age // 8 % len(_TABLES))
            store.put(*table_games.saved(TableGame(identity, started, game)))
        elif age % 2:
            level, kept = rng.choice([*LEVELS]), review.verdicts if age < 2 * _WITH_VERDICTS else {}
            game = replace(solo.game, terms=solo.terms.with_level(level).in_full())
            store.put(*table_games.saved(TableGame(identity, started, game)))
            store.put(*reviews.saved(identity, review._replace(verdicts=kept, judged=started)))
        else:
            names = tuple(rng.sample(_NAMES, 2))
            store.put(*games.saved(replace(on_board, id=identity, started=started, names=names)))
        for _ in range(_ANSWERS):
            mark = Mark(("fifteen",), ("fifteen",) if rng.random() < 0.2 else (), 0)
            attempts.append(Attempt(started, dealing.deal("count", STANDARD, rng, {}), mark, 5.0))
    new = BoardGame("0", _LAST, _NAMES[:2], STANDARD)
    for write in games.saved(new), games.made_current(new.id), *practice.added(store, attempts):
        store.put(*write)
    return storage.texts
