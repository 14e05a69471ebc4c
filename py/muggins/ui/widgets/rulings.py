"""The bridge between the board and a recount: which entry is doubted, and pegging the ruling."""

from collections.abc import Sequence
from typing import NamedTuple

from ...records import games
from ...referee.audit import Audit
from ...referee.errors import ImpossibleError
from ...referee.game import SCORES, Entry, Game, Row, Ruling
from ...referee.pegs import GO
from ...referee.play import Laid, Play
from ...referee.words import listed
from .. import links
from ..nodes import Node, h
from ..screen import Context, Effect, Go
from .controls import button, link, note

_REASONS = {
    "heels": " for his heels",
    "muggins": " for muggins",
    "overcount": " for the overcount",
    "wrong call": " for the wrong call",
    "false claim": " for the false claim of game",
    "renege": " for the renege",
    "play": " in the play",
    "hand": " for the hand",
    "crib": " for the crib",
}


def told(row: Row, names: Sequence[str]) -> str:
    """What an entry did to the pegs."""
    if row.entry.kind == "deal":
        return f"Deal {row.deal}."
    if not row.moves:
        return f"{names[row.entry.side]}'s {row.entry.points} came after the game was over."
    said = [
        f"{names[side]} {'goes back' if n < 0 else 'pegs'} {abs(n)}{_REASONS.get(why, '')}."
        for side, n, why in row.moves
    ]
    return " ".join(said)


class Doubt(NamedTuple):
    game: Game
    row: Row

    @property
    def link(self) -> str:
        return f"{self.game.id}.{self.row.place}.{self.row.entry.points}"

    @property
    def owner(self) -> str:
        return self.game.names[self.row.entry.side]

    @property
    def callers(self) -> list[int]:
        return [side for side in range(len(self.game.names)) if side != self.row.entry.side]

    @property
    def opponent(self) -> str:
        """Empty with three players, until we know who called."""
        return self.game.names[self.callers[0]] if len(self.callers) == 1 else ""

    def side_of(self, seat: int) -> int:
        return (self.row.dealer + 1 + seat) % len(self.game.names)

    def ruled(self, kind: str, audit: Audit) -> tuple[dict[int, Game], str]:
        """The game after this ruling, for each player who may have called. Or why there is none."""
        if audit.mode != "muggins":
            return {}, f"Nothing is pegged in {audit.mode} mode."
        if audit.rules != self.game.rules:
            return {}, "These are not the rules that the game started with, so nothing is pegged."
        if kind == "crib" and self.row.entry.side != self.row.dealer:
            return {}, f"{self.owner} did not deal, so this cannot be the crib."
        place, side = self.row.place, self.row.entry.side
        entries = {
            caller: Entry(
                kind, side, audit.declared, Ruling(audit.actual, caller, audit.called or 0)
            )
            for caller in self.callers
        }
        return {side: self.game.changed(((place, one),)) for side, one in entries.items()}, ""

    def reneged(self, play: Play) -> dict[int, Game]:
        if not (renege := play.renege):
            return {}
        sides = range(len(self.game.names))

        def by_side(cards: tuple[Laid, ...]) -> list[int]:
            return [
                sum(c.points for c in cards if self.side_of(c.player) == side) for side in sides
            ]

        earned, later = by_side(play.plays[: renege.after]), by_side(play.plays[renege.after :])
        if GO in (last := play.plays[renege.after - 1]).pegs:  # that point came after the go too
            earned[self.side_of(last.player)] -= 1
            later[self.side_of(last.player)] += 1
        return {
            side: self.game.after_renege(self.row, side, renege.penalty, earned, later)
            for side in sides
            if side != self.side_of(renege.player)
        }

    def at_the_game_hole(self, audit: Audit) -> str:
        """The ruling in words where the entry reached the target, which changes the remedy."""
        outcomes, _ = self.ruled("score", audit)
        if not outcomes or self.row.scores[self.row.entry.side] < self.game.rules.game_hole:
            return ""
        caller, game = next(iter(outcomes.items()))
        names = list(game.names)
        names[caller] = self.opponent or "Whoever called first"
        return told(next(row for row in game.standing.rows if row.place == self.row.place), names)


def doubt_of(game: Game, row: Row) -> Doubt | None:
    """A score that counted is open to doubt until it has been ruled on."""
    return (
        Doubt(game, row)
        if row.moves and row.entry.kind in SCORES and not row.entry.ruling
        else None
    )


def find(link: str, context: Context) -> Doubt | None:
    """Nothing once the entry has changed, so that an old or shared link cannot peg twice."""
    game = games.current(context.store) if link else None
    doubts = [doubt_of(game, row) for row in game.standing.rows] if game else []
    return next((doubt for doubt in doubts if doubt and doubt.link == link), None)


def heading(link: str, context: Context) -> str:
    doubt = find(link, context)
    return f"Recount {doubt.owner}'s {doubt.row.entry.points}" if doubt else ""


def recount(doubt: Doubt | None) -> Node | None:
    """Links from an entry to Count and Pegging, with what the board knows filled in."""
    if doubt is None:
        return None
    entry, rules = doubt.row.entry, doubt.game.rules
    count = {"declared": str(entry.points), "doubt": doubt.link}
    crib = link("The crib", links.under(rules, "count", {"crib": "on"} | count))
    play = links.under(rules, "pegging", {"pegged": str(entry.points), "doubt": doubt.link})
    return h(
        "div.choice",
        h("span.label", f"Doubt {doubt.owner}'s {entry.points}? Recount it as"),
        h(
            "div.row.even",
            link("A hand", links.under(rules, "count", count)),
            crib if entry.side == doubt.row.dealer else None,
            link("The play", play),
        ),
    )


def offer(doubt: Doubt, outcomes: dict[int, Game], waiting: str) -> Node:
    """One tap pegs the ruling. With three players, that tap says who called."""
    names = doubt.game.names
    buttons = []
    for caller, game in outcomes.items():
        lead = f"{names[caller]} called" if len(outcomes) > 1 else "Peg the ruling"
        scores = listed(
            f"{name} on {score}" for name, score in zip(names, game.scores, strict=True)
        )
        buttons.append(
            button([lead, h("small", f" This leaves {scores}.")], "apply", caller, "main.two-lines")
        )
    return h("div#ruling.stack", buttons or note(waiting), link("Back to the board", "#board"))


def apply(outcomes: dict[int, Game], caller: str) -> tuple[Effect, ...]:
    if int(caller) not in outcomes:
        raise ImpossibleError("The board has changed since, so nothing was pegged.")
    return games.saved(outcomes[int(caller)]), Go("#board")
