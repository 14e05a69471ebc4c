"""The game that is being reviewed, and where the player is in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from muggins.coach.drills.from_games import shown_cards
from muggins.coach.review.replay import ReplayStep, step_at
from muggins.coach.review.review import Decision, Review, review_from
from muggins.coach.review.verdicts import Verdict
from muggins.engine.advice import Advice
from muggins.game.game import Game
from muggins.notation.game.reader import parse_transcript
from muggins.notation.game.writer import write_transcript
from muggins.referee.moves import Declare
from muggins.referee.rules import STANDARD, Rules
from muggins.referee.show import Count, count_show
from muggins.referee.speaker import Speaker
from muggins.table.summary import TableSummary
from muggins.ui.routes.to.review import Page, ReviewRoute
from muggins.ui.runtime.jobs import Report

from .entry import TappedDeal


@dataclass(frozen=True)
class Judged:
    """A game, with as many of its verdicts as have come."""

    game: Game
    verdicts: Mapping[str, Verdict] = field(default_factory=dict)

    @cached_property
    def review(self) -> Review:
        return review_from(self.game, self.verdicts)


@dataclass(frozen=True)
class Model:
    typed: str = ""
    fault: str = ""  # in the typed text
    entry: TappedDeal = TappedDeal()  # noqa: RUF009 - frozen
    is_tapping: bool = False  # the player has asked for the keys, which a bad score holds back
    source: ReviewRoute | None = None  # the route to the game, with no place in it
    judged: Judged | None = None
    player: int = 0
    page: Page = Page.OVERVIEW
    opened: str = ""  # the key of the step that is shown
    is_turned_up: bool = False  # the other players' hands are shown
    is_trying: bool = False  # each mistake is a question first
    is_answered: bool = False
    tried: tuple[int, ...] = ()  # the places of the cards that were tapped
    advice: Advice | None = None  # for a move that is tried again
    finished: tuple[TableSummary, ...] = ()  # the latest games against Muggins
    report: Report[Any] | None = None

    @cached_property
    def step(self) -> ReplayStep | None:
        return step_at(self.judged.game, self.opened) if self.judged else None

    @property
    def decision(self) -> Decision | None:
        """Returns the open step's decision, once it has been judged."""
        if not (self.judged and self.step):
            return None
        decisions = self.judged.review.decisions
        return next((one for one in decisions if one.choice.key == self.step.key), None)

    @property
    def is_asking(self) -> bool:
        """Whether the open step is a question that has no answer yet."""
        choice = self.step and self.step.choice
        return bool(self.is_trying and not self.is_answered and choice and not choice.counted)


def true_count(step: ReplayStep) -> Count | None:
    """Returns the count of the hand or crib that this step declares, if its cards are known."""
    deal = step.before
    if not (isinstance(step.move, Declare) and deal.cut and (cards := shown_cards(deal))):
        return None
    _, is_crib = deal.show(deal.counted)
    return count_show(cards, deal.cut, is_crib, deal.rules)


def readers_player(game: Game) -> int:
    """Returns the player that a review opens on, who is "You" if anyone is."""
    names = enumerate(game.terms.names)
    return next((player for player, name in names if Speaker.named(name).is_you), 0)


def with_text(
    model: Model, text: str, rules: Rules = STANDARD, scoring: str | None = None
) -> Model:
    """Opens a written game. The rules and the scoring are for a text that gives none."""
    game = parse_transcript(text, rules)
    game = replace(game, terms=replace(game.terms, scoring=game.terms.scoring or scoring))
    player = readers_player(game)
    return replace(
        model,
        source=ReviewRoute(text=write_transcript(game)),
        judged=Judged(game),
        player=player,
        fault="",
    )
