"""A pad has the same score sheet as a table."""

from tests.support.pad import Pad


async def test_more_shows_every_rounds_bids_tricks_and_points(server):
    pad = await Pad.new(server, server.crew(3))
    await pad.play("1 0 0", "1 0 0")
    await pad.play("2 0 1", "1 0 1")

    more = await pad.more()

    assert "**Ada**\n-# Bid: 1, 2\n-# Won: 1, 1\n-# Points: +20, −10" in more.text
    assert "**Ben**\n-# Bid: 0, 0\n-# Won: 0, 0\n-# Points: +10, +20" in more.text
