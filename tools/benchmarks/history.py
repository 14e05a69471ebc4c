"""Opening the board and pegging a point in the page, with 10 stored games and with 1,000."""

import random
from statistics import median

from muggins.board.log import Game
from muggins.records import documents, games
from muggins.records.store import PREFIX, kind_of
from muggins.referee.rules import STANDARD
from muggins.referee.score_sheet import Entry
from muggins.site import build
from tools.benchmarks import browser
from tools.pages import Pages


def stored(number: int) -> dict[str, str]:
    """Finished games, and a new one on the board."""
    rng, writes = random.Random(1), [games.made_current("0")]
    for at in range(number):
        game = Game(str(at), at, ("Ann", "Bob"), STANDARD)
        while at and game.winner is None:
            game = game.entered(Entry("score", rng.randrange(2), rng.choice([1, 2, 2, 4, 8])))
        writes.append(games.saved(game))
    return {
        PREFIX + key: documents.dump(kind_of(key), document or {}) for key, document, _ in writes
    }


def main() -> None:
    with Pages(build.finish(build.gather())) as pages, browser.chromium() as chromium:
        figures = []
        for number in (10, 1000):
            page = browser.phone(chromium)
            page.goto(pages.url + "#board")
            browser.wait_until_offline_ready(page)
            page.evaluate("texts => Object.assign(localStorage, texts) && 0", stored(number))
            opens = []
            for _ in range(7):
                page.reload()
                opens.append(browser.appears(page, "#play-keys"))
            pegs = [browser.tap(page, f".side-{n % 2} > .piece") for n in range(60)]
            figures.append((median(opens), median(pegs)))
            print(
                f"{number:5} games: opens in {median(opens):.0f} ms, pegs in {median(pegs):.1f} ms"
            )
            page.close()
    for what, few, many in zip(("opening", "pegging"), *figures, strict=True):
        print(f"{what} costs {many / few:.2f}× with 1,000 games")


if __name__ == "__main__":
    main()
