"""Seeded choices from deals between Club players, on which the coach's reasons are tried."""

import random
from collections.abc import Iterator
from dataclasses import replace

from muggins.engine.advice import Advice, advise
from muggins.referee.cards import PACK
from muggins.referee.deal import Deal, Phase
from muggins.referee.moves import Lay, Throw
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import FORMS, STANDARD, Rules
from muggins.table.levels import choose
from muggins.work import finish

NEAR_THE_HOLE = 16  # the most that the leader needs, in a position near the game hole
_MOST_BEHIND = 14, 14, 14, 40  # holes behind the leader: one game in four is one-sided
_SCORINGS = None, "1/1/1", "1/2/3"
_OTHER_FORMS = [form for form in FORMS if form != STANDARD.game]


def _scores(rng: random.Random, rules: Rules, is_near: bool) -> tuple[int, ...]:
    hole = rules.game_hole
    needs = (2, NEAR_THE_HOLE) if is_near else (NEAR_THE_HOLE, hole // 2)
    leader = hole - rng.randint(*needs)
    behind = [rng.randrange(rng.choice(_MOST_BEHIND)) for _ in range(1, rules.form.sides)]
    scores = [leader, *(max(0, leader - holes) for holes in behind)]
    return tuple(rng.sample(scores, len(scores)))


def _choices(deal: Deal) -> Iterator[PlayerView]:
    while deal.to_act is not None and deal.phase not in (Phase.SHOW, Phase.OVER):
        view = deal.seen_by(deal.to_act)
        if deal.phase is Phase.CUT or not view.has_choice:
            deal = deal.after(deal.legal_moves()[0])
            continue
        yield view
        cards = finish(choose(view, "club"))
        deal = deal.after(Throw(cards) if view.is_throwing else Lay(cards[0]))


def position(rng: random.Random, game: str, is_throw: bool, is_near: bool) -> PlayerView:
    """Return a choice from a deal of its own. Away from the game hole, half have no score."""
    rules, views = Rules(game=game), list[PlayerView]()
    while not views:
        pack, scores = rng.sample(PACK, rules.form.cards_used), _scores(rng, rules, is_near)
        choices = _choices(Deal.dealt(pack, rules, scores))
        views = [view for view in choices if view.is_throwing == is_throw]
    view = rng.choice(views)
    return view if is_near or rng.randrange(2) else replace(view, scores=())


def answer(rng: random.Random, game: str, is_throw: bool, is_near: bool) -> Advice:
    view = position(rng, game, is_throw, is_near)
    return finish(advise(view, rng.choice(_SCORINGS) if view.scores else None))


def answers(seed: int, size: int) -> list[Advice]:
    """Return advice of which half is near the game hole, and a fifth in the other forms."""
    rng, found = random.Random(f"reasons {seed}"), []
    for at in range(size):
        game = STANDARD.game if at % 5 else rng.choice(_OTHER_FORMS)
        found.append(answer(rng, game, is_throw=at % 4 < 2, is_near=at % 2 == 0))
    return found
