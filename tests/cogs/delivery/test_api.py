"""Every kind of call to Discord waits for its turn under the rate limit."""

import asyncio

import discord
import pytest

from cogs.delivery.api import DiscordApi, OutgoingMessage
from cogs.runtime import Runtime
from cogs.ui.parts import note

CALLS = {
    "send": lambda api, channel_id: api.send(
        channel_id, OutgoingMessage(note("Ahoy")), "nonce"
    ),
    "edit": lambda api, channel_id: api.edit(
        channel_id, 1, OutgoingMessage(note("Ahoy"))
    ),
    "delete": lambda api, channel_id: api.delete(channel_id, 1),
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
async def test_calls_that_are_ready_together_do_not_leave_together(call):
    channels_called = []

    async def record_and_hang(route, **_options):
        channels_called.append(route.channel_id)
        await asyncio.Event().wait()

    client = discord.Client(intents=discord.Intents.none())
    client.http.request = record_and_hang
    api = DiscordApi(client, Runtime(calls_per_second=0.001))

    tasks = [asyncio.create_task(call(api, channel_id)) for channel_id in (1, 2, 3)]
    await asyncio.wait(tasks, timeout=0.05)
    for task in tasks:
        task.cancel()

    assert channels_called == [1]
