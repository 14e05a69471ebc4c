"""The version of each kind of document, and the migrations that bring an old one up to date.

Each kind has its own version, so a change to one kind locks an older tab out of that kind alone.
To change a format, add a function to its list. It takes a document of the last version and
returns one of the next. It runs before the document is checked, so a missing or misshapen part
that trips it is reported as damage.

A migration that needs the board, the club or the coach imports its module only when it runs, so
that Count can start without loading them.
"""

from collections.abc import Callable
from typing import Any

from muggins.referee.errors import MugginsError, NotationError

Document = dict[str, Any]
FIRST = 1


def _game_2(game: Document) -> Document:
    """Version 1 had no cap on muggins at the game hole, and its rulings keep their effect."""

    def uncapped(edit: list[object]) -> list[object]:
        has_ruling = len(edit) == 7
        return [*edit, False] if has_ruling else edit

    return game | {"changes": [list(map(uncapped, change)) for change in game["changes"]]}


def _game_3(game: Document) -> Document:
    """No ruling is uncapped any more. A reader of version 2 would also miss the house rules for
    his heels, a renege and the next deal, and take game points of 1/1/1 for damage."""
    from .uncapped_muggins import capped_changes

    return game | {"changes": capped_changes(game)}


def _game_4(game: Document) -> Document:
    """A game names its event. A reader of version 3 would also refuse a renege with no penalty."""
    return {"fixture": None} | game


def _solo_2(game: Document) -> Document:
    """A reader of version 1 would replay it without the house rules that `_game_3` names."""
    return game


def _solo_3(game: Document) -> Document:
    """Version 2 did not note whether the coach had spoken."""
    return game | {"coached": False}


def _solo_4(game: Document) -> Document:
    """Version 3 did not note when a game ended, and marked a second go by a dash in its id.

    It seated one person against Muggins. Its reader would also take a renege with no penalty for
    damage.
    """
    its_counting = {False: "AUTOMATIC", True: "CARELESS"}[game["miscounts"]]
    you, muggins = (
        ["You", None, game["counting"].upper(), 0],
        ["Muggins", game["level"] or "", its_counting, 0],
    )
    helps = [[game["hints"], game["take_backs"], game["coached"]], [0, 0, False]]
    table = {"players": [you, muggins], "helps": helps, "sharing": "HANDED_OVER"}
    return game | table | {"had_seen": "-" in game["id"], "ended": 0}


def _settings_2(settings: Document) -> Document:
    """A reader of version 1 would drop the same house rules when it next saved the settings."""
    return settings


def _settings_3(settings: Document) -> Document:
    """A reader of version 2 does not know a renege with no penalty."""
    return settings


def _backup_2(backup: Document) -> Document:
    """A reader of version 1 would not look at the versions of the parts."""
    return backup


def _practice_2(practice: Document) -> Document:
    """A reader of version 1 would take the drills in strategy for damage."""
    return practice


def _practice_3(practice: Document) -> Document:
    """Version 2 had no themes. Its reader would also miss a position's target and game points."""
    return practice | {"attempts": [[*attempt, ""] for attempt in practice["attempts"]]}


def _practice_4(practice: Document) -> Document:
    from .misfiled_throws import throws_refiled

    return throws_refiled(practice)


def _event_2(event: Document) -> Document:
    from .unstamped_events import with_stamps_and_rounds

    return with_stamps_and_rounds(event)


def _review_2(review: Document) -> Document:
    """Version 1 was in chances of winning, and any move that cost under 0.2% was a tie.

    It had no reasons and no accuracy. Those come when the game is judged afresh, which its older
    engine calls for.
    """

    def extended(verdict: list[Any]) -> list[Any]:
        cost = verdict[1] - verdict[2]
        return [*verdict, cost < 0.002, cost, "GENERAL", "", 0, 0, 0]

    verdicts = {key: extended(one) for key, one in review["verdicts"].items()}
    summary: Document = {"accuracy": None, "by_kind": [None] * 3, "by_theme": {}}
    summary["waiting"] = len(verdicts)
    return review | {"verdicts": verdicts, "summary": summary}


def _review_3(review: Document) -> Document:
    """Version 2 stored a theme and a sentence. The theme stays, as a reason with no facts.

    It also stored the chance of winning that a move gave up, which nothing reads.
    """

    def reworded(verdict: list[Any]) -> list[Any]:
        *figures, _wins_lost, theme, _sentence, size, lost, edge = verdict
        return [*figures, [[theme], "six-card", 0, "", "", "", "", *[None] * 4], size, lost, edge]

    return review | {"verdicts": {key: reworded(one) for key, one in review["verdicts"].items()}}


# A stored document's kind is its key, up to a colon.
MIGRATIONS: dict[str, list[Callable[[Document], Document]]] = {
    "settings": [_settings_2, _settings_3],
    "board": [],
    "game": [_game_2, _game_3, _game_4],
    "practice": [_practice_2, _practice_3, _practice_4],
    "solo": [_solo_2, _solo_3, _solo_4],
    "playing": [],
    "friends": [],
    "expert": [],
    "review": [_review_2, _review_3],
    "backup": [_backup_2],
    "lesson": [],
    "event": [_event_2],
    "evening": [],
    "rescue": [],
    "exported": [],
}


class NewerError(NotationError):
    """Data that a later release wrote."""

    def __init__(
        self, message: str = "It comes from a newer version of Muggins. Update, then try again."
    ) -> None:
        super().__init__(message)


def latest(kind: str) -> int:
    return FIRST + len(MIGRATIONS[kind])


def migrated(kind: str, version: int, document: Document) -> Document:
    if version > latest(kind):
        raise NewerError
    if version < FIRST:
        raise NotationError(f"It is not Muggins data: versions start at {FIRST}.")
    for migrate in MIGRATIONS[kind][version - FIRST :]:
        try:
            document = migrate(document)
        except MugginsError:
            raise
        except (LookupError, TypeError, AttributeError, ValueError):
            raise NotationError(f"It is not a whole {kind} of version {version}.") from None
    return document
