"""Rules that belong to something, such as a lobby, and can be shown and changed on one screen."""

from collections.abc import Awaitable, Callable, Sequence
from enum import Enum
from typing import NamedTuple

from club.refusals import Reason
from cogs.ui.controls import Button
from game.rules import Rules

Edit = Callable[[Rules], Rules]


class HeldRules(NamedTuple):
    title: str
    rules: Rules
    edit: Callable[[Edit], Awaitable[object]] | None
    """None if the caller may only look. It is applied to the rules as they are by then."""
    aside: str = ""
    buttons: Sequence[Button] = ()
    why_not: Enum = Reason.HOST_ONLY
