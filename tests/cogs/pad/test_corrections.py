"""A pad says who has corrected it, and what they changed."""

import json

from club.pad.corrections import MAX_CORRECTIONS
from tests.support.pad import Pad


async def set_points_for_a_trick(pad, points):
    form = await pad.keeper.tap(await pad.set_rules(), "house_points")
    await pad.keeper.submit(form, trick=str(points))


async def test_a_correction_says_what_it_changed_until_the_next_round_is_scored(server):
    pad = await Pad.new(server, server.crew(3))
    await pad.play("1 0 0", "1 0 0")
    page = await pad.round(1)

    await pad.enter("pad_tricks", "0 1 0", page)
    await pad.enter("pad_bids", "1 1 0", page)
    await server.restart()

    assert (
        "Round 1: corrected by Ada\n"
        "-# Tricks: Ada 1 → 0, Ben 0 → 1\n"
        "-# Totals: Ada 20 → −10, Ben 10 → −10\n"
    ) in pad.board.text
    assert "Bids: Ben 0 → 1\n-# Totals: Ben −10 → 20" in pad.board.text

    await pad.play("1 1 0", "1 1 0")
    assert "corrected" not in pad.board.text


async def test_a_correction_names_its_bonuses_and_cannonballs(server):
    pad = await Pad.new(server, server.crew(2), box=["rascal", "cannonball"])
    await pad.play("1 0", "1 0")
    page = await pad.add("black_fourteen 1", 0)

    await pad.keeper.choose(page, "pad_undo", *page.options("pad_undo"))
    await pad.enter("pad_tricks", "1 0", page, cannonballs=["1"])

    assert "Removed: Ada: Took the black 14" in pad.board.text
    assert "Added: Ben: Cannonball" in pad.board.text


async def test_only_a_change_of_rules_that_moves_a_total_is_shown(server):
    crew = ada, ben = server.crew(2)
    pad = await Pad.new(server, crew)
    await pad.play("1 0", "1 0")

    await pad.set_rules(box=["kraken"])
    assert "✏️" not in pad.board.text

    pad.keeper = ben
    await set_points_for_a_trick(pad, 30)
    assert (
        "Rules changed by Ben\n"
        "-# Added: House points: trick +30\n"
        "-# Totals: Ada 20 → 30"
    ) in pad.board.text

    for person, corrected in ((ada, []), (ben, ["rules"])):
        download = await person.forge(pad.board, "export:")
        (theirs,) = json.loads(download.message.file)["pads"]
        assert theirs["corrections"] == corrected

    await ben.forge(pad.board, "erase:1")
    assert "Rules changed by Anonymous" in pad.board.text


async def test_a_change_of_rules_that_takes_a_win_away_is_shown(server):
    pad = await Pad.new(server, server.crew(2), sizes="1")
    await pad.play("1 0", "1 0")
    await pad.keeper.tap(pad.board, "finish_pad")

    await pad.set_rules(sizes="1-5")

    assert "no winner" in pad.board.text
    assert "Rules changed by Ada\n-# Added: hands of 1–5" in pad.board.text


async def test_a_correction_follows_its_people_to_other_seats(server):
    crew = ada, _ben = server.crew(2)
    pad = await Pad.new(server, crew)
    await pad.play("1 0", "1 0")
    await pad.enter("pad_bids", "0 0", await pad.round(1))

    form = await ada.tap(await pad.more(), "pad_players")
    await ada.submit(form, guests="Jo")
    await ada.forge(pad.board, f"pad_order:{pad.id}:1:21")

    assert "by Ada\n-# Bids: Ada 1 → 0\n-# Totals: Ada 20 → −10" in pad.board.text


async def test_a_pad_keeps_only_its_latest_corrections(server):
    pad = await Pad.new(server, server.crew(2), sizes="9")
    await pad.play("9 0", "9 0")
    page = await pad.round(1)

    for bid in range(MAX_CORRECTIONS + 1):
        await pad.enter("pad_bids", f"{bid} 0", page)

    assert pad.board.text.count("✏️") == MAX_CORRECTIONS
    assert "Ada 9 → 0" not in pad.board.text
