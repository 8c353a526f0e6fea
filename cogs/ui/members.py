"""Discord's users in a message: their names, and mentions of them."""

from collections.abc import Iterable

import discord

from club.people.names import clean_name
from club.tables.views import SeatView
from presentation.names import seat_name


def display_name(user: discord.User | discord.Member) -> str:
    """Return the first name that is not blank: nickname, global name or username."""
    if clean_name(user.display_name):
        return user.display_name
    if user.global_name and clean_name(user.global_name):
        return user.global_name
    return user.name


def mention(seat: SeatView) -> str:
    """Return a mention of the seat's person, or the seat's name if it has no person."""
    return f"<@{seat.user_id}>" if seat.user_id else seat_name(seat)


def mention_users(user_ids: Iterable[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)
