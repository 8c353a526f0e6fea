"""`/skullking event`: game nights and leagues.

An event has several rounds, each of which is a whole game at every table. It has one
public message, its board. Read `screens.board` first, and then the handlers:

- `entering` has what anyone can do, such as entering an event or seeing its standings.
- `creating` makes an event, and `timing` sets or postpones its start.
- `moving` takes an event to another channel, or reposts its board.
- `repeating` lets an organiser make a series of it, which anyone follows in `series`.
- `organising` has the other buttons of the organiser's private panel.
- `managing` lets a server's managers (who have Manage Server) choose who may organise.

`sender` delivers an event's messages, and `listing` shows it among the server's
scheduled events. The rules are in `club.events`.
"""

from functools import partial

from club import events
from club.events.event import KIND
from club.events.messages import LISTING
from club.events.service import Events
from cogs.core.commands import Bot

# Importing a module of handlers joins them to their routes.
from cogs.events import (  # noqa: F401
    creating,
    entering,
    listing,
    managing,
    moving,
    organising,
    repeating,
    series,
    timing,
)
from cogs.events.screens.refusals import REASONS
from cogs.events.screens.words import ORIGIN_WORDS
from cogs.events.sender import EventSender
from cogs.events.venue import look_at_venue
from presentation.i18n import N_


def setup(bot: Bot) -> None:
    club = bot.club
    services = bot.services
    events.setup(club, partial(look_at_venue, services))
    club.timers.handlers[LISTING] = partial(listing.update_listing, services)
    services.delivery.senders[KIND] = partial(EventSender, services)

    # The slots are where one feature adds to the screens and the work of the others.
    slots = services.slots
    slots.server_changed.append(Events.of(club).server_changed)
    slots.reasons |= REASONS
    slots.rule_holders[KIND] = organising.load_held_rules
    slots.origins[KIND] = ORIGIN_WORDS
    slots.honours.append(partial(entering.describe_wins, club))
    slots.coming_games.append(partial(entering.list_coming_games, club))
    slots.server_settings.append(partial(managing.settings_parts, club))

    _add_commands(bot)


def _add_commands(bot: Bot) -> None:
    group = bot.commands.add_group("event", N_("Game nights and leagues"))
    group.add(
        "new",
        N_("Organise a game night or a league in this channel"),
        creating.create_event,
    )
    group.add(
        "list", N_("This server's events, coming and past"), entering.list_command
    )
    group.add("manage", N_("Run an event that you organise"), organising.manage_command)
    bot.admin_commands.add(
        "events", N_("Who may organise events"), managing.show_organisers
    )
