"""Generates forms.json, the table for five-card, seven-card, three-player and partners.

Each round of self-play throws and lays by what the round before it found. Its players choose a
card by the forecast alone, which is far quicker than the look-ahead.
"""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from muggins.engine import tables
from muggins.engine.cribs import crib_share
from muggins.engine.forms import forecast, shows
from muggins.engine.forms.forecast import Forecast, net_of
from muggins.engine.forms.lays import points_in
from muggins.engine.forms.look_ahead import LookAhead, Position, Unseen, answers_at, worth_of
from muggins.engine.forms.spreads import mean_of
from muggins.engine.forms.table import Counts, FormTable, Weights
from muggins.engine.forms.turns import SAY_GO, Turns, after_move, position_of
from muggins.engine.pegging.pile import Ranks, without
from muggins.engine.tables import HUNDREDTHS, THOUSANDTHS
from muggins.engine.throwing.rates import joint_rates
from muggins.odds.crib import Crib
from muggins.odds.hands import hands_by_cut
from muggins.odds.holdings import HOLDINGS
from muggins.odds.pack import Pack
from muggins.referee.cards import ACE, PACK, RANKS, SUITS, Card
from muggins.referee.play import Play
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import FORMS, STANDARD, Rules
from muggins.referee.totals import points_before_cut, total
from muggins.work import finish

SEED = 61
CUTS = 8  # Each hand and crib is counted with this many cuts.
RIDGE = 20  # A feature that was seen this many times gets half of its weight.
LEAST_CASES = 15  # A feature that was seen less often gets none.
LEAST_HELD = 3  # With fewer cards, the look-ahead sees our last one and needs no allowance.
# The forecasts are put into bands at these quantiles, and each band has a sample of results.
WHOLE_BANDS = (0, 0.05, 0.5, 0.95, 1)
LATER_BANDS = (0, 0.08, 0.16, 0.28, 0.42, 0.58, 0.74, 0.88, 0.97, 1)


class Sizes(NamedTuple):
    """These make the table that ships."""

    deals: tuple[int, ...] = (1_000, 2_000, 12_000)  # in each round
    positions: int = 200  # for each allowance


class Case(NamedTuple):
    """What a player could see, and the points that each side then pegged, with theirs first."""

    features: list[str]
    known: list[float]  # the part of the points that the forecast works out for itself
    pegged: list[int]


class Choice(NamedTuple):
    position: Position
    seen: list[int]  # ranks


class Played(NamedTuple):
    dealt: list[list[Card]]  # by seat
    keeps: list[tuple[Card, ...]]
    throws: list[tuple[Card, ...]]
    pack: list[Card]  # what was not dealt to a player
    whole: list[Case]  # by seat
    later: list[Case]
    choices: dict[str, Choice]  # by the name of an allowance


def ranks_of(cards: Iterable[Card]) -> Ranks:
    return tuple([card.rank for card in cards])


@cache
def _hand_mean(keep: Ranks) -> float:
    """Return the mean for the ranks, with nobs. It is the same in every form."""
    cards = [Card(rank) for rank in keep]
    hands = hands_by_cut(cards, Pack(cards), STANDARD)
    return sum(points * chance for (_, points), chance in hands.items())


