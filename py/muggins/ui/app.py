"""The running app: which screen is open, each screen's model, and the effects that they ask for."""

from collections.abc import Callable
from importlib import import_module
from random import Random
from typing import Any, Protocol

from ..records import settings as saved_settings
from ..records.documents import Write
from ..records.settings import DEFAULT, Settings
from ..records.store import Shelf, Store
from ..referee.errors import MugginsError, NotationError, quoted
from . import frame, links
from .jobs import Jobs
from .links import Params
from .nodes import Node
from .screen import Context, Download, Effect, Fresh, Go, Screen, Share, Step, Tell, Top


class Host(Protocol):
    """What the app needs from a browser."""

    def set_link(self, fragment: str, fresh: bool) -> None: ...
    def perform(self, effect: Share | Download | Top) -> None: ...


def _screen(name: str) -> Screen[Any]:
    screen: Screen[Any] = import_module(f"{__package__}.screens.{name}").SCREEN
    return screen


class App:
    def __init__(self, host: Host, shelf: Shelf, rng: Random, clock: Callable[[], float]) -> None:
        self.host, self.rng, self.clock = host, rng, clock
        self.store = Store(shelf)
        self.jobs = Jobs()
        self.name = frame.HOME
        self.message = ""
        self._bad_link = ""
        self._models: dict[str, Any] = {}
        self._links: dict[str, str] = {}  # the last link of each screen
        self._linked: dict[str, Params] = {}  # that link's terms, if they are not the saved ones

    @property
    def saved(self) -> Settings:
        return self.store.get(saved_settings.KEY, saved_settings.decode) or DEFAULT

    def _context(self, terms: Params | None = None) -> Context:
        linked = self._linked.get(self.name) if terms is None else terms
        settings = self.saved.changed(linked) if linked else self.saved
        return Context(settings, self.store, self.jobs, self.clock(), self.rng)

    @property
    def keeps_awake(self) -> bool:
        return any(_screen(name).keeps_awake(self._context()) for name in self._models)

    def open(self, fragment: str) -> None:
        """Follow a link. This never writes to the store."""
        self.message = self._bad_link = ""
        try:
            name, params = links.parse(fragment)
            if name and name not in frame.TITLES:
                raise NotationError(f"There is no screen called {quoted(name)}.")
            self.name = name or frame.HOME
            if fragment == self._links.get(self.name):  # back to a screen as it was left
                self._set_link(fresh=False)
                return
            screen, saved = _screen(self.name), self.saved
            terms = links.read_terms(params) if params and screen.calculates else {}
            terms = terms if saved.changed(terms) != saved else {}
            self._models[self.name] = screen.start(params, self._context(terms))
            self._linked[self.name] = terms
            self._links[self.name] = fragment or f"#{self.name}"
        except MugginsError as error:
            self._bad_link = str(error)

    def act(self, action: str, value: str = "") -> None:
        """Take a tap, or the new text of a field."""
        self.message = ""
        effects: tuple[Effect, ...] = ()
        try:
            if action.startswith("set:"):
                self._change(action.removeprefix("set:"), value)
            elif action == "my-rules":
                self._linked.pop(self.name, None)
            elif action == "rescue":
                effects = (frame.rescue(self.store),)
            elif action not in ("dismiss", "share") and not self._bad_link:
                model = self._models[self.name]
                step = _screen(self.name).update(model, action, value, self._context())
                step = step if isinstance(step, Step) else Step(step)
                self._models[self.name], effects = step.model, step.effects
        except MugginsError as error:
            self.message = str(error)
        for save in (effect for effect in effects if isinstance(effect, Write)):
            self.store.put(*save)
        if any(isinstance(effect, Go) for effect in effects):  # done here, and with a link's rules
            self._linked.pop(self.name, None)
        if not self._bad_link:
            self._set_link(fresh=any(isinstance(effect, Fresh) for effect in effects))
        if action == "share":
            effects = (Share(self._links.get(self.name, "")),)
        for effect in effects:
            if isinstance(effect, Go):
                self.host.set_link(effect.fragment, fresh=True)
                self.open(effect.fragment)
            elif isinstance(effect, Tell):
                self.message = effect.text
            elif isinstance(effect, Share | Download | Top):
                self.host.perform(effect)

    def recover(self, message: str) -> None:
        """After a fault of ours: keep the screen if it can still be drawn, or else let it go."""
        self.message = message
        try:
            self.view()
        except Exception:
            self._links.pop(self.name, None)
            self.message, self._bad_link = "", message

    def _change(self, name: str, text: str) -> None:
        changed = self.saved.changed({name: text})
        self.store.put(saved_settings.KEY, saved_settings.encode(changed))
        for linked in self._linked.values():
            linked.pop(name, None)
            if name == "game":
                linked.pop("target", None)
            if changed.changed(linked) == changed:
                linked.clear()

    def _set_link(self, fresh: bool) -> None:
        screen, context = _screen(self.name), self._context()
        params = screen.params(self._models[self.name], context)
        if screen.calculates and (any(params.values()) or self._linked.get(self.name)):
            params |= links.terms(context.settings)
        self._links[self.name] = links.write(self.name, params)
        self.host.set_link(self._links[self.name], fresh)

    def view(self) -> Node:
        context = self._context()
        if self._bad_link:
            body, rules = frame.bad_link(self._bad_link), None
        else:
            screen = _screen(self.name)
            body = screen.view(self._models[self.name], context)
            linked = bool(self._linked.get(self.name))
            rules = frame.rules_in_force(context.settings, linked) if screen.calculates else None
        self.jobs.sweep()
        return frame.page(self.name, self._links, context, rules, body, self.message)
