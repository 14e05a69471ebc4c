"""A card, a round robin or a match, drawn."""

from functools import partial

from muggins.club import sheets, standings
from muggins.club.event import CARD, ROUND_ROBIN, Event
from muggins.club.postings import FORFEIT, JOIN, Posting, to_redo
from muggins.referee.errors import MugginsError
from muggins.referee.words import listed
from muggins.ui.routes.to.club import ClubRoute
from muggins.ui.runtime.messages import Fill
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.byes import bye_scores, games_and_byes
from muggins.ui.widgets.controls import button, classes, field, fold, icon, link, note, panel, row
from muggins.ui.widgets.result import problem, result
from muggins.ui.widgets.stage import undo_key

from . import entering
from .messages import AskToDelete, ByeWorth, ChangeFrom, Enter, Key, Leave, Settle, ShowRound
from .model import Model, event_of, next_free_round, round_shown

_SHORT_HEADS = {"Game": "No.", "Place": "No.", "Games": "Pld", "Points": "Pts", "Spread": "+/−"}
_ROWS_WHILE_ENTERING = 3
_WIDE = 8  # letters: a match with a longer name gives up its numbers on the smallest phones
_LONG = 30  # rows: a longer card is printed smaller, so that it fits one page


def view(model: Model, context: Context) -> Node:
    try:
        event = event_of(model, context)
    except MugginsError as error:  # it was deleted, here or in another tab
        return h("div.stack", problem(error), link("Club nights and matches", ClubRoute()))
    if model.game:
        shown = _pairing(model) if event.kind == ROUND_ROBIN else _sheet(model, event)
        return h("div#entering", h("div.paper", shown), entering.keys(model, event, context))
    if model.change:
        return _has_it_begun(model, event)
    title = [h("bdi", standings.title(event)), " ", h("small", event.day)]
    said = result(title, standings.how_it_stands(event))
    is_own = not model.shared
    first = [said, [_main_keys(event), _two_results(event)] if is_own else None]
    if is_own and event.kind == CARD and not standings.unplayed(event):
        first.append(h("div.stack.no-print", link("New card", ClubRoute(), "main")))
    ties, rest = None, []
    if event.kind == ROUND_ROBIN:
        first.append(_round(model, event) if event.rounds else None)
        ties = h("div#ties", map(note, standings.ties(event)))
        rest = games_and_byes(event, ByeWorth if is_own else None)
        rest += [_coming_and_going(model, event)] if is_own else []
    return h(
        "div#score-card.columns",
        h("div.stack", first),
        h("div.stack", h("div.paper", _sheet(model, event)), ties),
        h("div.stack.no-print", rest, _ways_to_send(), _last_keys(model) if is_own else None),
    )


def _enter(slot: Posting) -> Enter:
    return Enter(slot.number, slot.winner, slot.loser)


def _main_keys(event: Event) -> Node:
    waiting = standings.unplayed(event)
    if event.kind == ROUND_ROBIN:
        main = button("One more round", Key.ONE_MORE) if event.length and not waiting else None
    elif waiting:
        main = button(f"Enter game {waiting[0].number}", _enter(waiting[0]), "main")
    else:
        main = button("One more game", Key.ONE_MORE) if event.kind == CARD else None
    redo = button("Redo", Key.REDO, disabled=not to_redo(event.log), data_repeats=True)
    return h("div.row.no-print", undo_key(bool(event.in_force), Key.UNDO), redo, main)


def _two_results(event: Event) -> Node | None:
    """Ask the organiser to choose, where two phones or tabs gave one game different results."""
    if not event.rivals:
        return None
    rival = event.rivals[0]
    counting = event.filed_in(rival)[-1]
    has_room = event.kind != ROUND_ROBIN and standings.unplayed(event)
    keys = [
        [button(sheets.told(event, one), Settle(one.stamp)) for one in (counting, rival)],
        button("Both were played", Settle(rival.stamp, both=True)) if has_room else None,
    ]
    asked = note("Which is right? The first counts until you choose.")
    return h("div#rivals.no-print", panel("Two results for one game", h("div.stack", asked, keys)))


def _has_it_begun(model: Model, event: Event) -> Node:
    number = next_free_round(model, event)
    does = f"{model.name} {'joins for' if model.change == JOIN else 'leaves before'} round"
    return h(
        "div#begun.stack",
        result(
            f"Has round {number} begun?", "A round that has begun stays as it is.", tone="prompt"
        ),
        button(f"Yes: {does} {number + 1}", ChangeFrom(number + 1)),
        button(f"Not yet: {does} {number}", ChangeFrom(number)),
        button("Cancel", Key.CANCEL, "quiet"),
    )


