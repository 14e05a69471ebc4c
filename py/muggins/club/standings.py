"""What the results add up to."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from muggins.notation.names import player_key
from muggins.referee.game_points import GAME_POINTS
from muggins.referee.speaker import Speaker
from muggins.referee.words import listed, plural

from .event import BEST_OF, CARD, FORFEIT_SPREAD, ROUND_ROBIN, Event
from .postings import Posting

RATING_POINTS_FROM = 12  # game points on a Grass Roots card of nine games


class Totals(NamedTuple):
    name: str
    games: int
    points: int
    wins: int
    plus: int
    minus: int

    @property
    def spread(self) -> int:
        return self.plus - self.minus

    @property
    def merit(self) -> tuple[int, int, int]:
        """What players are ranked by, in the ACC's order."""
        return self.points, self.wins, self.spread


def totals(name: str, events: Iterable[Event]) -> Totals:
    key = player_key(name)
    own = [(e, one) for e in events for one in e.results if key in one.players]
    won = [(event, one) for event, one in own if one.is_won_by(name)]
    plus, both = (sum(one.spread for _, one in games) for games in (won, own))
    return Totals(name, len(own), sum(e.points(one) for e, one in won), len(won), plus, both - plus)


def _with_byes(played: Totals, event: Event) -> Totals:
    """Add a player's byes. One that is worth a win counts as a forfeit does, but is no game."""
    byes = event.byes_had.count(played.name) if event.bye_points else 0
    wins = byes if event.bye_points == GAME_POINTS[event.scoring][0] else 0
    return played._replace(
        points=played.points + byes * event.bye_points,
        wins=played.wins + wins,
        plus=played.plus + wins * FORFEIT_SPREAD,
    )


def games_each(event: Event) -> str:
    """Say how many games the players who are staying get, and name those who get fewer."""
    games = Counter(name for one in event.rounds for pair in one.pairs for name in pair)
    numbers = sorted({games[name] for name in event.staying}, reverse=True)
    if len(numbers) < 2:
        return f"Everyone plays {plural(numbers[0], 'game')}." if numbers else ""
    fewer = [
        f"{listed(name for name in event.staying if games[name] == number)} will have {number}."
        for number in numbers[1:]
    ]
    return " ".join([f"Not everyone can play {plural(numbers[0], 'game')}.", *fewer])


def ranked(event: Event) -> list[tuple[int, Totals]]:
    """Each player with their place. Players who are level share one."""
    names = event.field.roster if event.kind == ROUND_ROBIN else event.sides
    everyone = [totals(name, [event]) for name in {player_key(n): n for n in names}.values()]
    if event.kind == ROUND_ROBIN:  # whoever left before playing is not listed
        everyone = [_with_byes(one, event) for one in everyone]
        everyone = [one for one in everyone if one.games or one.name in event.staying]
    everyone.sort(key=lambda one: one.merit, reverse=True)
    return [(1 + sum(other.merit > one.merit for other in everyone), one) for one in everyone]


def ties(event: Event) -> list[str]:
    """Why each player is above the next one with the same game points."""
    said = []
    for (_, one), (_, other) in pairwise(ranked(event)):
        if one.points != other.points or not (one.games and other.games):
            continue
        above = f"{one.name} is above {other.name} on"
        if one.wins != other.wins:
            said.append(f"{above} games won, {one.wins} to {other.wins}.")
        elif one.spread != other.spread:
            said.append(f"{above} spread, {one.spread:+} to {other.spread:+}.")
        else:
            said.append(f"{one.name} and {other.name} are level on points, wins and spread.")
    return said


def points_to_win(match: Event) -> int:
    """For a best-of match: what a majority of plain wins is worth. Skunks get there sooner."""
    return (match.games // 2 + 1) * GAME_POINTS[match.scoring][0]


def unplayed(event: Event) -> list[Posting]:
    """A posting with no result yet for each game that is still to be played, in order."""
    if event.kind == ROUND_ROBIN:
        rounds = enumerate(event.rounds, 1)
        slots = [Posting("", number, *pair) for number, one in rounds for pair in one.pairs]
    else:
        slots = [event.game(number) for number in range(1, event.games + 1)]
    if event.kind == BEST_OF and ranked(event)[0][1].points >= points_to_win(event):
        return []
    filed = {*map(event.slot, event.results)}
    return [slot for slot in slots if event.slot(slot) not in filed]


def title(event: Event) -> str:
    if event.kind == CARD:
        return f"{Speaker.named(event.names[0]).first.whose} card"
    if event.kind == ROUND_ROBIN:
        return "Round robin"
    return (
        f"Best of {event.games}"
        if event.kind == BEST_OF
        else f"Match of {plural(event.games, 'leg')}"
    )


def place_of(event: Event, number: int) -> str:
    return f"{title(event)}, {'round' if event.kind == ROUND_ROBIN else 'game'} {number}"


def how_it_stands(event: Event) -> str:
    everyone, is_over = [one for _, one in ranked(event)], not unplayed(event)
    first = everyone[0] if everyone else totals("", [])
    if event.kind == CARD:
        points, wins = plural(first.points, "game point"), plural(first.wins, "win")
        return f"{points}, {wins} and {first.spread:+}, after {first.games} of {event.games}."
    if not event.results:
        return "No game has been played."
    leader = Speaker.named(first.name, is_plural=event.has_partners).first
    leads = leader.does("win" if is_over else "lead")
    if event.kind == ROUND_ROBIN:
        if [one.merit for one in everyone].count(first.merit) > 1:
            return f"First place is shared, on {plural(first.points, 'game point')}."
        return f"{leads}, with {plural(first.points, 'game point')}."
    score = f"{first.points}–{everyone[1].points}"
    if first.points == everyone[1].points:
        return f"The match is {'drawn' if is_over else 'level'}, {score}."
    return f"{leads} the match, {score}."
