"""Links from a step of the replay: to Advice or the referee, and to a puzzle for a friend."""

from muggins.coach.drills.from_games import shown_cards
from muggins.coach.drills.questions import Question, about
from muggins.coach.review.choices import Choice
from muggins.coach.review.replay import ReplayStep
from muggins.notation.cards import write_cards
from muggins.notation.play import plain_words
from muggins.referee.moves import Declare, Lay
from muggins.referee.play import Play
from muggins.ui.routes import links
from muggins.ui.screens.learn import drill_links


def _line(play: Play) -> str:
    return "-".join(plain_words(play))


def advice(choice: Choice) -> str:
    """For a throw or a card, under the game's own rules and game points."""
    view = choice.view
    asked = {"score": "-".join(map(str, view.scores)), "scoring": choice.scoring or ""}
    if view.is_throwing:
        asked |= {
            "hand": links.compact(sorted(view.held)),
            "role": "dealer" if view.dealer else "pone",
            "throw": links.compact(choice.cards),
        }
        return links.under(view.play.rules, "discard", asked)
    asked |= {
        "hand": links.compact(sorted(view.keep)),
        "cut": str(view.cut or ""),
        "thrown": links.compact(view.thrown),
        "played": _line(view.play),
        "dealer": "me" if view.dealer else "them",
    }
    return links.under(view.play.rules, "pegging", asked)


def recount(step: ReplayStep) -> str:
    """Where the referee explains a count. It is empty where the cards are not known."""
    deal, move = step.before, step.move
    if isinstance(move, Declare) and (cards := shown_cards(deal)):
        asked = {"hand": links.compact(cards), "cut": str(deal.cut), "declared": str(move.points)}
        crib = "on" if deal.show(deal.counted)[1] else ""
        return links.under(deal.rules, "count", asked | {"crib": crib})
    if isinstance(move, Lay) and move.declared is not None:
        play = step.after.play
        asked = {"played": _line(play), "card": str(len(play.plays)), "pegged": str(move.declared)}
        return links.under(deal.rules, "pegging", asked)
    return ""


def _question(step: ReplayStep, whole_play: Play) -> Question | None:
    deal = step.before
    if step.choice and not step.choice.counted:
        return about(step.choice.view)
    if isinstance(step.move, Declare) and (cards := shown_cards(deal)):
        is_crib = deal.show(deal.counted)[1]
        return Question("count", deal.rules.game, write_cards([*cards, deal.cut], "-"), is_crib)
    if step.choice and isinstance(step.move, Lay):
        return Question("peg", deal.rules.game, _line(whole_play), number=len(deal.play.plays))
    return None


def puzzle(step: ReplayStep, whole_play: Play) -> str:
    """A drill's link, which holds neither the move that was made nor the best one.

    It is empty where too little is known to ask the question.
    """
    question = _question(step, whole_play)
    if not (question and question.is_sound(step.before.rules)):
        return ""
    if step.choice and not step.choice.counted:  # these drills have rules of their own
        return drill_links.position_link(step.choice.view, step.choice.scoring)
    asked = {"drill": question.drill, "cards": question.cards, "crib": "on" * question.crib}
    if question.drill == "peg":
        asked["card"] = str(question.number + 1)
    return links.under(step.before.rules, "train", asked)
