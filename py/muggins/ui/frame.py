"""What surrounds every screen: the header, the tabs, and notices."""

from muggins.records.kinds import saved_settings
from muggins.records.kinds.settings import DEFAULT, Settings
from muggins.records.migrations.versions import NewerError
from muggins.records.storage import documents
from muggins.records.storage.store import PREFIX, Store
from muggins.referee.game_points import counts_skunks
from muggins.referee.words import capital

from .routes.places import ADDRESSES, SIDES, Place, Tab
from .routes.to.hand import HandRoute
from .routes.to.past_games import PastGamesRoute
from .routes.trail import Trail
from .runtime.messages import FrameKey
from .runtime.nodes import Child, Node, h
from .runtime.screen import Context, Download
from .widgets.controls import button, icon, link
from .widgets.keeping import keeping_advice
from .widgets.result import problem

# No other screen starts the browser's audio.
_AUDIBLE = (Place.BOARD, Place.PLAY_MUGGINS, Place.TABLE)
# A player rests at these places between games or lessons, and so has time for a warning.
_RESTFUL = (
    *(Place.CLUB, Place.SCORE_CARD),
    *(Place.PLAY_MUGGINS, Place.DAILY, Place.FRIEND),
    *(Place.DRILLS, Place.LESSONS, Place.PROGRESS),
)
_SCROLLING = {"stack", "columns"}  # a body with any other layout fills the window exactly


def page(
    place: Place,
    trail: Trail | None,
    context: Context,
    rules: str,
    body: Node,
    message: str,
    is_british: bool,
) -> Node:
    """Return the whole page. With no trail it has no header or tabs, and the body fills it."""
    settings = context.settings
    has_room = place in _RESTFUL and _SCROLLING & set(str(body.attrs.get("class")).split())
    notices = _storage_notices(context.store, keeping_advice(context.store) if has_room else None)
    return h(
        f"div#app.{settings.theme}.{'four-colour' if settings.four_colour else ''}"
        f".{'large-print' if settings.large_print else ''}.{'british' if is_british else ''}",
        _header(place, trail) if trail else h("header.unseen", h("h1", ADDRESSES[place].title)),
        h("main", h("p#rules", rules) if rules else None, notices, body),
        _tabs(place, trail) if trail else None,
        h(
            "div#message",
            h("p.toast", h("span", message), button("OK", FrameKey.DISMISS)) if message else None,
            role="status",
        ),
        data_sound=settings.sound and place in _AUDIBLE,
        data_speech=settings.speech,
    )


def _header(place: Place, trail: Trail) -> Node:
    def to(other: Place, *label: Child) -> Node:
        current = "page" if other is place else None
        return h("a", label, href=trail.to_place(other), aria_current=current)

    address = ADDRESSES[place]
    sides = SIDES[address.tab] if address.tab else {}
    switch = None
    if place in sides and len(sides) > 1:
        ways = [to(side, label) for side, label in sides.items()]
        switch = h("div#sides", ways, role="group", aria_label="Which part of the deal")
    return h(
        "header",
        icon("pegs"),
        h("h1", h("span.brand", "Muggins"), h("span.unseen", f": {address.title}")),
        switch,
        button([icon("share"), h("span.unseen", "Share")], FrameKey.SHARE, look="bare"),
        [
            to(other, icon(other), h("span.unseen", ADDRESSES[other].title))
            for other in (Place.HELP, Place.SETTINGS)
        ],
    )


def _tabs(place: Place, trail: Trail) -> Node:
    return h("nav#tabs", [_tab(tab, place, trail) for tab in Tab], aria_label="Screens")


def _tab(tab: Tab, place: Place, trail: Trail) -> Node:
    current = "page" if tab is ADDRESSES[place].tab else None
    label = [icon(tab.name.lower()), tab.value]
    return h("a", label, href=trail.to_tab(tab), aria_current=current, data_tab=tab.value)


def unusual_rules(settings: Settings) -> list[str]:
    rules = settings.rules
    said = [words.banner for name, words in rules.unusual().items() if not rules.is_overruled(name)]
    return said if settings.mode == DEFAULT.mode else [*said, f"{settings.mode} mode"]


def rules_in_force(context: Context) -> str:
    """Return the words for any unusual rules, which are empty under the standard ones."""
    unusual, scoring = unusual_rules(context.settings), context.settings.scoring
    if scoring != saved_settings.in_force(context.store).scoring:
        unusual.append(f"game points {scoring}" if counts_skunks(scoring) else "playing to win")
    said = " · ".join(unusual)
    return f"This link's rules: {said or 'standard'}" if context.linked else capital(said)


def _storage_notices(store: Store, keeping: Node | None) -> Node:
    unsaved = "This is not being saved: the browser's storage is or was full or blocked."
    newer = any(isinstance(error, NewerError) for _, error in store.unreadable.values())
    cause = "comes from a newer version of Muggins" if newer else "is damaged"
    kept = f"Some saved data {cause}. It has been kept untouched."
    return h(
        "div#storage",
        h("p.banner.warning", h("span", unsaved), link("Back up", PastGamesRoute(backup=True)))
        if store.unsaved
        else keeping,
        h("p.banner.warning", h("span", kept), button("Download it", FrameKey.RESCUE))
        if store.unreadable
        else None,
        role="status",
    )


def rescue(store: Store) -> Download:
    texts = {PREFIX + key: text for key, (text, _) in store.unreadable.items()}
    return Download("muggins-unreadable.json", documents.dump("rescue", {"unreadable": texts}))


def bad_link(message: str) -> Node:
    return h("div#bad-link.stack", problem(message), h("p", link("Count a hand", HandRoute())))