def _sheet(model: Model, event: Event) -> Node:
    heads, rows, foot = sheets.sheet(event)
    entered = model.game
    if entered:
        rows = [one for one in rows if 0 <= entered - int(one[0]) < _ROWS_WHILE_ENTERING]
    is_open = not (model.shared or entered or event.kind == ROUND_ROBIN)

    def line(cells: list[sheets.Cell], can_correct: bool = False) -> Node:
        number, name, *figures = cells
        shown: Child = h("bdi", str(name))
        if can_correct and name:
            slot = event.game(int(number))
            shown = button(
                [h("span.unseen", f"Correct game {number}: "), shown], _enter(slot), "line"
            )
        if event.kind == ROUND_ROBIN:
            figures[-1] = f"{figures[-1]:+}"
        look = classes(entered=entered and number == entered)
        return h(f"tr.{look}", h("td", number), h("td", shown), [h("td", one) for one in figures])

    titles = [h("th", h("bdi", _SHORT_HEADS.get(head, head)), scope="col") for head in heads]
    is_wide = any(len(word) > _WIDE for head in heads for word in head.split())
    return h(
        f"table#sheet.{classes(long=len(rows) > _LONG, wide=is_wide)}",
        h("thead", h("tr", titles)),
        h("tbody", [line(cells, is_open) for cells in rows]),
        h("tfoot", line(foot)) if foot else None,
    )


def _pairing(model: Model) -> Node:
    return h(
        "p.pairing", f"Round {model.game}: ", h("bdi", model.one), " and ", h("bdi", model.other)
    )


def _round(model: Model, event: Event) -> Node:
    number, last = round_shown(model, event), len(event.rounds)
    pairs, byes = event.rounds[number - 1]
    lines = []
    # Another phone may have entered a game of this round before it learnt of a new draw.
    extra = [one for one in event.results if one.number == number and not event.is_drawn(one)]
    for pair in (*pairs, *((one.winner, one.loser) for one in extra)):
        slot, stands = Posting("", number, *pair), f"{pair[0]} deals first."
        if done := event.result_in(slot):
            how = "a forfeit" if done.kind == FORFEIT else done.spread
            stands = f"{done.winner} won by {how}."
            stands += " It is from an earlier draw, and counts." if done in extra else ""
        names = h("b", h("bdi", pair[0]), " v ", h("bdi", pair[1]))
        label = h("span.grow", names, " ", h("span.label", stands))
        key = button([label, icon("after")], _enter(slot), "line")
        lines.append(h("li", label if model.shared else key))

    def turn(by: int, name: str) -> Node:
        is_there = 0 < number + by <= last
        to = ShowRound(number + by)
        return button(
            icon("after" if by > 0 else "before"),
            to,
            "no-print",
            aria_label=name,
            disabled=not is_there,
            data_repeats=True,
        )

    return h(
        "section#round.panel",
        row(
            turn(-1, "Earlier round"),
            h("h2.middle", f"Round {number} of {last}"),
            turn(1, "Later round"),
        ),
        h("ol.lines", lines),
        note(f"Sitting out: {listed(byes)}. {bye_scores(event)}") if byes else None,
    )


def _coming_and_going(model: Model, event: Event) -> Node:
    number = next_free_round(model, event)
    leaving = [button(f"{name} leaves", Leave(name)) for name in event.present(number)]
    return fold(
        "Someone comes or goes",
        note("The rounds that have not begun are drawn again."),
        row(
            field("Name", "name", partial(Fill, "name"), model.name),
            button("Joins", Key.JOIN, disabled=not model.name.strip()),
        ),
        h("div.segments", leaving),
    )


def _ways_to_send() -> Node:
    ways = {
        Key.SHARE: "Share a link",
        Key.COPY: "Copy as text",
        Key.CSV: "Spreadsheet",
        Key.PRINT: "Print",
    }
    return panel("Send it", h("div.ways", [button(label, key) for key, label in ways.items()]))


def _last_keys(model: Model) -> Node:
    if model.deleting:
        return row(
            button("Keep it", AskToDelete(False)),
            button("Delete it for good", Key.DELETE, "danger"),
        )
    return row(link("Club nights and matches", ClubRoute()), button("Delete", AskToDelete(True)))
