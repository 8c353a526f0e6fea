"""Counting and summing up the calls that reach the stand-in for Discord."""

import asyncio
import statistics
from collections import Counter

from tests.support.loopback import Discord

ROUTES_BY_KIND = {
    "answer": [("POST", "/interactions/*/*/callback")],
    "hand": [
        ("PATCH", "/webhooks/*/*/messages/@original"),
        ("PATCH", "/webhooks/*/*/messages/*"),
    ],
    "patch": [("PATCH", "/channels/*/messages/*")],
    "post": [("POST", "/channels/*/messages")],
    "delete": [("DELETE", "/channels/*/messages/*")],
}


def calls_by_kind(discord: Discord) -> Counter[str]:
    return _by_kind(discord.calls)


def uploads_by_kind(discord: Discord) -> Counter[str]:
    """Count the calls that carried a picture."""
    return _by_kind(discord.uploads)


def _by_kind(by_route: Counter[tuple[str, str]]) -> Counter[str]:
    by_kind: Counter[str] = Counter()
    for kind, routes in ROUTES_BY_KIND.items():
        by_kind[kind] = sum(by_route[route] for route in routes)
    return by_kind


async def wait_for_backlog(discord: Discord) -> None:
    """Wait until the bot has made no call for three seconds."""
    while True:
        calls_before = discord.calls.total()
        await asyncio.sleep(3)
        if discord.calls.total() == calls_before:
            return


def p99(values: list[float]) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[98]


def spread(values: list[float], unit: str) -> str:
    return f"median {statistics.median(values):.1f}, p99 {p99(values):.1f}, most {max(values):.1f} {unit}"
