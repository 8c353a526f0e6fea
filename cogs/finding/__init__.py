"""`/skullking find`: the free seats, the queues, and alerts of new tables.

Read `handlers` first, which has the command and its buttons. `queues` finds out who can
play in which channel, and sends the ready checks, which ask matched people whether they
are there. `alerts` pings a role when a lobby opens, and `alert_roles` chooses that role
and gives it to members. The rules are in `club.finding`.
"""

from functools import partial

from club import finding
from club.finding.alerts import KIND as ALERT_KIND
from club.finding.alerts import note_deletion
from club.finding.queue import KIND as QUEUE_KIND
from club.finding.service import Queues
from cogs.core.commands import Bot, CommandOption
from cogs.core.services import WayIn
from cogs.finding import alert_roles, alerts, handlers, queues
from cogs.finding.screens.ready_checks import REASONS, find_button
from presentation.i18n import N_


def setup(bot: Bot) -> None:
    services = bot.services
    finding.setup(
        bot.club,
        find_playable_channels=partial(queues.find_playable_channels, services),
        may_ping_in=partial(alerts.may_ping_in, services.api.client),
    )

    senders = services.delivery.senders
    senders[QUEUE_KIND] = partial(queues.QueueSender, bot.club)
    senders[ALERT_KIND] = partial(alerts.AlertSender, services)
    services.delivery.deletions.listeners[ALERT_KIND] = partial(note_deletion, bot.club)

    slots = services.slots
    slots.server_changed.append(Queues.of(bot.club).server_changed)
    slots.ways_in.append(WayIn(find_button))
    slots.reasons |= REASONS
    slots.server_settings.append(partial(alert_roles.settings_parts, services))

    bot.commands.add(
        "find",
        N_("Find a table with room, or queue for a game"),
        handlers.find_command,
    )
    bot.admin_commands.add(
        "alerts",
        N_("The role that is told of new tables"),
        alert_roles.alerts_command,
        role=CommandOption(
            N_("A role to ping, which I never hand out; @everyone turns alerts off")
        ),
        minutes=CommandOption(N_("The least time between two pings")),
    )