class Players:
    """A table of players who throw and lay by one round's findings."""

    def __init__(self, rules: Rules, throw_rates: list[list[int]], guide: Forecast) -> None:
        self.form, self.guide, self._play = rules.form, guide, Play(rules)
        self._keep_worth = cache(self._hand_and_pegging)
        self._throw_worth = []
        for seat in range(self.form.players):
            rates, worth = joint_rates(self.form, seat, throw_rates), {}
            share = crib_share(PlayerView(seat, (), self._play))
            for ranks in HOLDINGS[self.form.thrown]:
                throw = [Card(rank) for rank in ranks]
                crib = Crib(Pack(throw), self.form.crib - len(throw), rules, rates)
                worth[ranks] = share * crib.mean(throw)
            self._throw_worth.append(worth)

    def _hand_and_pegging(self, seat: int, keep: Ranks) -> float:
        return _hand_mean(keep) + net_of(self.guide.whole_play(seat, keep))

    def _split(self, seat: int, dealt: list[Card]) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
        def worth(split: tuple[tuple[Card, ...], tuple[Card, ...]]) -> float:
            keep, throw = split
            is_flush = len({card.suit for card in keep}) == 1
            flush = len(keep) + (len(RANKS) - len(keep)) / (len(PACK) - len(dealt))
            by_rank = (
                self._keep_worth(seat, ranks_of(keep)) + self._throw_worth[seat][ranks_of(throw)]
            )
            return by_rank + is_flush * flush

        # The keeps in their order are the complements of the throws in reverse.
        throws = [*combinations(dealt, self.form.thrown)][::-1]
        return max(zip(combinations(dealt, self.form.hand), throws, strict=True), key=worth)

    def deal(self, rng: random.Random) -> Played:
        form, pack = self.form, rng.sample(PACK, self.form.cards_used + CUTS - 1)
        dealt = [sorted(pack.pop() for _ in range(form.dealt)) for _ in range(form.players)]
        splits = [self._split(seat, cards) for seat, cards in enumerate(dealt)]
        keeps, throws = ([split[part] for split in splits] for part in (0, 1))
        played = Played(dealt, keeps, throws, pack, [], [], {})
        self._peg(played, rng.randrange(1, form.players))
        return played

    def _peg(self, played: Played, onlooker: int) -> None:
        """Play the cards, and record the cases. The onlooker is this far left of each layer."""
        sides, held = self.form.sides, [ranks_of(keep) for keep in played.keeps]
        pile, turns = position_of(self._play, 0)
        to_come: list[tuple[int, Case]] = []  # with the seat whose case it is
        for who, keep in enumerate(held):
            played.whole.append(Case(forecast.keep_features(who, keep), [0] * sides, [0] * sides))
            to_come.append((who, played.whole[-1]))
        laid: list[tuple[int, int]] = []
        while (seat := turns.player) is not None:
            move = held[seat][0] if held[seat][0] <= pile.fits else SAY_GO
            if move != SAY_GO and len(held[seat]) > 1:
                position = Position(pile, _seen_by(turns, seat), held[seat])
                if len(held[seat]) >= LEAST_HELD:
                    seen = [*ranks_of(played.dealt[seat]), *(r for who, r in laid if who != seat)]
                    played.choices[f"{seat} {len(held[seat])}"] = Choice(position, seen)
                move = max(answers_at(position, self.guide), key=worth_of).rank
            pile, turns, points = after_move(pile, turns, move)
            for viewer, case in to_come if points else ():
                case.pegged[(turns.last - viewer) % sides] += points
            if move == SAY_GO or turns.player is None:
                continue
            held[seat] = without(held[seat], move)
            laid.append((seat, move))
            # A look-ahead mostly stops after our own card, so one onlooker's case is enough.
            for viewer in (seat, (seat + onlooker) % len(held)):
                position = Position(pile, _seen_by(turns, viewer), held[viewer])
                played.later.append(self._case(position))
                to_come.append((viewer, played.later[-1]))

    def _case(self, position: Position) -> Case:
        pile, turns, held = position
        known = [0.0] * self.form.sides
        known[(turns.player or 0) % len(known)] = forecast.next_card_points(pile, turns, held)
        features = forecast.later_features(pile.count, forecast.top_of(pile), turns, held)
        return Case(features, known, [0] * len(known))


_seen_by = cache(Turns.seen_by)


def _hundredths(values: Iterable[float]) -> list[int]:
    return [round(HUNDREDTHS * float(value)) for value in values]


def _fit(cases: Sequence[Case]) -> tuple[Weights, np.ndarray]:
    """Return the weights by ridge regression, and what they forecast in each case."""
    seen = Counter(name for case in cases for name in case.features)
    names = sorted(name for name, times in seen.items() if times >= LEAST_CASES)
    column = {name: at for at, name in enumerate(names)}
    has = np.zeros((len(cases), len(names) + 1), np.int8)  # the last column takes rare features
    rows = np.repeat(np.arange(len(cases)), [len(case.features) for case in cases])
    columns = [column.get(name, -1) for case in cases for name in case.features]
    np.add.at(has.reshape(-1), np.ravel_multi_index((rows, columns), has.shape, "wrap"), 1)
    known = np.array([case.known for case in cases])
    wanted = np.array([case.pegged for case in cases]) - known
    parts = [slice(at, at + 10_000) for at in range(0, len(cases), 10_000)]  # to save memory
    square, moments = RIDGE * np.eye(len(names)), np.zeros((len(names), known.shape[1]))
    for part in parts:
        block = has[part, :-1].astype(float)
        square, moments = square + block.T @ block, moments + block.T @ wanted[part]
    weights = np.linalg.solve(square, moments)
    forecasts = known + np.concatenate([has[part, :-1] @ weights for part in parts])
    return dict(zip(names, map(_hundredths, weights), strict=True)), forecasts


def _counts(scores: Sequence[int] | np.ndarray) -> Counts:
    shares = np.bincount(scores) / len(scores) if len(scores) else np.ones(1)
    return [int(count) for count in np.trim_zeros(np.round(THOUSANDTHS * shares), "b")]


def _samples(forecasts: np.ndarray, pegged: np.ndarray, bands: Sequence[float]) -> list[Counts]:
    ranked = pegged[np.argsort(forecasts.round(6), kind="stable")]
    edges = [round(band * len(ranked)) for band in bands]
    return sorted((_counts(ranked[low:high]) for low, high in pairwise(edges)), key=mean_of)


def _rates(
    chosen: Iterable[object], offered: Iterable[object], kinds: Iterable[object]
) -> list[int]:
    """Return how readily each kind is chosen. None is ruled out, since real players vary."""
    taken, there = Counter(chosen), Counter(offered)
    usual = taken.total() / there.total()
    rates = [(taken[kind] + 1) / (usual * there[kind] + 1) for kind in kinds]
    return [max(1, rate) for rate in _hundredths(rates)]


