"""Which card to lay."""

from collections import defaultdict

from muggins.engine.cribs import unseen_by
from muggins.engine.needs import needs_in, rules_ignored
from muggins.engine.options import LayOption, Lays, Reply
from muggins.engine.tables import HUNDREDTHS
from muggins.engine.winning.results import Chances, Payoff
from muggins.referee.player_view import PlayerView
from muggins.referee.score_sheet import Scores
from muggins.work import Work

from . import race
from .forecast import forecast_of, net_of
from .look_ahead import Ending, Endings, LookAhead, Position, Unseen, after
from .outlook import from_pone, shows_seen
from .shows import lowest_rank
from .spreads import Spread, mixed, with_mean
from .table import table_of
from .turns import SAY_GO, position_of

_DIGITS = 6


def _unseen(view: PlayerView) -> Unseen:
    rules, pack = view.rules, unseen_by(view)
    seats = [(view.seat + step) % rules.form.players for step in range(rules.form.players)]
    return Unseen(
        (pack.without(view.cut) if view.cut else pack).left,
        [0, *table_of(rules.game).rank_rates],
        [lowest_rank(view.play, seat) for seat in seats],
    )


def _allow_for_skill(endings: Endings, view: PlayerView) -> None:
    allowances = table_of(view.rules.game).allowances
    for side, allowance in enumerate(allowances.get(f"{view.seat} {len(view.held)}", ())):
        for ending in endings.values():
            if ending.open_chance:
                ending.later[side] += ending.open_chance * allowance / HUNDREDTHS


def points_in(endings: Endings, side: int) -> float:
    """Return a side's mean points, from our card to the end of the play or of the game."""
    return sum([one.chance * pegged[side] + one.later[side] for pegged, one in endings.items()])


def _pegging_spread(endings: Endings, side: int, game: str) -> Spread:
    alike: dict[int, list[Ending]] = defaultdict(list)
    for pegged, ending in endings.items():
        alike[pegged[side]].append(ending)
    parts = []
    for points, same in alike.items():
        chance = sum([ending.chance for ending in same])
        later = sum([ending.later[side] for ending in same]) / chance
        parts.append((chance, [0.0] * points + with_mean(later, table_of(game).later_plays)))
    return mixed(parts)


def _chances(
    endings: Endings, look: LookAhead, view: PlayerView, needs: Scores, show: list[race.Step]
) -> Chances:
    rules, sides = view.rules, range(len(needs))
    results, going_on = [], {}
    for pegged, ending in endings.items():
        if (winner := look.winner(pegged)) is None:
            going_on[pegged] = ending
        else:
            left = tuple(needs[side] - pegged[side] for side in sides)
            results.append((ending.chance, race.result_of(left, winner, 0)))
    if going_on:
        spreads = [_pegging_spread(going_on, side, rules.game) for side in sides]
        steps = [dict(enumerate(from_pone(spreads, view.seat))), *show]
        later = race.chances_of(rules, from_pone(needs, view.seat), steps, view.seat % len(needs))
        if any(ending.open_chance for ending in going_on.values()):
            later = race.in_doubt(later)
        results.append((sum([ending.chance for ending in going_on.values()]), later))
    return Chances(*mixed(results))


def _replies(position: Position, pegged: int, look: LookAhead) -> tuple[tuple[Reply, ...], float]:
    """Return the next player's cards, costliest first, and the chance that they say go."""
    replies, go = [], 0.0
    moves = look.their_moves(position.pile, position.turns, True) if position.turns.player else []
    for move, chance in moves:
        if move == SAY_GO:
            go = chance
            continue
        then, points = after(position, move)
        answer = look.our_answer(then, pegged)[:2] if then.turns.player == 0 else (0, 0)
        replies.append(Reply(move, chance, points, *answer))
    return tuple(sorted(replies, key=lambda reply: -reply.chance * reply.points)), go


def rank_lays(view: PlayerView, scoring: str | None) -> Work[Lays]:
    """Rank the cards of a player whose turn it is."""
    rules, needs, payoff = view.rules, needs_in(view), Payoff(scoring)
    look = LookAhead(forecast_of(rules.game), _unseen(view), needs)
    position = Position(*position_of(view.play, view.seat), tuple(card.rank for card in view.held))
    show = []
    if needs:
        yield from race.prepare(rules, view.scores)
        show = shows_seen(view)
    options: list[LayOption] = []
    for rank in sorted({card.rank for card in view.playable}):
        endings = yield from look.endings(position, rank, len(options) / len(view.playable))
        _allow_for_skill(endings, view)
        by_side = [max(0.0, points_in(endings, side)) for side in range(rules.form.sides)]
        ours, net = round(by_side[0], _DIGITS), round(net_of(by_side), _DIGITS)
        chances = _chances(endings, look, view, needs, show) if needs else None
        value = payoff.value(chances) if chances else None
        then, points = after(position, rank)
        replies, go = _replies(then, points, look)
        step = then.turns.player
        replier = (view.seat + step) % rules.form.players if step else None
        options += [
            LayOption(
                cards=(card,),
                net=net,
                chances=chances,
                value=value,
                points=points,
                replies=replies,
                go=go,
                replier=replier,
                points_for=ours,
                points_against=ours - net,
            )
            for card in view.playable
            if card.rank == rank
        ]
    options.sort(key=lambda option: option.place(payoff), reverse=True)
    if needs:  # A card that wins now comes first, however good the others look.
        options.sort(key=lambda option: option.points < needs[0])
    notes = rules_ignored(rules) if needs else ()
    return Lays(view=view, scoring=scoring, options=tuple(options), notes=notes)
