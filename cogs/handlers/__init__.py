"""What each button, menu and form does. Importing a module registers its verbs with the router."""

from cogs.handlers import (
    admin,
    coach,
    daily,
    finding,
    hand,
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
    "coach",
    "daily",
    "finding",
    "hand",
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
