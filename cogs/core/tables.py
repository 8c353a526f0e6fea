"""Loading, viewing and changing tables on behalf of whoever tapped.

`club.access` decides which tables they may see and sit down at. A `Change` is one
transaction on a table, and an `Action` is a function that is run with a `Change`.
"""

from collections.abc import Callable
from functools import partial
from typing import Concatenate, ParamSpec

import discord

from club import access
from club.people.players import Caller, Person
from club.tables.change import Action, Change
from club.tables.table import Table
from club.tables.views import TableView, view_table
from cogs.core import permissions
from cogs.core.callers import person_of, save_language
from cogs.core.services import Services

P = ParamSpec("P")


class TablesForCaller:
    """The club's tables, as one caller may use them. A handler has `tap.tables`."""

    def __init__(
        self, interaction: discord.Interaction, services: Services, caller: Caller
    ) -> None:
        self._interaction = interaction
        self._club = services.club
        self._caller = caller
        self.asker = access.Asker(
            caller,
            interaction.guild_id,
            can_see=partial(permissions.can_see_or_ask, interaction, services.api),
            is_member=partial(services.api.is_member, urgent=True),
        )
        """The caller, with the checks that `club.access` needs Discord for."""

    async def load(self, table_id: str) -> Table:
        """Return a table, or raise `Refused` if the caller may not see it.

        If the caller plays at the table, also save their current language.
        """
        table = await access.load_table_for(self._club, self.asker, table_id)
        person = table.person_for_user(self._caller.user_id)
        if person is None or table.status.is_over:
            return table

        language_changed = await save_language(self._interaction, self._club, person)
        if language_changed:
            # A table holds its players' preferences, so `table` is now out of date.
            return await self._club.tables.get(table_id)
        return table

    def view(self, table: Table) -> TableView:
        """Return what the caller may know of a table."""
        return view_table(table, self._caller.user_id)

    async def change(self, table: Table, action: Action) -> TableView:
        """Run an action on a table, and return the caller's view of the result."""
        changed_table = await self._club.tables.change(table.id, action)
        return self.view(changed_table)

    async def act(
        self,
        table: Table,
        operation: Callable[Concatenate[Change, Caller, P], object],
        *arguments: P.args,
        **keywords: P.kwargs,
    ) -> TableView:
        """Change a table with `operation(change, caller, ...)`, as the caller.

        Return the caller's view of the result.
        """
        action = self.action(operation, *arguments, **keywords)
        return await self.change(table, action)

    def action(
        self,
        operation: Callable[Concatenate[Change, Caller, P], object],
        *arguments: P.args,
        **keywords: P.kwargs,
    ) -> Action:
        """Return an action that calls `operation(change, caller, ...)` when it runs."""
        return lambda change: operation(change, self._caller, *arguments, **keywords)

    async def sit_down(
        self, table: Table, take_seat: Callable[[Change, Person], object]
    ) -> TableView:
        """Seat the caller by means of `take_seat`, and return their view of the result.

        The caller is loaded lazily, so that nothing is stored about a newcomer who is
        refused a seat.
        """
        load_person = partial(person_of, self._interaction, self._club)
        changed_table = await access.sit_down(
            self._club, table, self._caller.user_id, load_person, take_seat
        )
        return self.view(changed_table)
