"""Importing a module registers its verbs with the router."""

import cogs.learning.coach
import cogs.lobby.handlers
import cogs.table.orders  # noqa: F401
