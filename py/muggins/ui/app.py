"""The running app: which screen is open, each screen's model, and the effects that they ask for."""

from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from random import Random
from typing import Any, Protocol

from muggins.records.kinds import saved_settings
from muggins.records.kinds.settings import Settings
from muggins.records.storage.documents import Write
from muggins.records.storage.index import save_indexes, take_awaited
from muggins.records.storage.store import Storage, Store
from muggins.referee.errors import MugginsError

from . import british, frame
from .routes import codec
from .routes.codec import Route
from .routes.places import ADDRESSES, Link, Place, first_link
from .routes.terms import Calculation
from .routes.trail import Trail
from .runtime.jobs import Report, Run, Scheduler, job
from .runtime.messages import ChangeSetting, Explain, FrameKey, Typed
from .runtime.nodes import Node
from .runtime.screen import (
    Context,
    Copy,
    Download,
    Effect,
    FollowLink,
    Fresh,
    Navigate,
    Pause,
    Print,
    Screen,
    Send,
    Share,
    Step,
    Tell,
    Top,
)
from .runtime.visit import Visit
from .typed_names import TypedNames

_PASSING_SECONDS = 3


class Host(Protocol):
    """What the app needs from a browser."""

    def set_link(self, fragment: str, fresh: bool) -> None: ...
    def perform(self, effect: Send | Copy | Download | Top | Print) -> None: ...
    def log(self, fault: Exception) -> None: ...


@cache
def screen_at(place: Place) -> Screen[Any, Any, Any]:
    """Returns a place's screen, which is imported only when it is first opened."""
    name = ADDRESSES[place].screen
    screen: Screen[Any, Any, Any] = import_module(f"{__package__}.screens.{name}").SCREEN
    return screen


