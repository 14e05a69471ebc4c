"""The game that is being reviewed, and where the player is in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ....analysis.advice import Advice
from ....board import transcript as board_transcript
from ....notation.game.reader import parse_transcript
from ....notation.game.transcript import Transcript
from ....notation.scanner import MAX_TEXT
from ....records import games, reviews, solo_games
from ....referee.errors import ImpossibleError, MugginsError
from ....referee.rules import STANDARD, Rules, check_choice
from ....referee.speaker import Speaker
from ....reviewing.choices import Verdict
from ....reviewing.review import Decision, Review, review_from
from ... import links
from ...jobs import Report
from ...links import Params
from ...screen import Context, Share
from .entry import TappedDeal, from_link

_SOURCES = ("game", "board", "text")  # a game against Muggins, one on the board, or one written out


@dataclass(frozen=True)
class Judged:
    """A game, with as many of its verdicts as have come."""

    game: Transcript
    verdicts: Mapping[str, Verdict] = field(default_factory=dict)

    @cached_property
    def review(self) -> Review:
        return review_from(self.game, self.verdicts)


@dataclass(frozen=True)
class Model:
    typed: str = ""
    fault: str = ""  # in the typed text
    entry: TappedDeal = TappedDeal()  # noqa: RUF009 - frozen
    is_tapping: bool = False
    source: tuple[str, str] | None = None  # its parameter of a link, and the value
    judged: Judged | None = None
    player: int = 0
    opened: str = ""  # the key of the decision that is shown
    is_trying: bool = False  # each mistake is a question first
    is_answered: bool = False
    tried: tuple[int, ...] = ()  # the places of the cards that were tapped
    advice: Advice | None = None
    report: Report[Any] | None = None

    @property
    def decision(self) -> Decision | None:
        decisions = self.judged.review.decisions if self.judged else ()
        return next((one for one in decisions if one.choice.key == self.opened), None)


def _readers_player(game: Transcript) -> int:
    """The player that a review opens on."""
    return 1 if Speaker.named(game.names[1]).is_you else 0


def with_text(model: Model, text: str, rules: Rules = STANDARD) -> Model:
    game = parse_transcript(text, rules)
    player = _readers_player(game)
    return replace(model, source=("text", game.text), judged=Judged(game), player=player, fault="")


def _open(kind: str, value: str, context: Context) -> Model:
    if kind == "text":
        try:
            return with_text(Model(typed=value), value)
        except MugginsError as error:  # the text is kept in the box, where it can be mended
            return Model(typed=value, fault=str(error))
    missing = ImpossibleError("That game is not on this device. Ask for it as text.")
    if kind == "board":
        if not (on_board := games.get(context.store, value)):
            raise missing
        if not board_transcript.can_review(on_board):
            raise ImpossibleError("That game has no kept play and no recount to review.")
        kept = board_transcript.transcript_of(on_board)
        return Model(source=(kind, value), judged=Judged(kept), player=_readers_player(kept))
    if not (game := solo_games.get(context.store, value)):
        raise missing
    if game.winner is None:
        raise ImpossibleError("That game is not over, and its review would show Muggins' cards.")
    judged = Judged(game.transcript, reviews.verdicts_of(context.store, game))
    return Model(source=(kind, value), judged=judged, player=game.player)


def start(params: Params, context: Context) -> Model:
    kind = next((kind for kind in _SOURCES if params.get(kind)), None)
    if kind is None:
        return Model(entry=from_link(params), is_tapping=True) if "role" in params else Model()
    model = _open(kind, params[kind], context)
    player = params.get("player", str(model.player))
    check_choice('"player"', player, ("0", "1"))
    is_trying = params.get("try") == "on"
    return replace(model, player=int(player), opened=params.get("at", ""), is_trying=is_trying)


def _place(model: Model) -> Params:
    return {"player": str(model.player), "at": model.opened, "try": "on" if model.is_trying else ""}


def _fitting(params: Params) -> Params:
    """A game that is too long for a link is left out of it."""
    return params if len(links.write("review", params)) < MAX_TEXT else {}


def params(model: Model, context: Context) -> Params:
    if model.source:
        return _fitting(dict([model.source]) | _place(model))
    return model.entry.params if model.is_tapping else {}


def shared(model: Model, context: Context) -> Share | None:
    """A game's id means nothing on another device, so the link holds the game itself."""
    if not model.judged:
        return None
    text = model.judged.game.text
    if whole := _fitting({"text": text} | _place(model)):
        return Share(links.write("review", whole))
    return Share("#review", f"{text}\n# This game is too long for a link. Paste it in at")
