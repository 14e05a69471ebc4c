"""What has been entered on the Pegging screen. The line's text is the record."""

from dataclasses import dataclass, replace
from typing import Any

from ....referee.cards import Card
from ....referee.line import Line, read_line, write_line
from ....referee.notation import parse_number
from ....referee.rules import check_choice
from ....referee.scanner import Token, clean
from ...links import Params
from ...screen import Context, Fresh, Step
from ...widgets.keypad import with_suit

DEALERS = ("me", "them")
_TEXTS = ("pegged", "called", "dealer")


@dataclass(frozen=True)
class Model:
    played: str = ""
    dealer: str = ""
    picked: int | None = None  # the card in question
    pegged: str = ""  # what was pegged for it
    called: str = ""


def start(params: Params, context: Context) -> Model:
    if params.get("dealer"):
        check_choice('"dealer"', params["dealer"], DEALERS)
    picked = parse_number(params["card"], '"card"') - 1 if params.get("card") else None
    line = read_line(params.get("played", ""), context.rules)
    played = params["played"] if line.error else write_line(line.tokens)
    return Model(played, picked=picked, **{name: params.get(name, "") for name in _TEXTS})


def params(model: Model, context: Context) -> Params:
    line = read_line(model.played, context.rules)
    return {
        "played": model.played if line.error else write_line(line.tokens, "-"),
        "card": "" if model.picked is None else str(model.picked + 1),
    } | {name: getattr(model, name) for name in _TEXTS}


def update(model: Model, action: str, value: str, context: Context) -> Model | Step[Model]:
    if action == "clear":
        return Step(Model(dealer=model.dealer), Fresh())
    if action == "pick":
        picked = int(value) if value and int(value) != model.picked else None
        return replace(model, picked=picked, pegged="", called="")
    if action in _TEXTS:
        change: dict[str, Any] = {action: value}
        return replace(model, **change)
    if action != "played":
        value = _edit(read_line(model.played, context.rules), model.played, action, value)
    return replace(model, played=value, picked=None, pegged="", called="")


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
    elif action == "go":
        tokens.append(Token("go", "go"))
    return write_line(tokens)
