"""The codecs of the fields that several kinds of document have."""

from muggins.records.storage.codec import as_object, tuple_of, whole_number
from muggins.records.storage.documents import LATEST_TIME
from muggins.referee.rules import HOUSE_RULES, Rules

_MOST_GAME_POINTS = 10**6

TIME = whole_number(0, LATEST_TIME)
RULES = as_object(Rules, may_lack=HOUSE_RULES)  # a game may be older than a rule
MATCH = tuple_of(whole_number(0, _MOST_GAME_POINTS))
