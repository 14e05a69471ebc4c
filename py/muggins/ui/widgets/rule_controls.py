"""Controls for the settings that change a ruling."""

from collections.abc import Callable, Mapping
from functools import partial

from muggins.records.kinds.settings import Settings, write_switch
from muggins.referee.audit import MODES
from muggins.referee.game_points import GAME_POINTS
from muggins.referee.rule_kinds import Choice, Group, Hole, Switch
from muggins.referee.rules import HOUSE_RULES
from muggins.ui.runtime.messages import ChangeSetting, FrameKey
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.runtime.screen import Context

from .controls import button, choice, field, fold, note, panel, switch

Send = Callable[[str, str], object]  # makes the message for a setting's name and its new value

_MODES = (
    "Muggins says who pegs. Review only shows the miss. "
    "Teaching shows half of it, as a learning aid."
)
_TARGETS = ("61", "121", "181")
_GAME_POINTS = "Game points for a win / skunk / double skunk"


def setting_switch(label: str, name: str, settings: Settings, send: Send = ChangeSetting) -> Node:
    return switch(label, lambda on: send(name, write_switch(on)), settings.value(name))


def setting_choice(
    title: str,
    name: str,
    options: Mapping[str, str],
    settings: Settings,
    send: Send = ChangeSetting,
) -> Node:
    return choice(title, partial(send, name), options, settings.text(name))


def _rule_control(name: str, settings: Settings, send: Send) -> Node:
    match rule := HOUSE_RULES[name]:
        case Switch():
            return setting_switch(rule.label, name, settings, send)
        case Choice():
            labels = {value: option.label for value, option in rule.options.items()}
            return setting_choice(rule.label, name, labels, settings, send)
        case Hole():
            box, typed = f"set-{name.replace('_', '-')}", partial(send, name)
            hole = str(settings.value(name) or "")
            return field(rule.label, box, typed, hole, rule.hint, number=True, when_done=True)


def _rule_controls(group: Group, settings: Settings, send: Send = ChangeSetting) -> list[Node]:
    return [
        _rule_control(name, settings, send)
        for name, rule in HOUSE_RULES.items()
        if rule.group is group
    ]


def form_controls(settings: Settings, send: Send = ChangeSetting) -> list[Node]:
    rules, form = settings.rules, settings.rules.form
    which_form, *others = _rule_controls(Group.FORM, settings, send)
    targets = {target: target for target in _TARGETS}
    return [
        which_form,
        note(
            f"{form.dealt} cards are dealt, and {form.thrown} thrown. "
            f"A hand is {form.hand} cards and the crib {form.crib}."
        ),
        choice("Play to", partial(send, "target"), targets, str(rules.game_hole)),
        *others,
    ]


def house_rules(settings: Settings, with_game_points: bool = True) -> list[Node]:
    """Return the controls for the common rules, with the others under a fold."""
    more = _rule_controls(Group.MORE, settings)
    if with_game_points:
        scorings = {name: name for name in GAME_POINTS}
        more.append(setting_choice(_GAME_POINTS, "scoring", scorings, settings))
    return [*_rule_controls(Group.COMMON, settings), fold("More rules", more)]


def mode_controls(settings: Settings) -> list[Node]:
    return [
        setting_choice("Audit mode", "mode", {mode: mode.title() for mode in MODES}, settings),
        note(_MODES),
    ]


def rules_here(context: Context, with_game_points: bool = False) -> Node:
    """Return the controls for a calculation's rules. Game points change only advice."""
    said = "These are this link's rules. A change here is for this calculation alone."
    banner = h("p.banner", h("span", said), button("Use mine", FrameKey.USE_MY_RULES))
    return panel(
        "Rules",
        banner if context.linked else None,
        house_rules(context.settings, with_game_points),
    )
