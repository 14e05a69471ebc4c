"""What each message does to Play's first screen."""

from muggins.records.kinds import saved_settings
from muggins.records.kinds.settings import Settings
from muggins.referee.errors import NotationError
from muggins.ui.routes.pasted_links import link_in
from muggins.ui.routes.places import Link
from muggins.ui.runtime.screen import Context, FollowLink, Step
from muggins.ui.screens.play import new_games, seating

from .messages import Message, OpenLink, Paste, Sit, Start, TypeName
from .model import Model

_NO_LINK = "There is no Muggins link in the box. Copy the link, or the whole message, and paste it."


def update(model: Model, message: Message, context: Context) -> Step[Model]:
    def remembering(settings: Settings) -> Step[Model]:
        return Step(model, *saved_settings.saved(context.store, settings))

    match message:
        case Start.NEW:
            return Step(model, *new_games.seated(new_games.dealt(context)))
        case Start.GUIDED:
            return Step(model, *new_games.seated(new_games.guided(context)))
        case Sit(seat, level):
            return remembering(seating.with_sitter(context.settings, seat, level))
        case TypeName(seat, text):
            return remembering(seating.with_name(context.settings, seat, text))
        case Paste(text):
            return Step(Model(text))
        case OpenLink():
            if not (fragment := link_in(model.pasted)):
                raise NotationError(_NO_LINK)
            Link.of(fragment)  # a link that is not whole is refused here, and stays in the box
            return Step(Model(), FollowLink(fragment))
