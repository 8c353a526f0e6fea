"""A tap leaves little for the garbage collector, which holds up every other tap."""

import gc

import discord
import pytest


@pytest.fixture
def no_garbage_collection():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


def messages_in_memory():
    return sum(type(value) is discord.Message for value in gc.get_objects())


async def test_tapped_messages_are_freed_at_once_although_the_hands_stay_open(
    server, no_garbage_collection
):
    crew = server.crew(2)
    await server.start_game(crew)
    messages_before = messages_in_memory()

    await server.play_to(crew, "Round 3")

    assert server.move_count == 10
    assert messages_in_memory() <= messages_before
