"""Serves a screen that still takes its link as parameters, until every screen takes a route."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from muggins.ui.routes.codec import Route
from muggins.ui.routes.formats import Group
from muggins.ui.routes.links import Params
from muggins.ui.routes.terms import AdviceQuestion, Calculation

from .screen import Context, Screen

_All = Annotated[Params, Group(dict, lambda params: {n: t for n, t in params.items() if t})]


@dataclass(frozen=True)
class _Plain(Route):
    params: _All = field(default_factory=dict)


@dataclass(frozen=True)
class _Calculation(Calculation):
    params: _All = field(default_factory=dict)


@dataclass(frozen=True)
class _Advice(AdviceQuestion):
    params: _All = field(default_factory=dict)


def converted(old: Screen[Any, Any]) -> Screen[Any, Any]:
    if old.route_type:
        return replace(old, route=old.route or (lambda *_: old.route_type()))  # type: ignore[misc]
    kind = _Advice if old.advises else _Calculation if old.calculates else _Plain

    def route(model: Any, context: Context) -> Route:
        params = old.params(model, context)
        return _Advice(params, score=params.get("score", "")) if old.advises else kind(params)

    return replace(
        old, start=lambda to, context: old.start(to.params, context), route=route, route_type=kind
    )
