"""What has been entered on the Pegging screen. The line's text is the record."""

from dataclasses import dataclass, replace
from typing import Any

from ....referee.cards import Card
from ....referee.line import Line, read_line, write_line
from ....referee.notation import parse_number
from ....referee.play import Play
from ....referee.rules import check_choice
from ....referee.scanner import Token, clean, scan
from ...links import Params
from ...screen import Context, Fresh, Step
from ...widgets import scores
from ...widgets.entry import Entry, Slots
from ...widgets.keypad import with_suit
from ...widgets.scores import Scores

_HAND = 4
DEALERS = ("me", "them")
_TEXTS = ("pegged", "called", "dealer", "thrown", "doubt")


@dataclass(frozen=True)
class Model:
    played: str = ""
    dealer: str = ""
    picked: int | None = None  # the card in question
    pegged: str = ""  # what was pegged for it
    called: str = ""
    doubt: str = ""  # the entry on the board that is being recounted
    advising: bool = False
    hand: Entry = Entry()  # noqa: RUF009 - frozen
    thrown: str = ""
    score: Scores = Scores()  # noqa: RUF009 - frozen

    @property
    def slots(self) -> Slots:
        return Slots(self.hand, _HAND)

    def fills_hand(self, play: Play) -> bool:
        """Whether the rank keys enter the player's own cards, and not the play."""
        wanting = len(self.slots.layout.held) < play.left(self.dealer == "me")
        return self.advising and (wanting or self.hand.picked is not None)


def start(params: Params, context: Context) -> Model:
    if params.get("dealer"):
        check_choice('"dealer"', params["dealer"], DEALERS)
    picked = parse_number(params["card"], '"card"') - 1 if params.get("card") else None
    line = read_line(params.get("played", ""), context.rules)
    played = params["played"] if line.error else write_line(line.tokens)
    texts: dict[str, Any] = {name: params.get(name, "") for name in _TEXTS}
    model = Model(played, picked=picked, **texts)
    if not any(name in params for name in ("hand", "cut", "score")):
        return model
    hand, score = Entry.from_link(params, _HAND), Scores.from_link(params.get("score", ""))
    return replace(_advising(model, True), hand=hand, score=score)


def _advising(model: Model, on: bool) -> Model:
    return replace(model, advising=on, picked=None, dealer=model.dealer or "them" * on)


def params(model: Model, context: Context) -> Params:
    line = read_line(model.played, context.rules)
    own = model.slots.params() | {"score": model.score.link} if model.advising else {}
    return (
        own
        | {
            "played": model.played if line.error else write_line(line.tokens, "-"),
            "card": "" if model.picked is None else str(model.picked + 1),
        }
        | {name: getattr(model, name) for name in _TEXTS}
    )


def update(model: Model, action: str, value: str, context: Context) -> Model | Step[Model]:
    if action == "clear" and model.doubt and model.played:
        return replace(_unasked(model), played="")
    if action == "clear":
        return Step(Model(dealer=model.dealer, advising=model.advising), Fresh())
    if action == "advising":
        return _advising(model, value == "on")
    if action in scores.ACTIONS:
        return replace(model, score=model.score.update(action, value))
    line = read_line(model.played, context.rules)
    if _for_the_hand(model, action, line):
        return replace(model, hand=model.slots.update(action, value))
    if action == "pick":
        picked = int(value) if value and int(value) != model.picked else None
        return replace(_unasked(model), picked=picked)
    if action in _TEXTS:
        change: dict[str, Any] = {action: value}
        return replace(model, **change)
    if action != "played":
        value = _edit(line, model.played, action, value)
    hand = Entry(model.hand.text)
    return replace(_unasked(model), played=value, hand=hand)


def _unasked(model: Model) -> Model:
    """What was pegged belongs to one card, unless it came from the board."""
    return replace(model, picked=None, pegged=model.pegged * bool(model.doubt), called="")


def _for_the_hand(model: Model, action: str, line: Line) -> bool:
    """One keypad serves both. A suit or a delete follows the card that was entered last."""
    if action in ("suit", "back"):
        recent = model.hand.latest is not None or model.hand.picked is not None
        return model.advising and (recent or not model.played)
    return action in ("cards", "slot") or (action == "rank" and model.fills_hand(line.play))


def _edit(line: Line, text: str, action: str, value: str) -> str:
    tokens = list(line.tokens)
    places = [at for at, token in enumerate(tokens) if token.card]
    if action == "back":
        return write_line(tokens if line.error else tokens[:-1])
    if action == "go-before":
        # In the text itself, so that whatever follows a fault is kept.
        at = places[int(value)] if int(value) < len(places) else len(tokens)
        split = tokens[at - 1].end if at else 0
        return f"{clean(text)[:split]} go {clean(text)[split:].lstrip()}"
    if line.error:
        return text
    if action == "suit" and places and (card := tokens[places[-1]].card):
        tokens[places[-1]] = Token("card", "", with_suit(card, value))
    elif action == "rank":
        tokens.append(Token("card", "", Card(int(value))))
    elif action == "lay":
        tokens.extend(scan(value))
    elif action == "go":
        tokens.append(Token("go", "go"))
    return write_line(tokens)