def _throw_rates(deals: Sequence[Played], seat: int) -> list[int]:
    size = len(deals[0].throws[seat])
    offered = (pair for deal in deals for pair in combinations(ranks_of(deal.dealt[seat]), size))
    return _rates((ranks_of(deal.throws[seat]) for deal in deals), offered, HOLDINGS[size])


def _keep_rates(deals: Sequence[Played], rules: Rules) -> list[int]:
    """Return how readily a keep is chosen, by its points before the cut.

    The first cards of a shuffled pack stand for a keep that was chosen at random.
    """
    kept = [points_before_cut(keep, rules) for deal in deals for keep in deal.keeps]
    offered = [points_before_cut(deal.pack[: rules.form.hand], rules) for deal in deals]
    most = int(np.quantile(kept, 0.9))  # Any better keep is taken as readily.
    return _rates(np.minimum(kept, most), np.minimum(offered, most), range(most + 1))


def _shows(deals: Sequence[Played], rules: Rules) -> tuple[list[list[Counts]], list[Counts]]:
    form = rules.form
    hands: list[dict[int, list[int]]] = [defaultdict(list), defaultdict(list)]
    cribs: dict[int, list[int]] = defaultdict(list)
    for deal in deals:
        crib = [card for throw in deal.throws for card in throw] + deal.pack[: form.pack_to_crib]
        for cut in deal.pack[form.pack_to_crib :]:
            cribs[cut.rank].append(total(crib, cut, crib=True, rules=rules))
            for seat, keep in enumerate(deal.keeps):
                by_cut = hands[shows.is_dealers_side(form, seat)]
                by_cut[cut.rank].append(total(keep, cut, rules=rules))
    *by_side, of_cribs = ([_counts(scores[rank]) for rank in RANKS] for scores in (*hands, cribs))
    return by_side, of_cribs


def _allowance(choices: Sequence[Choice], guide: Forecast, rank_rates: list[int]) -> list[int]:
    """Return what brings the look-ahead's mean to the forecast's, which is true of self-play."""
    gaps, open_chance = np.zeros(guide.sides), 1.0
    for position, seen in choices:
        left = [0, *[len(SUITS) - seen.count(rank) for rank in RANKS]]
        unseen = Unseen(left, [0, *rank_rates], [ACE] * len(position.turns.left))
        look, answers = LookAhead(guide, unseen, None), answers_at(position, guide)
        outcomes = []
        for answer in answers:
            endings = finish(look.endings(position, answer.rank))
            points = [points_in(endings, side) for side in range(guide.sides)]
            outcomes.append((net_of(points), points, sum(e.open_chance for e in endings.values())))
        _, points, goes_on = max(outcomes)
        best = max(answers, key=worth_of)
        gaps += np.subtract(best.later, points)
        gaps[0] += best.points
        open_chance += goes_on
    return _hundredths(gaps / open_chance)


def table_for(game: str, sizes: Sizes) -> FormTable:
    rules, rng = Rules(game=game), random.Random(f"{SEED} {game}")
    form, seats = rules.form, range(rules.form.players)
    throw_rates = [[HUNDREDTHS] * len(HOLDINGS[form.thrown]) for _ in seats]
    guide = Forecast(form, {}, {})
    for size in sizes.deals:
        players = Players(rules, throw_rates, guide)
        deals = [players.deal(rng) for _ in range(size)]
        throw_rates = [_throw_rates(deals, seat) for seat in seats]
        keep_weights, whole = _fit([case for deal in deals for case in deal.whole])
        cases = [case for deal in deals for case in deal.later]
        later_weights, later = _fit(cases)
        guide = Forecast(form, keep_weights, later_weights)
    kept = (card.rank for deal in deals for keep in deal.keeps for card in keep)
    rank_rates = _rates(kept, [*RANKS] * len(deals), RANKS)
    pegged = np.array([deal.whole[0].pegged for deal in deals])
    choices = defaultdict(list)
    for deal in deals:
        for name, choice in deal.choices.items():
            choices[name].append(choice)
    hands, cribs = _shows(deals, rules)
    return FormTable(
        throw_rates=throw_rates,
        rank_rates=rank_rates,
        keep_rates=_keep_rates(deals, rules),
        hands=hands,
        cribs=cribs,
        keep_weights=keep_weights,
        later_weights=later_weights,
        pegging=_hundredths(pegged.mean(axis=0)),
        whole_plays=[
            _samples(whole[side :: form.players, 0], pegged[:, side], WHOLE_BANDS)
            for side in range(form.sides)
        ],
        later_plays=_samples(later.ravel(), np.ravel([case.pegged for case in cases]), LATER_BANDS),
        allowances={
            name: _allowance(choices[name][: sizes.positions], guide, rank_rates)
            for name in sorted(choices)
        },
    )


def table(sizes: Sizes) -> dict[str, object]:
    return {game: table_for(game, sizes)._asdict() for game in FORMS if game != STANDARD.game}


if __name__ == "__main__":
    text = json.dumps(table(Sizes()), separators=(",", ":"))
    (tables.folder / "forms.json").write_text(text + "\n", encoding="utf-8")
