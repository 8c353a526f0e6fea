"""The largest screens about a member, for the test against Discord's limits."""

from dataclasses import replace

from club.moderation.suspensions import Suspension
from club.tables.limits import MAX_INPUT_LENGTH, MAX_TABLES_PER_PERSON
from club.tables.status import Status
from club.tables.views import view_table
from cogs.core.routes import DiscordId
from cogs.moderation.screens import seats, suspensions
from cogs.moderation.screens.member import about_member
from cogs.ui.controls import button
from cogs.ui.settings_parts import setting

LONG_ID = DiscordId(10**18)
NOTE = "W" * 150


def worst_screens(table):
    if table.status is not Status.PLAYING:
        return

    view = view_table(table)
    views = [replace(view, id=f"{key:016x}") for key in range(MAX_TABLES_PER_PERSON)]
    in_force = [
        Suspension(10**14 + key, LONG_ID, 1, LONG_ID, "_" * MAX_INPUT_LENGTH, 10**9)
        for key in range(20)
    ]
    tools = [setting("W" * 20, "W" * 200, button("W" * 20, "tool:"))]
    yield about_member(LONG_ID, in_force[0], views, tools, NOTE)
    yield suspensions.suspension_form(LONG_ID, in_force[0])
    yield suspensions.suspended(in_force, 1, NOTE)

    holder = table.people[table.holder_ids[0]]
    yield seats.whose_seat(view)
    yield seats.confirm(view, DiscordId(holder.player.user_id))