class App:
    def __init__(
        self,
        host: Host,
        storage: Storage,
        rng: Random,
        clock: Callable[[], float],
        session: Storage,
        language: str = "",
    ) -> None:
        self.host, self.rng, self.clock = host, rng, clock
        self.language = language  # the browser's
        self.store = Store(storage)
        self.scheduler = Scheduler[Place | None](host.log)  # None is for the app's own job
        self.trail = Trail(session)
        self.place = Place.HAND
        self.notice = ""
        self._passing: tuple[str, float] | None = None  # a notice, and when it goes
        self._bad_link = ""  # why the screen cannot be drawn: its link, or a fault of ours
        self._visits: dict[Place, Visit] = {}
        self._names = TypedNames()

    @property
    def saved(self) -> Settings:
        return saved_settings.in_force(self.store)

    def _context(self, visit: Visit | None) -> Context:
        terms, can_undo = (visit.terms, bool(visit.steps)) if visit else (None, False)
        settings = terms.over(self.saved) if terms else self.saved
        is_linked = bool(terms) and settings != self.saved
        return Context(settings, self.store, self.clock(), self.rng, is_linked, can_undo)

    @property
    def keeps_awake(self) -> bool:
        context = self._context(None)
        return any(screen_at(place).keeps_awake(context) for place in self._visits)

    def open(self, fragment: str) -> None:
        """Follow a link. Nothing in it is written to the store."""
        self.notice = self._bad_link = ""
        self.trail.save(self.place)
        if left := self._visits.get(self.place):
            self.trail.save_own(self.place, "" if left.terms else left.link)
        fragment = self.trail.destination(self.place, fragment)
        try:
            opened = Link.of(fragment)
            self.place = place = opened.place
            if place in self._visits and fragment == self._visits[place].link:
                self._return_to(place)
                self._set_link(place, fresh=False)  # back to a screen as it was left
            else:
                link = fragment or first_link(place)
                is_own = link != first_link(place) and self.trail.is_own(place, link)
                self._start(opened, link, is_own)
                self.trail.mark(place, self._visits[place].link)
                if screen_at(place).pins_link or (is_own and screen_at(place).calculates):
                    self._set_link(place, fresh=False)
            self._follow_up(place)
        except MugginsError as error:
            self._bad_link = str(error)

    def _return_to(self, place: Place) -> None:
        visit = self._visits[place]
        visit.model = screen_at(place).on_return(visit.model)

    def _start(self, opened: Link, link: str, is_own: bool) -> None:
        place, screen, saved = opened.place, screen_at(opened.place), self.saved
        route = codec.read(screen.route_type, opened.params)
        visit = Visit(None, link, None)
        is_question = opened.params and link != first_link(place)
        if isinstance(route, Calculation) and is_question and not is_own:
            terms = route.terms(saved)
            visit.terms = None if terms.over(saved) == saved else terms
        visit.model = screen.start(route, self._context(visit))
        self._visits[place] = visit
        self.scheduler.cancel(place)

    def send(self, message: object) -> None:
        """Take the message of a tap, of typing, or of a chosen file."""
        self.notice, typed = "", isinstance(message, Typed)
        message = message.message if isinstance(message, Typed) else message
        try:
            if isinstance(message, ChangeSetting):
                self._change(message)
            elif isinstance(message, Explain):
                self.notice = message.meaning
            elif isinstance(message, FrameKey):
                self._press(message)
            elif not self._bad_link:
                if typed:  # a text box has an undo of its own, and ours would skip the typing
                    self._visits[self.place].steps.clear()
                self._update(self.place, message, is_step=not typed)
        except MugginsError as error:
            self.notice = str(error)

    def tell(self, notice: str, is_passing: bool = False) -> None:
        """Show a notice. A passing one, which only confirms something, goes by itself."""
        self.notice = notice
        self._passing = (notice, self.clock() + _PASSING_SECONDS) if is_passing else None

    @property
    def next_wake(self) -> float | None:
        times = [self.scheduler.next_wake, self._passing[1] if self._passing else None]
        return min(filter(None, times), default=None)

    def tick(self) -> None:
        """Work for a slice, and deliver what has come of it, even to a screen that is not open."""
        if self._passing and self._passing[1] <= self.clock():
            self.notice = "" if self.notice == self._passing[0] else self.notice
            self._passing = None
        for place, message in self.scheduler.tick(self.clock()):
            try:
                if place:
                    self._update(place, message)
            except MugginsError as error:
                self.notice = str(error)

    def refresh(self) -> None:
        """Catch up after the page was hidden, or another tab has written to the store."""
        self.store.revision += 1
        if not self._bad_link:
            self._return_to(self.place)
            self._follow_up(self.place)

    def recover(self, notice: str) -> None:
        """After a fault of ours: keep the screen if it can still be drawn, or else let it go."""
        self.notice = notice
        try:
            self.view()
        except Exception:
            self._visits.pop(self.place, None)
            self.scheduler.cancel(self.place)
            self.notice, self._bad_link = "", notice

    def _press(self, key: FrameKey) -> None:
        visit = self._visits.get(self.place)
        match key:
            case FrameKey.SHARE:
                self._catch_up()
                self.host.perform((self._shared(visit) if visit else Share(None)).sealed)
            case FrameKey.RESCUE:
                self.host.perform(frame.rescue(self.store))
            case FrameKey.USE_MY_RULES if visit:
                visit.remember()
                visit.terms = None
                self._catch_up()
            case FrameKey.UNDO if visit and visit.steps:
                self._undo(visit)
                self._catch_up()
            case FrameKey.UNDO:
                self._update(self.place, screen_at(self.place).last_undo)
            case FrameKey.DISMISS | FrameKey.USE_MY_RULES:
                pass  # any message clears the notice

    def _shared(self, visit: Visit) -> Share:
        own = screen_at(self.place).shared(visit.model, self._context(visit))
        return own or Share(self._route(self.place))

    def _undo(self, visit: Visit) -> None:
        screen, context = screen_at(self.place), self._context(visit)
        before = visit.model
        visit.undo()
        if screen.is_emptied(before, visit.model, context):
            visit.terms = None

    def _change(self, change: ChangeSetting) -> None:
        """Change a setting. Under a link's rules, a rule changes for that calculation alone."""
        visit, texts = self._visits.get(self.place), {change.name: change.text}
        if visit and visit.terms and visit.terms.covers(change.name):
            changed = self._context(visit).settings.changed(texts)
            visit.terms = visit.terms.taken_from(changed)
        else:
            for write in saved_settings.saved(self.store, self.saved.changed(texts)):
                self.store.put(*write)
        self._catch_up()

    def _catch_up(self) -> None:
        if not self._bad_link:
            self._set_link(self.place, fresh=False)
            self._follow_up(self.place)

    def _update(self, place: Place, message: object, is_step: bool = False) -> None:
        screen, visit = screen_at(place), self._visits[place]
        if not isinstance(message, screen.messages):
            raise TypeError(f"The {place} screen has no message {message!r}.")
        context = self._context(visit)
        step = _as_step(screen.update(visit.model, message, context))

        def changes_link() -> bool:
            before: Route = screen.route_of(visit.model, context)
            after: Route = screen.route_of(step.model, context)
            return before != after

        if is_step and screen.last_undo and changes_link():
            visit.remember()
        # Rewriting a link is slow, and most reports only answer the question that is in it.
        is_an_answer = isinstance(message, Report) and not (step.effects or changes_link())
        is_emptied = screen.is_emptied(visit.model, step.model, context)
        visit.model = step.model
        if is_emptied or any(isinstance(effect, Navigate | Fresh) for effect in step.effects):
            visit.terms = None  # that calculation is over
        if not is_an_answer:
            self._set_link(place, fresh=any(isinstance(effect, Fresh) for effect in step.effects))
        self._perform(place, step.effects)
        self._follow_up(place)

    def _follow_up(self, place: Place) -> None:
        visit = self._visits[place]
        step = _as_step(screen_at(place).follow_up(visit.model, self._context(visit)))
        visit.model = step.model
        self._perform(place, step.effects)

    def _perform(self, place: Place, effects: tuple[Effect, ...]) -> None:
        for effect in effects:
            match effect:
                case Write():
                    self.store.put(*effect)
                case Navigate(route):
                    self._follow(route.link)
                case FollowLink(fragment):
                    self._follow(fragment)
                case Tell(text):
                    self.notice = text
                case Run(job, at_once):
                    if report := self.scheduler.start(place, job, at_once):
                        self._update(place, report)
                case Pause(seconds, message):
                    self.scheduler.pause(place, self.clock() + seconds, message)
                case Share():
                    self.host.perform(effect.sealed)
                case Copy() | Download() | Top() | Print():
                    self.host.perform(effect)
                case Fresh():
                    pass  # the link has been set already

    def _follow(self, fragment: str) -> None:
        self.host.set_link(fragment, fresh=True)
        self.open(fragment)

    def _route(self, place: Place) -> Route:
        """Returns a screen's route, with the rules that answer any question in it."""
        visit = self._visits[place]
        context = self._context(visit)
        route: Route = screen_at(place).route_of(visit.model, context)
        if isinstance(route, Calculation) and (visit.terms or not route.is_bare):
            return route.answered_by(context.settings, own=self.saved)
        return route

    def _set_link(self, place: Place, fresh: bool) -> None:
        visit = self._visits[place]
        visit.link = self._route(place).link_that_fits
        if place == self.place and not self._bad_link:
            self.trail.mark(place, visit.link)
            self.host.set_link(visit.link, fresh)

    def view(self) -> Node:
        visit = self._visits.get(self.place)
        context = self._context(visit)
        trail: Trail | None = self.trail
        if self._bad_link:
            body, rules = frame.bad_link(self._bad_link), ""
        else:
            screen = screen_at(self.place)
            body = screen.view(self._visits[self.place].model, context)
            rules = frame.rules_in_force(context) if screen.calculates else ""
            trail = None if screen.fills_window else trail
        words = context.settings.words
        is_british = self.language == british.LANGUAGE if words == "auto" else words == "british"
        page = frame.page(self.place, trail, context, rules, body, self.notice, is_british)
        if not is_british:
            return page
        names = self._names.among(visit and visit.model, self.store.in_memory)
        return british.in_british(page, names)

    def tend_indexes(self) -> None:
        """Save the indexes, and start reading one that a view lacked. Call it after drawing."""
        save_indexes(self.store)
        if not self.scheduler.busy and (index := take_awaited(self.store)):
            # Equal jobs share an answer, and a new function makes this one differ from the last.
            reading = partial(index.read, self.store)
            self.scheduler.start(None, job(reading), at_once=False)


def _as_step(returned: object) -> Step[Any]:
    return returned if isinstance(returned, Step) else Step(returned)
