"""Turning the Discord user of an interaction into a `Caller` or a `Person`.

A `Caller` is only what the interaction says of the user. A `Person` is what is stored.
"""

import discord

from club.club import Club
from club.people.players import Caller, Person
from club.preferences import set_preferences
from cogs.ui.members import display_name
from presentation.i18n import language_for


def caller_of(interaction: discord.Interaction) -> Caller:
    """Return who is asking. In a DM, a caller has no name and manages nothing."""
    user = interaction.user
    if interaction.guild_id is None:
        return Caller(user.id)
    return Caller(
        user.id, display_name(user), manager=interaction.permissions.manage_guild
    )


def role_ids_of(interaction: discord.Interaction) -> tuple[int, ...]:
    """Return the ids of the user's roles in the server. In a DM they have none."""
    roles = getattr(interaction.user, "roles", ())
    return tuple(role.id for role in roles)


async def person_of(interaction: discord.Interaction, club: Club) -> Person:
    """Return the user as a stored person, with their current Discord language."""
    user = interaction.user
    while True:
        person = await club.people.find_or_add_person(user.id, display_name(user))
        language_changed = await save_language(interaction, club, person)
        if not language_changed:
            return person
        # `person` has the old language, so load them again.


async def save_language(
    interaction: discord.Interaction, club: Club, person: Person
) -> bool:
    """Save the user's language, and return whether it changed."""
    language = language_for(interaction.locale)
    if language == person.player.preferences.language:
        return False
    await set_preferences(club, interaction.user.id, language=language)
    return True
