"""Someone who played no round has no place on a pad."""

import json

from tests.support.pad import Pad


async def add_player(pad, person):
    menu = await pad.more()
    form = await pad.keeper.tap(menu, "pad_players")
    await pad.keeper.submit(form, members=[person.actor])


async def ended_before_the_latecomer_plays(server):
    """End a pad just after Cleo joins it. Ada and Ben have both missed their bids."""
    ada, ben, cleo = server.crew(3)
    pad = await Pad.new(server, [ada, ben], sizes="2, 2")
    await pad.play("2 0", "1 1")
    await add_player(pad, cleo)
    menu = await pad.more()
    await ada.tap(menu, "finish_pad")
    return pad, cleo


async def listed_under(person, verb):
    home = await person.command("pad")
    return (await person.tap(home.message, verb)).text


async def test_the_best_of_those_who_played_wins(server):
    pad, _ = await ended_before_the_latecomer_plays(server)

    assert "**Ada** wins!" in pad.board.text
    assert "🥈 **Ben**" in pad.board.text
    assert "\n**Cleo** · played no round" in pad.board.text


async def test_a_pad_that_was_stored_with_the_latecomer_first_is_listed_rightly(server):
    pad, _ = await ended_before_the_latecomer_plays(server)
    server.sql("UPDATE pad_people SET place = (seat + 1) % 3 + 1 WHERE seat >= 0")

    history = await listed_under(pad.keeper, "past_pads")
    statistics = await listed_under(pad.keeper, "pad_stats")

    assert "👑 Ada −10 · Ben −20 · Cleo" in history
    assert "**Ada** · won 1 of 1" in statistics
    assert "Cleo" not in statistics


async def test_the_latecomer_downloads_no_score(server):
    _, cleo = await ended_before_the_latecomer_plays(server)
    privacy = await cleo.command("privacy")

    download = await cleo.tap(privacy.message, "export")

    (theirs,) = json.loads(download.message.file)["pads"]
    assert theirs["score"] is None
    assert theirs["rounds"][0]["points"] is None


async def test_a_latecomer_does_not_call_off_a_tiebreak(server):
    ada, ben, cleo = server.crew(3)
    pad = await Pad.new(server, [ada, ben], sizes="2", house=["tiebreak"])
    await pad.play("2 2", "1 1")

    await add_player(pad, cleo)

    assert "Tiebreak 1" in pad.board.text
    assert pad.board.text.index("**Cleo** sat out") > pad.board.text.index("`−10`")
