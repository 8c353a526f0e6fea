"""Finding a game: the open seats, the queues, and alerts of new tables."""

from functools import partial

from club import finding
from club.finding import alerts as club_alerts
from club.finding import queue
from club.finding.service import Queues
from cogs.core.commands import Bot, Input
from cogs.finding import alert_roles, alerts, handlers, queues
from cogs.finding.screens.calls import REASONS
from cogs.i18n import N_


def setup(bot: Bot) -> None:
    services = bot.services
    finding.setup(
        bot.club,
        partial(queues.open_to, services),
        partial(alerts.takes_a_ping, services.post.client),
    )
    services.delivery.senders[queue.KIND] = partial(queues.QueueSender, bot.club)
    services.delivery.senders[club_alerts.KIND] = partial(alerts.AlertSender, services)
    services.slots.server_changed.append(Queues.of(bot.club).server_changed)
    services.slots.reasons |= REASONS
    services.slots.server_settings.append(
        partial(alert_roles.describe_settings, services)
    )

    bot.commands.add(
        "find",
        N_("Find a table with room, or queue for a game"),
        lambda tap: handlers.find(tap),
    )
    bot.admin_commands.add(
        "alerts",
        N_("The role that is told of new tables"),
        alert_roles.set_up,
        role=Input(
            N_("A role to ping, which I never hand out; @everyone turns alerts off")
        ),
        minutes=Input(N_("The least time between two pings")),
    )
