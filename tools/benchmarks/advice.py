"""How long advice takes in the page, on positions from seeded deals."""

import random
from collections import defaultdict
from statistics import median

from muggins.analysis.sight import Sight
from muggins.analysis.winning import Score
from muggins.referee.cards import Card
from muggins.site import build
from muggins.ui.links import compact, write
from tools.arena.players import one_ply, throw_for_points
from tools.arena.table import Player, Table, deal_from
from tools.benchmarks import browser
from tools.pages import Pages

DEALS = 25


def _pegging_link(sight: Sight) -> str:
    words = []
    for at, card in enumerate(sight.play.cards, 1):
        words += [str(card), *("go" for go in sight.play.gos if go.after == at)]
    known = {"hand": compact(sight.held), "thrown": compact(sight.thrown), "cut": str(sight.cut)}
    dealer = "me" if sight.dealer else "them"
    return write("pegging", known | {"played": "-".join(words), "dealer": dealer})


def links() -> dict[str, list[str]]:
    rng, found = random.Random(1), defaultdict[str, list[str]](list)

    def ask(kind: str, link: str) -> None:
        found[kind].append(link)
        mine = rng.randrange(121)
        theirs = min(120, max(0, mine + rng.randint(-15, 15)))
        found[f"{kind}, with a score"].append(f"{link}&score={mine}-{theirs}")

    def lay(sight: Sight, score: Score) -> Card:
        ask("pegging", _pegging_link(sight))
        return one_ply(sight, score)

    for number in range(DEALS):
        deal, role = deal_from(rng), ("pone", "dealer")[number % 2]
        ask("discard", write("discard", {"hand": compact(deal.hands[0]), "role": role}))
        list(Table(deal, [Player(throw_for_points, lay)] * 2).pegging())
    return found


def main() -> None:
    with Pages(build.finish(build.gather())) as pages, browser.chromium() as chromium:
        page = browser.phone(chromium)
        page.goto(pages.url)
        browser.wait_until_offline_ready(page)
        for kind, questions in links().items():
            times = [browser.open_link(page, link) for link in questions]
            said = f"first {times[0]:5.0f}  median {median(times):5.0f}  worst {max(times):5.0f}"
            print(f"{kind:24}{said} ms, of {len(times)}")


if __name__ == "__main__":
    main()
