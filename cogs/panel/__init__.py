"""The panel: the ways to start playing, above the open tables and the number waiting.

It is the top of `/skullking help`, which is in `helping.py`. It is also a lasting
message, which `posting.py` posts as the welcome or for a manager, and `sender.py`
draws. Each feature adds its own button, in `Slots.ways_in`. The rules are in
`club.panel`.
"""

from functools import partial

from club import panel
from club.panel.posted import KIND
from cogs.core.commands import Bot
from cogs.panel import helping, posting, sender
from cogs.panel.audience import may_show
from cogs.panel.screens.managing import REASONS
from presentation.i18n import N_


def setup(bot: Bot) -> None:
    services = bot.services
    panel.setup(bot.club, partial(may_show, services.api.client))

    delivery = services.delivery
    delivery.senders[KIND] = partial(sender.PanelSender, services)
    delivery.deletions.listeners[KIND] = partial(sender.note_deletion, bot.club)

    slots = services.slots
    slots.reasons |= REASONS
    slots.server_settings.append(partial(posting.settings_parts, services))
    slots.joined.append(partial(posting.greet_server, services))
    slots.server_changed.append(partial(posting.review_panels, services))

    bot.commands.add("help", N_("Start playing, and see how"), helping.help_command)
    bot.admin_commands.add(
        "panel",
        N_("Post the panel for starting games in this channel"),
        posting.panel_command,
    )
