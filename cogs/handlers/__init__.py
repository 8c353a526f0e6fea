"""What each button, menu and form does. Importing a module registers its verbs with the router."""

from cogs.handlers import finding, lobby, opening, orders, play, settings, table

__all__ = ["finding", "lobby", "opening", "orders", "play", "settings", "table"]
