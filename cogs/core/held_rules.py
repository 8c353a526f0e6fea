"""What the shared rules screen needs in order to show and change someone's rules.

A "holder" is anything that has rules of its own: a lobby, an event, a score pad (the
score sheet for a game with real cards) or a server. For each kind of holder,
`Slots.rule_holders` has a function that returns `HeldRules`.
"""

from collections.abc import Awaitable, Callable, Sequence
from enum import Enum
from typing import NamedTuple

from club.refusals import Reason
from cogs.ui.controls import Button
from game.rules import Rules

Edit = Callable[[Rules], Rules]
"""A function that returns changed rules."""


class HeldRules(NamedTuple):
    """The rules of one holder, such as a lobby, as one caller may see and edit them."""

    title: str
    rules: Rules
    apply_edit: Callable[[Edit], Awaitable[object]] | None
    """A function that applies an edit to the holder's latest rules, and saves them.

    It is None if the caller may only look.
    """
    aside: str = ""
    """Small print for the screen."""
    buttons: Sequence[Button] = ()
    """The holder's own buttons for the screen, such as a way back."""
    refusal_reason: Enum = Reason.HOST_ONLY
    """The reason for refusing an edit when `apply_edit` is None."""
