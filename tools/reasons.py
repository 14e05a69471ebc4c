"""Measures how often the coach finds a specific reason, and prints samples of what it says.

python -m tools.reasons [--positions 500] [--sample 60] [--answers FILE]
"""

import argparse
import pickle
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from muggins.coach.reasons import reason, runner_up
from muggins.coach.themes import Theme
from muggins.engine.advice import Advice, advise
from muggins.notation.play import plain_words
from muggins.referee.cards import PACK, Card, faces
from muggins.referee.deal import Deal, Phase
from muggins.referee.moves import Lay, Throw
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import STANDARD
from muggins.table.levels import choose
from muggins.work import finish

MOST_BEHIND = 35  # holes between the two pegs
VAGUE = (Theme.GENERAL, Theme.CLOSE)
RIVALS = ("second best", "Beginner")


def _choices(rng: random.Random) -> Iterator[PlayerView]:
    """Each choice in one deal between Club players, from anywhere on the board."""
    ahead = rng.randrange(STANDARD.game_hole)
    scores = rng.sample([ahead, max(0, ahead - rng.randrange(MOST_BEHIND))], 2)
    deal = Deal.dealt(rng.sample(PACK, STANDARD.form.cards_used), scores=tuple(scores))
    while deal.to_act is not None and deal.phase is not Phase.SHOW:
        view = deal.seen_by(deal.to_act)
        if deal.phase is Phase.CUT or not view.has_choice:
            deal = deal.after(deal.legal_moves()[0])
            continue
        yield view
        cards = finish(choose(view, "club"))
        deal = deal.after(Throw(cards) if view.is_throwing else Lay(cards[0]))


def position(number: int, is_throw: bool) -> PlayerView:
    """Each is from a deal of its own. Those with an odd number have a score."""
    rng, views = random.Random(f"reasons {number} {is_throw}"), list[PlayerView]()
    while not views:
        views = [view for view in _choices(rng) if view.is_throwing == is_throw]
    view = rng.choice(views)
    return view if number % 2 else replace(view, scores=())


def answers(positions: int) -> list[Advice]:
    views = (position(at, is_throw) for at in range(positions) for is_throw in (True, False))
    return [finish(advise(view)) for view in views]


def gaps(found: list[Advice]) -> Iterator[tuple[Advice, str, tuple[Card, ...]]]:
    """Each rival move that is not a tie with the best."""
    for advice in found:
        moves = runner_up(advice).cards, finish(choose(advice.view, "beginner"))
        for rival, cards in zip(RIVALS, moves, strict=True):
            if not advice.is_right(cards):
                yield advice, rival, cards


def report(found: list[Advice]) -> None:
    groups: dict[tuple[str, str, str], Counter[Theme]] = {}
    for advice, rival, cards in gaps(found):
        kind = "throws" if advice.view.is_throwing else "cards"
        group = kind, "with a score" if advice.view.scores else "no score", rival
        groups.setdefault(group, Counter())[reason(advice, cards).theme] += 1
    for group, themes in sorted(groups.items()):
        specific = 1 - sum(themes[theme] for theme in VAGUE) / themes.total()
        print(f"{', '.join(group)}: {specific:.0%} of {themes.total()} gaps get a specific reason")
    for kind in ("throws", "cards"):
        themes = sum((some for group, some in groups.items() if kind in group), Counter[Theme]())
        print(f"\nOf {themes.total()} gaps between {kind}:")
        for theme, times in themes.most_common():
            print(f"{times / themes.total():6.1%}  {theme.value}")


def _described(view: PlayerView) -> str:
    parts = ["Dealer" if view.dealer else "Pone", f"holding {faces(sorted(view.held))}"]
    if view.scores:
        parts.append("you {}, they {}".format(*view.scores))
    if view.cut:
        played = " ".join(plain_words(view.play)) or "nothing"
        parts += [f"threw {faces(view.thrown)}", f"cut {view.cut.face}"]
        parts += [f"played {played}", f"count {view.play.count}"]
    return ", ".join(parts)


def sample(found: list[Advice], size: int) -> None:
    """A second-best move is shown as in a hint, and the Beginner's as after a mistake."""
    chosen = random.Random("sample").sample(list(gaps(found)), size)
    for at, (advice, rival, cards) in enumerate(chosen, 1):
        is_hint, verb = rival == RIVALS[0], "throw" if advice.view.is_throwing else "lay"
        theme, text = reason(advice, () if is_hint else cards)
        other = f"{'Next best' if is_hint else 'The player chose'}: {faces(cards)}"
        print(f"{at}. {_described(advice.view)}.")
        print(f"   Best: {verb} {faces(advice.best.cards)}. {other}. [{theme.value}]\n   {text}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the coach's reasons.")
    parser.add_argument("--positions", type=int, default=500, help="throws, and as many cards")
    parser.add_argument("--sample", type=int, help="print this many reasons, and no figures")
    parser.add_argument("--answers", type=Path, help="keep the engine's answers here between runs")
    args = parser.parse_args()
    if args.answers and args.answers.exists():
        found = pickle.loads(args.answers.read_bytes())
    else:
        found = answers(args.positions)
        if args.answers:
            args.answers.write_bytes(pickle.dumps(found))
    if args.sample:
        sample(found, args.sample)
    else:
        report(found)


if __name__ == "__main__":
    main()
