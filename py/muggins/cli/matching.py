"""The command that plays two bots against each other."""

import sys
from argparse import Namespace
from contextlib import redirect_stdout
from pathlib import Path
from pkgutil import resolve_name

from muggins import api
from muggins.bots.table import Bot
from muggins.referee.errors import MugginsError, NotationError, quoted
from muggins.referee.words import listed
from muggins.table.levels import LEVELS

from .report import Report, picked, rules_of


def _player(name: str) -> Bot | str:
    if name in LEVELS:
        return name
    if ":" not in name:
        raise NotationError(
            f"A player is {listed([*LEVELS, 'module:function'], 'or')}, not {quoted(name)}."
        )
    sys.path.insert(0, "")  # an installed command does not look in the current folder
    try:
        bot: Bot = resolve_name(name.replace(".py:", ":"))
    except Exception as error:  # importing a module runs it, so it may raise anything
        raise MugginsError(f"Cannot load {name}: {error}.") from None
    if not callable(bot):
        raise NotationError(f"{name} is not a function.")
    return bot


def _empty_folder(name: str) -> Path:
    """Make the folder for the games. That is done before the match, which may take hours."""
    folder = Path(name)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MugginsError(f"Cannot make the folder {name}: {error.strerror}.") from None
    if any(folder.glob("game-*.txt")):
        raise MugginsError(f"{name} holds the games of another match. Name a new folder.")
    return folder


def match(args: Namespace) -> Report:
    """Play duplicate games between two levels or functions."""
    with redirect_stdout(sys.stderr):  # what a bot prints must not spoil the answer
        players = _player(args.first), _player(args.second)
        folder = _empty_folder(args.save) if args.save else None
        terms = {"seed": args.seed, "scoring": args.scoring, "rules": rules_of(args)}
        found = api.match(*players, args.games, **terms)
    if folder:
        digits = len(str(len(found.games)))
        for number, text in enumerate(found.games, 1):
            (folder / f"game-{number:0{digits}}.txt").write_text(text, "utf-8")
    return Report([f"{found.summary}."], picked(found, "share margin won games names"))
