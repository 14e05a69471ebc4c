"""Where the player left each place and each tab. It lasts as long as the browser's tab does."""

from contextlib import suppress

from muggins.records.storage.store import Storage

from .places import ADDRESSES, DOUBTS, SIDES, Place, Tab, first_link, home_of

# static/boot.js reads the tabs' links under these keys, before Python is up.
_TAB_KEY = "muggins-tab:{}"
_PLACE_KEY = "muggins-place:{}"
_OWN_KEY = "muggins-own:{}"


class Trail:
    def __init__(self, session: Storage) -> None:
        self._session = session
        sides = [place for places in SIDES.values() for place in places]
        self._places = {place: self._read(_PLACE_KEY.format(place), place) for place in sides}
        self._tabs = {tab: self._read(_TAB_KEY.format(tab.value), home_of(tab)) for tab in Tab}

    def _read(self, key: str, otherwise: Place) -> str:
        with suppress(OSError):
            if (link := self._session.read(key)) and link.startswith("#"):
                return link
        return first_link(otherwise)

    def to_place(self, place: Place) -> str:
        return self._places.get(place) or first_link(place)

    def to_tab(self, tab: Tab) -> str:
        return self._tabs[tab]

    def destination(self, leaving: Place, link: str) -> str:
        """Returns where a link leads. From a doubt, the board is as it was left, half entered."""
        is_back = leaving in DOUBTS and link == first_link(Place.BOARD)
        return self.to_place(Place.BOARD) if is_back else link

    def mark(self, place: Place, link: str) -> None:
        """Note a tab's link. It leads back to the last open side, never to a place further in."""
        if (tab := ADDRESSES[place].tab) and place in SIDES[tab]:
            self._places[place] = self._tabs[tab] = link

    def save(self, place: Place) -> None:
        """Store the link of a place that is being left, which a reload would no longer find."""
        if (tab := ADDRESSES[place].tab) and place in SIDES[tab]:
            with suppress(OSError):
                self._session.write(_PLACE_KEY.format(place), self._places[place])
                self._session.write(_TAB_KEY.format(tab.value), self._tabs[tab])

    def save_own(self, place: Place, link: str) -> None:
        """Notes the link that a place was left at under the player's own rules, or "" if none."""
        if place in DOUBTS:  # a doubt is settled by its game's rules
            return
        with suppress(OSError):
            self._session.write(_OWN_KEY.format(place), link)

    def is_own(self, place: Place, link: str) -> bool:
        """Returns whether the player left this link here, so that it follows their settings."""
        return link == self._read(_OWN_KEY.format(place), place)
