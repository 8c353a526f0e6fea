"""Game nights and leagues."""

from functools import partial

from club import events
from club.events.event import KIND
from club.events.messages import LISTING
from club.events.service import Events
from cogs.core.commands import Bot
from cogs.events import creating, entering, listing, managing, organising, timing  # noqa: F401  (handlers join their routes on import)
from cogs.events.screens.words import REASONS, TABLE_WORDS
from cogs.events.sender import EventSender
from cogs.events.venue import look_at_venue
from cogs.i18n import N_


def setup(bot: Bot) -> None:
    club, services, slots = bot.club, bot.services, bot.services.slots
    events.setup(club, partial(look_at_venue, services))
    club.timers.handlers[LISTING] = partial(listing.bring_up_to_date, services)
    services.delivery.senders[KIND] = partial(EventSender, services)
    slots.server_changed.append(Events.of(club).server_changed)
    slots.reasons |= REASONS
    slots.rule_holders[KIND] = organising.held_rules
    slots.origins[KIND] = TABLE_WORDS
    slots.honours.append(partial(entering.wins, club))
    slots.server_settings.append(partial(managing.describe_settings, club))

    add = bot.commands.add_group("event", N_("Game nights and leagues")).add
    add("new", N_("Organise a game night or a league in this channel"), creating.new)
    add(
        "list",
        N_("This server's events, coming and past"),
        lambda tap: entering.list_events(tap),
    )
    add("manage", N_("Run an event that you organise"), organising.manage)
    bot.admin_commands.add(
        "events", N_("Who may organise events"), managing.show_organisers
    )
