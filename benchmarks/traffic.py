"""Counts the calls that reach the stand-in for Discord, and sums up timings."""

import asyncio
import statistics
from collections import Counter
from collections.abc import Iterable
from http import HTTPStatus

from tests.support.loopback import Discord, Interaction, Posted

ENDPOINTS_BY_KIND = {
    "answer": [("POST", "/interactions/*/*/callback")],
    "hand": [
        ("PATCH", "/webhooks/*/*/messages/@original"),
        ("PATCH", "/webhooks/*/*/messages/*"),
    ],
    "patch": [("PATCH", "/channels/*/messages/*")],
    "post": [("POST", "/channels/*/messages")],
    "delete": [("DELETE", "/channels/*/messages/*")],
}
"""An "answer" responds to a tap, and a "hand" call edits a player's private hand.

The other kinds edit, send and delete an ordinary message.
"""

_QUIET_SECONDS = 3


def count_calls_by_kind(discord: Discord) -> Counter[str]:
    """Return how many calls of each kind have been made so far."""
    return _sum_by_kind(discord.calls)


def count_uploads_by_kind(discord: Discord) -> Counter[str]:
    """Return how many calls of each kind have carried a picture so far."""
    return _sum_by_kind(discord.uploads)


def _sum_by_kind(count_by_endpoint: Counter[tuple[str, str]]) -> Counter[str]:
    count_by_kind: Counter[str] = Counter()
    for kind, endpoints in ENDPOINTS_BY_KIND.items():
        count_by_kind[kind] = sum(count_by_endpoint[endpoint] for endpoint in endpoints)
    return count_by_kind


def count_rate_limited_calls(discord: Discord) -> int:
    """Return how many calls have been refused for being over a rate limit."""
    return discord.calls["refused", HTTPStatus.TOO_MANY_REQUESTS]


def is_ping(message: Posted) -> bool:
    """Return whether the message tells a player that it is their turn."""
    return "is waiting for you" in message.text


async def wait_for_backlog(discord: Discord) -> None:
    """Wait until the bot has made no call for three seconds."""
    while True:
        calls_before = discord.calls.total()
        await asyncio.sleep(_QUIET_SECONDS)
        if discord.calls.total() == calls_before:
            return


def list_ms_to_answer(taps: Iterable[Interaction]) -> list[float]:
    """Return the milliseconds that each tap waited. All have to be answered."""
    milliseconds = []
    for tap in taps:
        assert tap.seconds_to_answer is not None
        milliseconds.append(tap.seconds_to_answer * 1e3)
    return milliseconds


def p99(values: list[float]) -> float:
    """Return the 99th percentile."""
    return statistics.quantiles(values, n=100, method="inclusive")[98]


def describe_timings(timings: list[float], unit: str) -> str:
    """Return a line with the median, the 99th percentile and the longest timing."""
    return (
        f"median {statistics.median(timings):.1f}, p99 {p99(timings):.1f}, "
        f"most {max(timings):.1f} {unit}"
    )
