"""Another checkout's advice as a player. It runs in its own process, through its public API."""

import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

from muggins import parse_cards
from muggins.referee.cards import Card
from muggins.referee.player_view import PlayerView
from tools.arena.table import Player

_ANSWERER = """
import json, sys, time, muggins
for line in sys.stdin:
    asked, start = json.loads(line), time.process_time()
    if "played" in asked:
        best = [muggins.play(asked.pop("cards"), **asked).options[0].card]
    else:
        best = muggins.discard(asked.pop("cards"), **asked).options[0].throw
    print(time.process_time() - start, *best, flush=True)
"""


@cache
def _process(checkout: Path) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        [sys.executable, "-S", "-c", _ANSWERER],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"PYTHONPATH": str(checkout / "py")},
    )


class Answer(NamedTuple):
    cards: tuple[Card, ...]
    seconds: float  # of the processor's time


def ask(checkout: Path, view: PlayerView) -> Answer:
    process = _process(checkout)
    assert process.stdin
    assert process.stdout
    cards = " ".join(map(str, view.held))
    asked = {"cards": cards, "dealer": view.dealer, "score": view.scores or None}
    if not view.is_throwing:
        played = " ".join(str(card) if card else "go" for card in view.play.steps)
        asked |= {"played": played, "thrown": " ".join(map(str, view.thrown)), "cut": str(view.cut)}
    print(json.dumps(asked), file=process.stdin, flush=True)
    seconds, _, best = process.stdout.readline().partition(" ")
    return Answer(tuple(parse_cards(best)), float(seconds))


def rival(checkout: Path) -> Player:
    return Player.of(lambda view: ask(checkout, view).cards)
