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

from . import frame
from .routes import codec, links
from .routes.codec import Route
from .routes.places import ADDRESSES, DOUBTS, Link, Place, first_link
from .routes.terms import AdviceQuestion, Calculation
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
from .runtime.stop_gap import converted
from .runtime.visit import Visit
from .widgets.controls import href

_PASSING_SECONDS = 3


class Host(Protocol):
    """What the app needs from a browser."""

    def set_link(self, fragment: str, fresh: bool) -> None: ...
    def perform(self, effect: Send | Copy | Download | Top | Print) -> None: ...
    def log(self, fault: Exception) -> None: ...


@cache
def _screen(place: Place) -> Screen[Any, Any]:
    name = ADDRESSES[place].screen
    screen: Screen[Any, Any] = import_module(f"{__package__}.screens.{name}").SCREEN
    return converted(screen)


def _calculates(place: Place) -> bool:
    return issubclass(_screen(place).route_type or Route, Calculation)


def _route(place: Place, model: object, context: Context) -> Route:
    return _screen(place).route(model, context)  # type: ignore[misc]


class App:
    def __init__(
        self,
        host: Host,
        storage: Storage,
        rng: Random,
        clock: Callable[[], float],
        session: Storage,
    ) -> None:
        self.host, self.rng, self.clock = host, rng, clock
        self.store = Store(storage)
        self.scheduler = Scheduler[Place | None](host.log)  # None is for the app's own job
        self.trail = Trail(session)
        self.place = Place.HAND
        self.notice = ""
        self._passing: tuple[str, float] | None = None  # a notice, and when it goes
        self._bad_link = ""  # why the screen cannot be drawn: its link, or a fault of ours
        self._visits: dict[Place, Visit] = {}

    @property
    def saved(self) -> Settings:
        return saved_settings.in_force(self.store)

    def _context(self, visit: Visit | None) -> Context:
        terms, can_undo = (visit.terms, bool(visit.steps)) if visit else (None, False)
        settings = terms.over(self.saved) if terms else self.saved
        return Context(settings, self.store, self.clock(), self.rng, bool(terms), can_undo)

    @property
    def keeps_awake(self) -> bool:
        context = self._context(None)
        return any(_screen(place).keeps_awake(context) for place in self._visits)

    def open(self, fragment: str) -> None:
        """Follow a link. Nothing in it is written to the store."""
        self.notice = self._bad_link = ""
        self.trail.save(self.place)
        if (left := self._visits.get(self.place)) and self.place not in DOUBTS:
            self.trail.save_own(self.place, "" if left.terms else left.link)
        if self.place in DOUBTS and fragment == first_link(Place.BOARD):
            fragment = self.trail.to_place(Place.BOARD)  # with any hand that was half entered
        try:
            opened = Link.of(fragment)
            self.place = place = opened.place
            if place in self._visits and fragment == self._visits[place].link:
                self._set_link(place, fresh=False)  # back to a screen as it was left
            else:
                link = fragment or first_link(place)
                is_own = link != first_link(place) and self.trail.is_own(place, link)
                self._start(opened, link, is_own)
                self.trail.mark(place, self._visits[place].link)
                if _screen(place).pins_link or (is_own and _calculates(place)):
                    self._set_link(place, fresh=False)
            self._follow_up(place)
        except MugginsError as error:
            self._bad_link = str(error)

    def _start(self, opened: Link, link: str, is_own: bool) -> None:
        place, screen, saved = opened.place, _screen(opened.place), self.saved
        route = codec.read(screen.route_type or Route, opened.params)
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
        """A passing notice, which only confirms something, goes by itself."""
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
        """Another tab may have written to the store."""
        self.store.revision += 1
        if not self._bad_link:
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
                own = visit and _screen(self.place).shared(visit.model, self._context(visit))
                link = links.to_send(visit.link if visit else "") if not own else ""
                self.host.perform(_sealed(own) if own else Send(link))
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
                self._update(self.place, _screen(self.place).last_undo)
            case FrameKey.DISMISS | FrameKey.USE_MY_RULES:
                pass  # any message clears the notice

    def _undo(self, visit: Visit) -> None:
        screen, context = _screen(self.place), self._context(visit)
        before = visit.model
        visit.undo()
        if screen.is_emptied(before, visit.model, context):
            visit.terms = None

    def _change(self, change: ChangeSetting) -> None:
        """Under a link's rules, a rule is changed for that calculation alone."""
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
        screen, visit = _screen(place), self._visits[place]
        if not isinstance(message, screen.messages):
            raise TypeError(f"The {place} screen has no message {message!r}.")
        context = self._context(visit)
        step = _as_step(screen.update(visit.model, message, context))

        def changes_link() -> bool:
            return _route(place, visit.model, context) != _route(place, step.model, context)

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
        step = _as_step(_screen(place).follow_up(visit.model, self._context(visit)))
        visit.model = step.model
        self._perform(place, step.effects)

    def _perform(self, place: Place, effects: tuple[Effect, ...]) -> None:
        for effect in effects:
            match effect:
                case Write():
                    self.store.put(*effect)
                case Navigate(route):
                    self._follow(href(route))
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
                    self.host.perform(_sealed(effect))
                case Copy() | Download() | Top() | Print():
                    self.host.perform(effect)
                case Fresh():
                    pass  # the link has been set already

    def _follow(self, fragment: str) -> None:
        self.host.set_link(fragment, fresh=True)
        self.open(fragment)

    def _set_link(self, place: Place, fresh: bool) -> None:
        visit = self._visits[place]
        context = self._context(visit)
        route = _route(place, visit.model, context)
        if isinstance(route, AdviceQuestion):
            route = route.played_for(context.settings.scoring, own=self.saved.scoring)
        if isinstance(route, Calculation) and (visit.terms or not route.is_bare):
            route = route.under(context.settings)
        visit.link = Link(place, codec.write(route)).fragment_that_fits
        if place == self.place and not self._bad_link:
            self.trail.mark(place, visit.link)
            self.host.set_link(visit.link, fresh)

    def view(self) -> Node:
        context = self._context(self._visits.get(self.place))
        trail: Trail | None = self.trail
        if self._bad_link:
            body, rules = frame.bad_link(self._bad_link), ""
        else:
            screen = _screen(self.place)
            body = screen.view(self._visits[self.place].model, context)
            rules = frame.rules_in_force(context) if _calculates(self.place) else ""
            trail = None if screen.fills_window else trail
        return frame.page(self.place, trail, context, rules, body, self.notice)

    def tend_indexes(self) -> None:
        """Save the indexes, and start reading one that a view lacked. Call it after drawing."""
        save_indexes(self.store)
        if not self.scheduler.busy and (index := take_awaited(self.store)):
            # Equal jobs share an answer, and a new function makes this one differ from the last.
            reading = partial(index.read, self.store)
            self.scheduler.start(None, job(reading), at_once=False)


def _sealed(share: Share) -> Send:
    return Send(links.to_send(href(share.route)) if share.route else "", share.text)


def _as_step(returned: object) -> Step[Any]:
    return returned if isinstance(returned, Step) else Step(returned)
