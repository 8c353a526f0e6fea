"""The `/skullking-admin` commands."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from club.league.profiles import ALL_RATED, Metric
from club.servers.settings import SeasonKind
from cogs.admin import handlers as admin
from cogs.admin.screens import SEASON_KINDS
from cogs.core.commands import Commands, Typed, choices
from cogs.core.tap import Services
from cogs.i18n import N_
from cogs.league.screens.boards import METRICS
from cogs.settings import handlers as settings


class AdminCommands(Commands):
    def __init__(self, services: Services) -> None:
        super().__init__(
            services,
            name="skullking-admin",
            description=N_("Manage Skull King in this server"),
            guild_only=True,
            default_permissions=discord.Permissions(manage_guild=True),
        )

    @app_commands.command(
        name="settings", description=N_("Default rules and pace, allowed channels and language")
    )
    async def show_settings(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, admin.configure)

    @app_commands.command(description=N_("Which games are rated, and what a title takes"))
    @app_commands.describe(
        min_people=N_("People needed for a rated game"),
        default_rules_only=N_("Rate only games by the server's default rules"),
        title_games=N_("Games needed in a season to reach the podium"),
    )
    async def ratings(
        self,
        interaction: discord.Interaction,
        min_people: Range[int, 2, 8] | None = None,
        default_rules_only: bool | None = None,
        title_games: Range[int, 1, 100] | None = None,
    ) -> None:
        changes = {
            "min_people": min_people,
            "rate_default_rules_only": default_rules_only,
            "title_games": title_games,
        }
        await self.serve(interaction, lambda tap: admin.configure(tap, **changes))

    @app_commands.command(description=N_("The length of seasons, the time zone and the champion role"))
    @app_commands.describe(
        length=N_("How long a season lasts"),
        zone=N_("A city, an abbreviation or an offset"),
        champion_role=N_("Given to each season's winner; @everyone turns it off"),
        podium_channel=N_("Where to post the podium"),
    )
    @app_commands.choices(length=choices(SEASON_KINDS))
    async def seasons(
        self,
        interaction: discord.Interaction,
        length: str | None = None,
        zone: Typed | None = None,
        champion_role: discord.Role | None = None,
        podium_channel: discord.TextChannel | None = None,
    ) -> None:
        kind, channel_id = (
            SeasonKind(length) if length else None,
            podium_channel.id if podium_channel else None,
        )
        await self.serve(
            interaction, lambda tap: admin.set_up_seasons(tap, kind, zone, champion_role, channel_id)
        )

    @seasons.autocomplete("zone")
    async def _zones(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, settings.zone_suggestions, typed)

    @app_commands.command(name="end-season", description=N_("End the current season now"))
    async def end_season(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, admin.end_season)

    @app_commands.command(description=N_("List the open tables, and end one"))
    async def tables(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, admin.list_tables)

    @app_commands.command(description=N_("Make a finished game not count, and rebuild the ratings"))
    @app_commands.describe(game=N_("The table's name, or a player's"))
    async def void(self, interaction: discord.Interaction, game: Typed) -> None:
        await self.serve(interaction, lambda tap: admin.void_typed(tap, game))

    @void.autocomplete("game")
    async def _games(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, admin.game_suggestions, typed)

    @app_commands.command(description=N_("Download the leaderboard as CSV"))
    @app_commands.describe(by=N_("What to rank by"), all_time=N_("All time, instead of this season"))
    @app_commands.choices(by=choices(METRICS))
    async def export(
        self, interaction: discord.Interaction, by: str = "rating", all_time: bool = False
    ) -> None:
        await self.serve(
            interaction, lambda tap: admin.export(tap, Metric(by), ALL_RATED if all_time else None)
        )
