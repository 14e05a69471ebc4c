"""The settings that change an answer, and so travel in the link of a calculation."""

from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple, Self

from muggins.records.kinds.settings import DEFAULT, Settings
from muggins.referee.audit import MODES
from muggins.referee.game_points import GAME_POINTS, TO_WIN
from muggins.referee.rules import HOUSE_RULES, STANDARD, Rules

from .codec import Route
from .formats import Group, Param, one_of
from .links import Params


def _read_rules(params: Params) -> Rules:
    return DEFAULT.changed({name: params[name] for name in HOUSE_RULES if name in params}).rules


def _write_rules(rules: Rules) -> Params:
    texts = {name: Settings(rules).text(name) for name in HOUSE_RULES}
    return {name: text for name, text in texts.items() if text != DEFAULT.text(name)}


class Terms(NamedTuple):
    """The settings that a link brings in place of the player's own."""

    rules: Rules
    mode: str
    scoring: str = ""  # only a link for advice brings the game points

    def over(self, own: Settings) -> Settings:
        return replace(own, rules=self.rules, mode=self.mode, scoring=self.scoring or own.scoring)

    def covers(self, setting: str) -> bool:
        return setting in (*HOUSE_RULES, "mode") or (setting == "scoring" and bool(self.scoring))

    def taken_from(self, settings: Settings) -> "Terms":
        return Terms(settings.rules, settings.mode, self.scoring and settings.scoring)


@dataclass(frozen=True, kw_only=True)
class Calculation(Route):
    """A route that holds a question, and the rules that answer it."""

    rules: Annotated[Rules, Group(_read_rules, _write_rules)] = STANDARD
    mode: Annotated[str, one_of(MODES), Param(what="The audit mode")] = DEFAULT.mode

    def under(self, settings: Settings) -> Self:
        """Returns the same question, to be answered by these rules and in this mode."""
        if (settings.rules, settings.mode) == (self.rules, self.mode):
            return self  # this is the usual case, and a copy at every tap is slow
        return replace(self, rules=settings.rules, mode=settings.mode)

    def answered_by(self, settings: Settings, own: Settings) -> Self:
        """Returns the route for the address bar of a player whose saved settings are `own`."""
        return self.under(settings)

    def terms(self, own: Settings) -> Terms:
        """Returns what it brings to a player who has these settings."""
        return Terms(self.rules, self.mode)


@dataclass(frozen=True, kw_only=True)
class AdviceQuestion(Calculation):
    """A calculation whose answer also depends on the score and the game points."""

    score: str = ""  # as it was typed, such as 64-61
    scoring: Annotated[str, one_of(GAME_POINTS), Param(what="The scoring")] = ""

    def _implied_scoring(self, own: str) -> str:
        """A link with a score and no scoring plays to win. With neither, the player's own hold."""
        return TO_WIN if self.score else own

    def played_for(self, scoring: str, own: str = "") -> Self:
        """Returns the same question for these game points, stated unless they are implied."""
        is_implied = self._implied_scoring(own or scoring) == scoring
        stated = "" if is_implied else scoring
        return self if stated == self.scoring else replace(self, scoring=stated)

    def advised_under(self, settings: Settings) -> Self:
        """Returns the same question, to be answered by these rules and these game points."""
        return self.under(settings).played_for(settings.scoring)

    def answered_by(self, settings: Settings, own: Settings) -> Self:
        return self.under(settings).played_for(settings.scoring, own.scoring)

    def terms(self, own: Settings) -> Terms:
        return Terms(self.rules, self.mode, self.scoring or self._implied_scoring(own.scoring))
