"""What the commands have in common."""

from argparse import Namespace
from collections.abc import Iterable
from typing import NamedTuple

from muggins.referee.cards import Card
from muggins.referee.rules import HOUSE_RULES, Rules


class Report(NamedTuple):
    """One answer, for people and for programs."""

    lines: list[str]
    data: dict[str, object]


def rules_of(args: Namespace) -> Rules:
    return Rules(**{name: getattr(args, name) for name in HOUSE_RULES})


def written(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def picked(source: object, names: str) -> dict[str, object]:
    return {name: getattr(source, name) for name in names.split()}
