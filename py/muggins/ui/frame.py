"""What surrounds every screen: the header, the tabs, and notices."""

from ..records import documents
from ..records.settings import DEFAULT, Settings
from ..records.store import PREFIX, Store
from ..records.versions import NewerError
from ..referee.words import capital
from .messages import FrameKey
from .nodes import Node, h
from .screen import Context, Download
from .widgets.controls import button, icon, link
from .widgets.result import problem

HOME = "count"
TABS = {
    "count": "Count",
    "pegging": "Pegging",
    "discard": "Discard",
    "board": "Board",
    "train": "Train",
}
TITLES = TABS | {
    "game": "Play Muggins",
    "recount": "A doubt in the play",
    "review": "Review",
    "progress": "Progress",
    "games": "Past games",
    "help": "Help",
    "settings": "Settings",
}


def page(
    name: str, links: dict[str, str], context: Context, rules: str, body: Node, message: str
) -> Node:
    def to(screen: str, *label: Node | str) -> Node:
        current = "page" if screen == name else None
        return h("a", *label, href=links.get(screen, f"#{screen}"), aria_current=current)

    settings = context.settings
    return h(
        f"div#app.{settings.theme}.{'four-colour' if settings.four_colour else ''}",
        h(
            "header",
            icon("pegs"),
            h(
                "div.title",
                h("h1", "Muggins", h("span.unseen", f": {TITLES[name]}")),
                h("p#rules", rules) if rules else h("p", "Referee and coach"),
            ),
            h(
                "a#play",
                "Play",
                h("span.unseen", " Muggins"),
                href="#game",
                aria_current="page" if name == "game" else None,
            ),
            button([icon("share"), h("span.unseen", "Share")], FrameKey.SHARE, look="bare"),
            [to(s, icon(s), h("span.unseen", TITLES[s])) for s in ("help", "settings")],
        ),
        h("main", _storage_notices(context.store), body),
        h("nav", [to(tab, icon(tab), title) for tab, title in TABS.items()], aria_label="Screens"),
        h(
            "div#message",
            h("p.toast", h("span", message), button("OK", FrameKey.DISMISS)) if message else None,
            role="status",
        ),
    )


def unusual_rules(settings: Settings) -> list[str]:
    rules = settings.rules
    said = [words.banner for name, words in rules.unusual().items() if not rules.is_overruled(name)]
    return said if settings.mode == DEFAULT.mode else [*said, f"{settings.mode} mode"]


def rules_in_force(context: Context) -> str:
    """Nothing, under the standard rules."""
    said = " · ".join(unusual_rules(context.settings))
    return f"This link's rules: {said or 'standard'}" if context.linked else capital(said)


def _storage_notices(store: Store) -> Node:
    unsaved = "This is not being saved: the browser's storage is or was full or blocked."
    newer = any(isinstance(error, NewerError) for _, error in store.unreadable.values())
    cause = "comes from a newer version of Muggins" if newer else "is damaged"
    kept = f"Some saved data {cause}. It has been kept untouched."
    return h(
        "div#storage",
        h("p.banner.warning", h("span", unsaved), link("Back up", "#games"))
        if store.unsaved
        else None,
        h("p.banner.warning", h("span", kept), button("Download it", FrameKey.RESCUE))
        if store.unreadable
        else None,
        role="status",
    )


def rescue(store: Store) -> Download:
    texts = {PREFIX + key: text for key, (text, _) in store.unreadable.items()}
    return Download("muggins-unreadable.json", documents.dump("rescue", {"unreadable": texts}))


def bad_link(message: str) -> Node:
    return h("div#bad-link.stack", problem(message), h("p", link("Count a hand", f"#{HOME}")))
