"""What each button, menu and form does. Importing a module registers its verbs with the router."""

from cogs.handlers import (
    admin,
    daily,
    finding,
    history,
    league,
    lobby,
    opening,
    orders,
    play,
    privacy,
    settings,
    table,
    teaching,
)

__all__ = [
    "admin",
    "daily",
    "finding",
    "history",
    "league",
    "lobby",
    "opening",
    "orders",
    "play",
    "privacy",
    "settings",
    "table",
    "teaching",
]
