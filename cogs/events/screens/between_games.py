"""How a league shows in `/skullking games` while the reader has no game in it."""

from discord import ui

from club.events.entering import effective_attendance
from club.events.event import Attendance, Event
from cogs.events import routes
from cogs.events.screens import words
from cogs.ui.controls import Button, button
from cogs.ui.parts import Item
from presentation.i18n import _
from presentation.text import channel_link, join_lines, relative_time, small_print


def league_section(event: Event, user_id: int, guild_id: int | None) -> Item:
    """Say when the league goes on, with a button that leads to it.

    `guild_id` is the server in which the list was asked for, or None for a DM.
    """
    player_id = event.player_of(user_id)
    # The reader holds no seat, so any running game of theirs is one that they left.
    has_left_game = event.game_of(player_id) is not None
    attendance = effective_attendance(event, player_id, has_left_game)
    absence = None
    if attendance is Attendance.ABSENT and event.rounds_left:
        absence = _("You are not seated until you say that you are back.")
    text = join_lines(
        f"🏆 **{words.event_name(event)}** <#{event.channel_id}>",
        small_print(join_lines(_describe_what_comes(event), absence)),
    )
    return ui.Section(text, accessory=_league_button(event, guild_id))


def _describe_what_comes(event: Event) -> str:
    if event.trouble or event.due_at is None:
        return _("It is held up.")
    if event.rounds_left:
        return words.describe_next_round(event)
    return _(
        "The last round ends {when} at the latest.", when=relative_time(event.due_at)
    )


def _league_button(event: Event, guild_id: int | None) -> Button:
    """Return a button that shows the league, or a link to it from anywhere else."""
    if guild_id == event.guild_id:
        return button(_("Look"), routes.event(event.id))
    url = channel_link(event.guild_id, event.channel_id)
    return ui.Button(label=_("Look"), url=url)
