"""The ways into the drills from other screens."""

from muggins.coach.drills.questions import about
from muggins.coach.themes import Theme
from muggins.referee.player_view import PlayerView
from muggins.ui.routes import links


def drill_for(theme: Theme) -> str:
    """The player's own mistakes of this theme, and then more positions like them."""
    return links.write("train", {"theme": theme.name.lower()})


def position_link(view: PlayerView, scoring: str | None) -> str:
    """One throw or card as a question, at its own score, target and game points."""
    question = about(view, scoring)
    asked = {"drill": question.drill, "cards": question.cards, "crib": "on" * question.crib}
    return links.write("train", asked)
