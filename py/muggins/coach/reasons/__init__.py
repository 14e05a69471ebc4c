"""The coach's reasons. Each is chosen as a value, and is put into words last."""

from .choosing import reason, reason_for, runner_up
from .explained import explained_lays, explained_throws
from .value import Reason

__all__ = ["Reason", "explained_lays", "explained_throws", "reason", "reason_for", "runner_up"]
