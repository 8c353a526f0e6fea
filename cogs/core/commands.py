"""The `/skullking` commands. Most find the caller's table and do what the button of that name does."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

import cogs.handlers  # noqa: F401
from club.league.profiles import ALL_RATED, Metric
from club.people.players import Notify
from club.tables.pace import Pace
from cogs.core import which_table as finding
from cogs.core.router import serve
from cogs.core.tap import Services, Tap
from cogs.daily import handlers as daily
from cogs.history import handlers as history
from cogs.i18n import N_, speaking
from cogs.league import handlers as league
from cogs.league.screens.boards import METRICS
from cogs.learning import teaching
from cogs.learning.screens.help import help_screen
from cogs.lobby import opening
from cogs.lobby.screens import PACES
from cogs.privacy import handlers as privacy
from cogs.settings import handlers as settings
from cogs.settings.screens import NOTIFY
from cogs.table import actions as table
from cogs.table import play
from cogs.ui.controls import MAX_OPTIONS
from cogs.ui.options import EDITIONS

Typed = Range[str, 1, 100]


def choices(labels: Mapping[Any, str]) -> list[Choice[str]]:
    return [Choice(name=label, value=str(value)) for value, label in labels.items()]


class Commands(app_commands.Group):
    def __init__(self, services: Services, **options: Any) -> None:
        super().__init__(**options)
        self._services = services

    async def serve(
        self, interaction: discord.Interaction, handler: Callable[[Tap], Awaitable[object]]
    ) -> None:
        await serve(interaction, self._services, handler)

    async def suggest(
        self,
        interaction: discord.Interaction,
        source: Callable[[Tap, str], Awaitable[list[tuple[str, str]]]],
        typed: str,
    ) -> list[Choice[str]]:
        tap = Tap(interaction, self._services)
        tap.finish()  # Suggestions cannot be deferred.
        with speaking(interaction.locale.value):
            found = await source(tap, typed[:100])
        return [Choice(name=label[:100], value=value) for label, value in found[:MAX_OPTIONS]]


class PlayerCommands(Commands):
    def __init__(self, services: Services) -> None:
        super().__init__(
            services,
            name="skullking",
            description=N_("Play Skull King"),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        )

    @app_commands.command(description=N_("Open a lobby in this channel"))
    @app_commands.describe(pace=N_("Live in one sitting, or async over days"))
    @app_commands.choices(pace=choices(PACES))
    async def new(self, interaction: discord.Interaction, pace: str | None = None) -> None:
        await self.serve(interaction, lambda tap: opening.new(tap, Pace(pace) if pace else None))

    @app_commands.command(description=N_("Show your cards, privately"))
    async def hand(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, lambda tap: finding.at_table(tap, "hand"))

    @app_commands.command(description=N_("Place or change your secret bid"))
    async def bid(self, interaction: discord.Interaction) -> None:
        await self.serve(
            interaction, lambda tap: finding.at_table(tap, "bid", prefer=lambda view: view.bidding_round)
        )

    @app_commands.command(name="play", description=N_("Play a card"))
    @app_commands.describe(card=N_("One of your legal cards"))
    async def play_card(self, interaction: discord.Interaction, card: Typed) -> None:
        await self.serve(interaction, lambda tap: play.play_typed(tap, card))

    @play_card.autocomplete("card")
    async def _cards(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, play.card_suggestions, typed)

    @app_commands.command(name="table", description=N_("Bring the table to the bottom of its channel"))
    async def bring_down(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, lambda tap: finding.at_table(tap, "table", watching=True))

    @app_commands.command(description=N_("Show the scores so far"))
    async def standings(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, lambda tap: finding.at_table(tap, "standings", watching=True))

    @app_commands.command(description=N_("List your tables, those waiting on you first"))
    async def games(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, finding.games)

    @app_commands.command(description=N_("Stop your clocks for a few days, or let a stand-in play"))
    async def away(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, table.away)

    @app_commands.command(description=N_("Give up your seat"))
    async def leave(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, lambda tap: finding.at_table(tap, "leave"))

    @app_commands.command(description=N_("Close a lobby, or vote to end a game early"))
    async def end(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, lambda tap: finding.at_table(tap, "end", watching=True))

    @app_commands.command(name="settings", description=N_("Your time zone, quiet hours and notifications"))
    @app_commands.describe(
        zone=N_("A city, an abbreviation or an offset"),
        quiet=N_("When you sleep, such as 23-07"),
        notify=N_("How to tell you that a table waits on you"),
        dm_hand=N_("Send me my hand by DM"),
        cards_as_words=N_("Cards as words, for screen readers"),
    )
    @app_commands.choices(notify=choices(NOTIFY))
    async def change_settings(
        self,
        interaction: discord.Interaction,
        zone: Typed | None = None,
        quiet: Typed | None = None,
        notify: str | None = None,
        dm_hand: bool | None = None,
        cards_as_words: bool | None = None,
    ) -> None:
        way = Notify(notify) if notify else None
        await self.serve(
            interaction,
            lambda tap: settings.save(
                tap, zone, quiet, notify=way, dm_hand=dm_hand, cards_as_words=cards_as_words
            ),
        )

    @change_settings.autocomplete("zone")
    async def _zones(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, settings.zone_suggestions, typed)

    @app_commands.command(description=N_("The best players in this server"))
    @app_commands.describe(by=N_("What to rank by"), all_time=N_("All time, instead of this season"))
    @app_commands.choices(by=choices(METRICS))
    async def leaderboard(
        self, interaction: discord.Interaction, by: str = "rating", all_time: bool = False
    ) -> None:
        await self.serve(
            interaction, lambda tap: league.leaderboard(tap, Metric(by), ALL_RATED if all_time else None)
        )

    @app_commands.command(description=N_("A player's record, bidding and achievements"))
    @app_commands.describe(player=N_("Whose; yours if left out"), versus=N_("Compare with this player"))
    async def stats(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        versus: discord.User | None = None,
    ) -> None:
        await self.serve(interaction, lambda tap: league.show_stats(tap, player, versus))

    @app_commands.command(name="history", description=N_("Finished games, to replay or download"))
    @app_commands.describe(player=N_("Only this player's games"))
    async def past_games(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async def handler(tap: Tap) -> None:
            await history.history(tap, await league.player_id_of(tap, player) if player else 0)

        await self.serve(interaction, handler)

    @app_commands.command(
        name="daily", description=N_("Three hands against the computer, the same for everyone today")
    )
    async def daily_deal(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, daily.todays_deal)

    @app_commands.command(name="privacy", description=N_("See, download or delete what is stored about you"))
    async def my_data(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, privacy.overview)

    @app_commands.command(description=N_("Learn the game by playing it, in three minutes"))
    async def learn(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, teaching.learn)

    @app_commands.command(description=N_("The rules of your table"))
    @app_commands.describe(topic=N_("What you want to know about"))
    async def rules(self, interaction: discord.Interaction, topic: Typed | None = None) -> None:
        await self.serve(interaction, lambda tap: teaching.rules_typed(tap, topic or ""))

    @rules.autocomplete("topic")
    async def _topics(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, teaching.topic_suggestions, typed)

    @app_commands.command(description=N_("Settle who takes a trick at a real table"))
    @app_commands.describe(
        cards=N_("In the order played, such as: green 7, pirate, black 14"), edition=N_("Modern if left out")
    )
    @app_commands.choices(edition=choices(EDITIONS))
    async def judge(
        self, interaction: discord.Interaction, cards: Range[str, 1, 200], edition: str | None = None
    ) -> None:
        await self.serve(interaction, lambda tap: teaching.judge(tap, cards, edition))

    @app_commands.command(description=N_("What this bot can do"))
    async def help(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, lambda tap: tap.reply(help_screen()))
