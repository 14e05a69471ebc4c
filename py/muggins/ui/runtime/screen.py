"""What a screen is: a frozen model, an update and a view.

An update returns its effects as data, but its result depends on more than its model and message.
Through the context it reads the store and draws random numbers. A view reads the store too, and
never writes to it.
"""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from random import Random
from types import UnionType
from typing import Generic, NamedTuple, TypeVar

from muggins.records.kinds.settings import Settings
from muggins.records.storage.documents import Write
from muggins.records.storage.store import Store
from muggins.referee.rules import Rules
from muggins.ui.routes.codec import Route
from muggins.ui.routes.terms import Calculation

from .jobs import Run
from .nodes import Node

M = TypeVar("M")  # a screen's model
E = TypeVar("E")  # its messages
R = TypeVar("R", bound=Route)  # its route


class Context(NamedTuple):
    """What a screen may use besides its model."""

    settings: Settings  # with a link's rules in place of the saved ones
    store: Store
    now: float
    rng: Random
    linked: bool = False  # a link has brought rules of its own
    can_undo: bool = False  # there is an earlier step to go back to

    @property
    def rules(self) -> Rules:
        return self.settings.rules

    def new_id(self) -> str:
        """Return a random id for a game or an event."""
        return f"{self.rng.getrandbits(48):012x}"


class Navigate(NamedTuple):
    """Open a route, as a new step for Back."""

    route: Route


class FollowLink(NamedTuple):
    """Open a link that the player has pasted."""

    fragment: str


class Fresh(NamedTuple):
    """A new calculation starts, so Back returns to the one before, and a link's rules end."""


class Top(NamedTuple):
    """Scroll to the top."""


class Print(NamedTuple):
    """Print the page."""


class Tell(NamedTuple):
    text: str


class Share(NamedTuple):
    route: Route | None  # with none, the link is to the app itself
    text: str = ""  # it goes before the link

    @property
    def sealed(self) -> "Send":
        return Send(self.route.link_to_send if self.route else "", self.text)


class Send(NamedTuple):
    """A Share as the browser takes it, with its link written and sealed."""

    fragment: str
    text: str = ""


class Copy(NamedTuple):
    text: str


class Download(NamedTuple):
    name: str
    text: str
    once_saved: tuple[Write, ...] = ()  # these wait until the file exists


class Pause(NamedTuple):
    """Send the screen a message after a while, in place of any that it was waiting for."""

    seconds: float
    message: object


Effect = (
    Write
    | Navigate
    | FollowLink
    | Fresh
    | Top
    | Print
    | Tell
    | Share
    | Copy
    | Download
    | Run
    | Pause
)


class Step(Generic[M]):
    """A new model, with what should happen because of it."""

    def __init__(self, model: M, *effects: Effect) -> None:
        self.model, self.effects = model, effects


@dataclass(frozen=True)
class Screen(Generic[M, E, R]):
    start: Callable[[R, Context], M]
    view: Callable[[M, Context], Node]
    update: Callable[[M, E, Context], M | Step[M]] = lambda model, *_: model
    messages: type | UnionType | tuple[()] = ()  # the types that `update` takes
    # This update runs whenever the model, the settings or the store may have changed. It asks for
    # the work that the screen now needs.
    follow_up: Callable[[M, Context], M | Step[M]] = lambda model, _: model
    _: KW_ONLY
    route_type: type[R]
    route: Callable[[M, Context], R] | None = None  # with none, its link has no parameters
    # What Share sends, where the screen's own link would show a friend nothing.
    shared: Callable[[M, Context], Share | None] = lambda *_: None
    fills_window: bool = False  # it has no header and no tabs, and offers its own way out
    pins_link: bool = False  # opening it may deal a question, which a reload must bring back
    # It hides what is secret, since whoever comes back to the screen may not be who left it.
    on_return: Callable[[M], M] = lambda model: model
    keeps_awake: Callable[[Context], bool] = lambda _: False
    # A screen that has this keeps its earlier steps for Undo. With none left, Undo sends this.
    last_undo: object = None
    # Whether its cards are all gone. The rules that a link brought end when they are.
    is_blank: Callable[[M, Context], bool] = lambda *_: False

    @property
    def calculates(self) -> bool:
        """Returns whether its route holds a question, and the rules that answer it."""
        return issubclass(self.route_type, Calculation)

    def route_of(self, model: M, context: Context) -> R:
        return self.route(model, context) if self.route else self.route_type()

    def is_emptied(self, before: M, after: M, context: Context) -> bool:
        return self.is_blank(after, context) and not self.is_blank(before, context)
