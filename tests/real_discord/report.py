"""What the trial found, and its wording."""

from dataclasses import dataclass, field
from typing import NamedTuple

import discord

from cogs.delivery.errors import discords_reason

_NOT_TRIED = (
    "Not tried, because they take a person: forms, taps, private answers and DMs. "
    "Private screens were sent as ordinary messages."
)
_UNTIDY = "The tidying up was cut short, so things may be left behind."


class Problem(NamedTuple):
    step: str
    reason: str


@dataclass
class Report:
    screen_count: int = 0
    """The number of screens that were tried."""
    emoji_count: int = 0
    """The number of emojis that were uploaded."""
    notes: list[str] = field(default_factory=list)
    refused: list[Problem] = field(default_factory=list)
    left_behind: list[Problem] = field(default_factory=list)
    needs_tidying: bool = False
    """This is True from the first change on Discord until the tidying up has ended."""
    stopped_by: str = ""
    """The reason why the trial did not reach its end, if it did not."""

    @property
    def passed(self):
        return not (self.refused or self.left_behind or self.stopped_by)

    def as_text(self):
        lines = []
        if self.stopped_by:
            lines.append(f"The trial stopped early: {self.stopped_by}")
        lines.append(
            f"Screens tried: {self.screen_count}. Emojis uploaded: {self.emoji_count}."
        )
        lines += self.notes
        lines += _section("Discord refused:", self.refused, "Discord refused nothing.")
        lines += _section(
            "These steps of tidying up failed, so please do them by hand:",
            self.left_behind,
            _UNTIDY if self.needs_tidying else "Nothing is left behind.",
        )
        lines.append(_NOT_TRIED)
        return "\n".join(lines)


def reason_for(error):
    """Return Discord's own reason in full. The bot's wording cuts a long one short."""
    if isinstance(error, discord.HTTPException):
        return " ".join(str(error).split())
    return discords_reason(error)


def _section(heading, problems, text_for_none):
    if not problems:
        return [text_for_none]
    return [heading] + [f"- {problem.step}: {problem.reason}" for problem in problems]
