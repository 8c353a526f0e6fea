"""Importing a module registers its verbs with the router."""

import cogs.learning.coach  # noqa: F401
import cogs.lobby.handlers  # noqa: F401
import cogs.table.orders  # noqa: F401
