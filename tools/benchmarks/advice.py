"""How long advice takes in the page, on positions from seeded deals."""

import random
from argparse import ArgumentParser
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from playwright.sync_api import Browser

from muggins.bots.table import deal_from, play_deal
from muggins.notation.play import write_play
from muggins.referee.cards import Card
from muggins.referee.player_view import PlayerView
from muggins.site import build
from muggins.ui.routes.formats import compact
from muggins.ui.routes.to.the_play import PlaySoFar, WhatToPlayRoute
from muggins.ui.routes.to.what_to_throw import WhatToThrowRoute
from tools.arena.players import for_points, one_ply
from tools.arena.table import Player
from tools.benchmarks import browser
from tools.pages import Pages, site_in

DEALS = 25


def _pegging_link(view: PlayerView) -> str:
    play = PlaySoFar(write_play(view.play, "-"))
    hand, thrown = compact(view.held), compact(view.thrown)
    return WhatToPlayRoute(hand, str(view.cut), play, is_dealer=view.dealer, thrown=thrown).link


def links() -> dict[str, list[str]]:
    rng, found = random.Random(1), defaultdict[str, list[str]](list)

    def ask(kind: str, link: str) -> None:
        found[kind].append(link)
        mine = rng.randrange(121)
        theirs = min(120, max(0, mine + rng.randint(-15, 15)))
        found[f"{kind}, with a score"].append(f"{link}&score={mine}-{theirs}")

    def lay(view: PlayerView) -> Card:
        ask("pegging", _pegging_link(view))
        return one_ply(view)

    for number in range(DEALS):
        deal = deal_from(rng)
        ask("discard", WhatToThrowRoute(compact(deal.held[0]), is_dealer=number % 2 == 1).link)
        play_deal(deal, [Player(for_points, lay)] * 2)
    return found


def _visit(chromium: Browser, urls: list[str], questions: list[str]) -> list[list[float]]:
    """By question and site. The sites take turns, so that a busy moment slows them alike."""
    pages = [browser.phone(chromium) for _ in urls]
    for page, url in zip(pages, urls, strict=True):
        page.goto(url)
        browser.wait_until_offline_ready(page)
    times = [[browser.open_link(page, link) for page in pages] for link in questions]
    for page in pages:
        page.close()
    return times


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, help="the folder of another release's built site")
    parser.add_argument("--visits", type=int, default=3, help="each question's median is taken")
    args, by_kind = parser.parse_args(), links()
    sites = [build.finish(build.gather()), *([site_in(args.against)] if args.against else [])]
    kinds = np.array([kind for kind, questions in by_kind.items() for _ in questions])
    questions = [link for some in by_kind.values() for link in some]
    with ExitStack() as stack:
        urls = [stack.enter_context(Pages(site)).url for site in sites]
        chromium = stack.enter_context(browser.chromium())
        times = np.median([_visit(chromium, urls, questions) for _ in range(args.visits)], axis=0)
    for kind in by_kind:
        for name, measure in (("median", np.median), ("worst", np.max)):
            ours, *others = measure(times[kinds == kind], axis=0)
            ratios = "".join(f", {ours / other:.2f} of the other's {other:.0f}" for other in others)
            print(f"{kind:24}{name:7}{ours:5.0f} ms{ratios}")


if __name__ == "__main__":
    main()
