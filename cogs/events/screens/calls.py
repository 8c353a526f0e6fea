"""An event's notices. Each must read well on a lock screen."""

from collections.abc import Sequence

from discord import ButtonStyle

from club.events.event import Event, EventTopic
from cogs.events import routes
from cogs.events.screens import standings, words
from cogs.i18n import _
from cogs.ui.controls import Button, button, row
from cogs.ui.parts import Screen, notice
from cogs.ui.text import lines, small


def call(event: Event, topic: EventTopic, user_ids: Sequence[int]) -> Screen:
    name, details = words.title(event), words.what_is_next(event)
    withdraw, organise = (
        button(_("Withdraw"), routes.withdraw(event.id)),
        button(_("Organise"), routes.organise(event.id)),
    )
    back = button(_("I'm back"), routes.attend(event.id), ButtonStyle.success)
    buttons: list[Button] = [withdraw]
    match topic:
        case EventTopic.REMINDER:
            text = _(
                "**{event}** starts within the hour. I will call you to check in.",
                event=name,
            )
        case EventTopic.CHECK_IN:
            text = _(
                "Check in now for **{event}**. Only those who do are seated.",
                event=name,
            )
            buttons = [
                button(_("Check in"), routes.attend(event.id), ButtonStyle.success),
                withdraw,
            ]
        case EventTopic.POSTPONED:
            text = _("**{event}** has a new time.", event=name)
        case EventTopic.ABSENT:
            text = _(
                "You did not finish your game in **{event}**. Are you back for the next?",
                event=name,
            )
            details, buttons = "", [back, withdraw]
        case EventTopic.LEFT_OUT:
            text = _(
                "You had not checked in, so **{event}** goes on without you. Here for the next round?",
                event=name,
            )
            details, buttons = "", [back, withdraw]
        case EventTopic.BUSY:
            text = _(
                "You are in another live game, so this round of **{event}** goes on without you.",
                event=name,
            )
            details = ""
        case EventTopic.REMOVED:
            text, details, buttons = (
                _("The organiser has removed you from **{event}**.", event=name),
                "",
                [],
            )
        case EventTopic.TROUBLE:
            text, details, buttons = (
                _("**{event}** is held up.", event=name),
                words.trouble(event),
                [organise],
            )
            if event.is_homeless:  # This goes by DM, where the event cannot be run.
                how = _(
                    "Nothing is lost. Use `/skullking event manage` in the channel that it should move to."
                )
                details, buttons = lines(details, small(how)), []
        case EventTopic.HANDED_OVER:
            text, details, buttons = (
                _("You now organise **{event}**.", event=name),
                "",
                [organise],
            )
        case EventTopic.CANCELLED:
            text, buttons = _("**{event}** is cancelled.", event=name), []
        case EventTopic.ENDED:
            text, buttons = (
                _("**{event}** is over.", event=name) + " " + standings.headline(event),
                [],
            )
    return notice(
        lines(text, details, " ".join(f"<@{each}>" for each in user_ids)), row(*buttons)
    )
