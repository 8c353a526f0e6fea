"""Whole evenings with real cards are scored on a pad, and kept afterwards."""

import csv
import json

from club.clocks.units import DAY
from tests.support.pad import Pad


async def finished_pad(server, people, guests="", tricks="1 0", sizes="1"):
    """Return a pad that ended after one round, in which everyone made their bid."""
    pad = await Pad.new(server, people, guests, sizes=sizes)
    await pad.play(tricks, tricks)
    await pad.keeper.tap(pad.board, "finish_pad")
    return pad


async def looking_at(person, verb):
    """Tap that button on the person's list of pads, and return the message."""
    page = (await person.command("pad")).message
    await person.tap(page, verb)
    return page


async def test_a_whole_evening_with_a_correction_a_restart_and_a_weeks_pause(
    start_server,
):
    server = await start_server(pictures=True)
    crew = ada, ben = server.crew(2)
    pad = await Pad.new(server, crew, "Jo\n=Sam", box=["loot", "powers"])
    assert "Round 1 of 10 · 1 card" in pad.board.text
    assert "**=Sam** deals · **Ada** leads" in pad.board.text

    await pad.play("1 0 0 1", "1,0,0,0")

    await pad.bid(ben, 0)
    await pad.bid(ben, 2)
    assert "1 of 4 have bid" in pad.board.text

    await pad.bid(ada, 0)
    await pad.enter("pad_bids", "0/1")
    assert "Ada **0** · Ben **2** · Jo **0**" in pad.board.text

    await pad.add("pirates 2", 1)
    await pad.enter("pad_tricks", "0200")
    await pad.add("loot 1", 2, 1)
    assert "Ben: Skull King took 2 Pirates" in pad.board.text
    assert pad.totals == (20 + 20, 10 + 40 + 60 + 20, 10 + 20 + 20, -10 - 10)

    await server.restart(down_for=7 * DAY)
    await pad.play("1 1 1 1", "2 1 0 0")
    page = await pad.add("rebid 1", 0)
    await pad.add("wager 20", 1, page=page)
    assert pad.totals == (80, 170, 40, -30)

    first_round = await pad.round(1)
    await pad.enter("pad_tricks", "0 0 0 1", first_round)
    assert "Round 1: corrected by Ada" in pad.board.text
    assert "50` **Ada** ✅ 2/2 +40" in pad.board.text

    for cards in range(4, 11):
        await pad.play(f"{cards} 0 0 1", f"{cards} 0 0 0")
    assert "All rounds are in" in pad.board.text

    await ben.tap(pad.board, "finish_pad")
    assert [message.id for message in server.public] == [pad.board.id]
    assert "**Ada** wins!" in pad.board.text
    assert pad.board.file.startswith(b"\x89PNG")

    download = await ben.tap(pad.board, "pad_csv")
    rows = list(csv.reader(download.message.file.decode("utf-8-sig").splitlines()))
    bens_row = ["2", "2", "'Ben", "2", "2", "0", "40", "60", "20", "0", "120", "130"]
    assert rows[6] == bens_row
    assert [(row[2], int(row[-1])) for row in rows[-4:]] == [
        ("'Ada", 1030),
        ("'Ben", 660),
        ("'Jo", 530),
        ("'=Sam", -70),
    ]
    assert server.sql("SELECT count(*) FROM boards") == [(0,)]
    assert server.sql("SELECT count(*) FROM tables") == [(0,)]

    again_id = pad.board.ids("pad_again")[0]
    await server.at_once((ada, pad.board, again_id), (ben, pad.board, again_id))
    _podium, board = server.public
    again = Pad(server, crew, board).stored
    assert again.players == pad.stored.players
    assert again.sheet.rules == pad.stored.sheet.rules


async def test_a_correction_after_the_end_changes_the_podium_and_the_statistics(server):
    (ada,) = server.crew(1)
    await finished_pad(server, [ada], "jo")
    await server.wait(DAY)
    pad = await finished_pad(server, [ada], "Jo")
    statistics = await looking_at(ada, "pad_stats")
    assert "**Ada** · won 2 of 2" in statistics.text

    first_round = await pad.round(1)
    await pad.enter("pad_bids", "0 0", first_round)
    assert "**Jo** wins!" in pad.board.text

    first_round = await pad.round(1, pad.keeper)
    await pad.add("fourteen 1", 0, page=first_round)
    assert "corrected by Ada" in pad.board.text

    shown = (await looking_at(ada, "pad_stats")).text
    assert "**Ada** · won 1 of 2\n-# best 20 · average 5 · 50% made" in shown
    assert "**Jo** · guest · won 1 of 2" in shown

    history = await looking_at(ada, "past_pads")
    assert "👑 Jo 10 · Ada −10" in history.text.splitlines()[2]

    opened = await ada.tap(history, "pad")
    assert "**Jo** wins!" in opened.text


async def test_a_game_can_end_early_and_be_taken_up_again(server):
    pad = await Pad.new(server, server.crew(2))
    await pad.play("1 0", "1 0")
    await pad.bid(pad.people[1], 2)

    refusal = await pad.keeper.forge(pad.board, f"finish_pad:{pad.id}")
    assert "still a round" in refusal.text

    menu = await pad.more()
    await pad.keeper.tap(menu, "finish_pad")
    assert "ended early, after 1 round" in pad.board.text

    refusal = await pad.keeper.forge(pad.board, f"pad_bids:{pad.id}:2")
    assert "not in play" in refusal.text

    menu = await pad.more()
    await pad.keeper.tap(menu, "resume_pad")
    assert "1 of 2 have bid" in pad.board.text


async def test_a_forgotten_pad_ends_as_it_stands_or_goes(server):
    crew = server.crew(2)
    begun = await Pad.new(server, crew)
    await Pad.new(server, crew)

    await server.wait(20 * DAY)
    await begun.play("1 0", "1 0")
    await server.wait(11 * DAY)
    assert [message.id for message in server.public] == [begun.board.id]
    assert "Round 2" in begun.board.text

    await server.wait(20 * DAY)
    assert "ended early" in begun.board.text


async def test_a_forgotten_pad_gives_no_win_until_its_people_end_it_themselves(server):
    crew = ada, _ben = server.crew(2)
    pad = await Pad.new(server, crew, sizes="1, 1")
    await pad.play("1 0", "1 0")

    await server.wait(31 * DAY)
    history = await looking_at(ada, "past_pads")
    statistics = await looking_at(ada, "pad_stats")
    assert "no winner" in pad.board.text
    assert "👑" not in pad.board.text + history.text
    assert "Ada" not in statistics.text

    await ada.tap(pad.board, "resume_pad")
    await ada.tap(await pad.more(), "finish_pad")
    statistics = await looking_at(ada, "pad_stats")
    assert "**Ada** wins!" in pad.board.text
    assert "**Ada** · won 1 of 1" in statistics.text


async def test_a_latecomers_game_counts_but_not_for_their_average(server):
    ada, ben, cleo = server.crew(3)
    whole = await Pad.new(server, [ada, cleo], sizes="1, 1")
    for _round in range(2):
        await whole.play("0 1", "0 1")
    await ada.tap(whole.board, "finish_pad")
    pad = await Pad.new(server, [ada, ben])
    await pad.play("1 0", "1 0")
    form = await ada.tap(await pad.more(), "pad_players")
    await ada.submit(form, members=[cleo.actor])
    await pad.play("1 0 0", "1 0 0")
    await ada.tap(pad.board, "finish_pad")

    statistics = await looking_at(ada, "pad_stats")

    assert (
        "**Cleo** · won 1 of 2\n"
        "-# best 40 · average 40 · 100% made\n"
        "-# The average leaves out 1 short game."
    ) in statistics.text


async def test_a_pad_whose_channel_is_gone_goes_on_in_another(server):
    crew = _ada, ben = server.crew(2)
    pad = await Pad.new(server, crew)
    await pad.play("1 0", "1 0")
    server.delete_channel(server.channel)
    server.channel = server.guild.create_text_channel("new")
    await server.env.settle()

    home = (await ben.command("pad")).message
    await ben.tap(home, "repost_pad")
    reposted = Pad(server, crew, server.public[-1])
    await reposted.play("1 1", "1 1")

    assert "`40` **Ada**" in server.public[-1].text


async def test_a_pad_in_a_hidden_channel_is_hidden_but_for_those_who_are_on_it(server):
    ada, ben, cleo = server.crew(3)
    lounge = server.channel
    server.channel = await server.channel_for(ada)
    pad = await finished_pad(server, [ada, ben])
    server.channel = lounge

    home = await looking_at(cleo, "past_pads")
    assert "No pad has been kept" in home.text
    boss = server.member("Boss", manager=True)
    managers_list = await looking_at(boss, "past_pads")
    assert "Ada 20" in managers_list.text

    refusal = await cleo.forge(home, f"pad_csv:{pad.id}")
    assert "do not know that pad" in refusal.text

    page = await looking_at(ben, "past_pads")
    await ben.tap(page, "pad")
    await ben.tap(page, "leave_pad")
    await ben.tap(page, "leave_pad")
    assert "Ben" not in pad.board.text
    assert "**Anonymous** **10**" in pad.board.text

    statistics = await looking_at(ada, "pad_stats")
    assert "Ben" not in statistics.text


async def test_the_download_and_erasure_cover_pads(server):
    crew = zebulon, quenby = [server.member("Zebulon"), server.member("Quenby")]
    pad = await Pad.new(server, crew)
    await pad.play("1 0", "1 0")
    await pad.add("black_fourteen 1", 0)
    await pad.bid(quenby, 2)

    download = await zebulon.forge(pad.board, "export:")
    (own,) = json.loads(download.message.file)["pads"]
    assert own["keeper"] is True
    assert own["your_name"] == "Zebulon"
    assert own["score"] == 40
    assert [(entry["bid"], entry["bonuses"]) for entry in own["rounds"]] == [
        (1, [{"black_fourteen": 1}]),
        (None, []),
    ]

    await zebulon.forge(pad.board, "erase:1")
    assert "Zebulon" not in pad.board.text
    files = [path for path in server.path.parent.rglob("*") if path.is_file()]
    assert not [file for file in files if b"Zebulon" in file.read_bytes()]
    pad.keeper = quenby
    await pad.play("0", "0 2")
    assert pad.totals == (60, 50)


async def test_a_pad_is_deleted_by_its_keeper_by_a_manager_or_with_its_server(
    server,
):
    crew = _ada, ben = server.crew(2)
    kept, *unwanted = [await Pad.new(server, crew) for _ in range(3)]

    refusal = await ben.forge(kept.board, f"delete_pad:{kept.id}:1")
    assert "Only the pad's keeper" in refusal.text
    boss = server.member("Boss", manager=True)
    for pad, person in zip(unwanted, (crew[0], boss), strict=True):
        page = await pad.more(person)
        await person.tap(page, "delete_pad")
        await person.tap(page, "delete_pad")
    assert [message.id for message in server.public] == [kept.board.id]

    await kept.play("1 0", "1 0")
    await server.kick_bot()
    await server.wait(31 * DAY)
    for table in (
        "pads",
        "pad_people",
        "messages WHERE kind = 'pad'",
        "timers WHERE kind = 'pad'",
    ):
        assert server.sql(f"SELECT count(*) FROM {table}") == [(0,)]


async def test_people_come_late_go_home_and_change_seats(server):
    ada, ben, cleo, dev = server.crew(4)
    pad = await Pad.new(server, [ada, ben, cleo])
    await pad.play("1 0 0", "1 0 0")
    await pad.add("black_fourteen 1", 0)
    stale = await ada.tap(pad.board, "pad_bids")
    menu = await pad.more(ben)
    form = await ben.tap(menu, "pad_players")
    await ben.submit(
        form,
        members=[dev.actor, ada.actor],
    )
    refusal = await ada.submit(stale, numbers="0 0 0")
    assert "have just changed" in refusal.text

    await pad.bid(dev, 2)
    page = await pad.more(ben)
    await ben.choose(page, "pad_out", "1")
    assert "**Ada** deals · **Cleo** leads" in pad.board.text

    refusal = await ben.tap(pad.board, "pad_bid")
    assert "sitting out" in refusal.text

    await ben.choose(page, "pad_out", "0", "1", "2")
    assert "Two players must stay" in page.text

    await pad.enter("pad_bids", "0 0")
    await ben.choose(page, "pad_out")
    assert "between rounds" in page.text

    await pad.enter("pad_tricks", "0 0 2")
    assert pad.totals == (60, 10, 30, 40)
    assert "**Ben** sat out" in pad.board.text

    page = await pad.more()
    await ada.tap(page, "pad_order")
    for seats in ("3", "30", "301"):
        await ada.tap(page, f"pad_order:{pad.id}:{pad.stored.seating_version}:{seats}")
    await pad.play("3 0 0", "3 0 0")
    assert pad.totals == (100, 90, 10, 60)

    menu = await pad.more()
    await ada.tap(menu, "finish_pad")
    assert "**Ben** **10** · made 1 of 1" in pad.board.text

    await ada.tap(pad.board, "pad_again")
    assert "`3` **Ben**\n" in server.public[-1].text


async def test_who_sat_out_goes_on_sitting_out_if_the_rules_have_no_room(server):
    (ada,) = server.crew(1)
    pad = await Pad.new(server, [ada], "a, b, c, d, e, f, g", sizes="1, 1")
    await pad.play("10000000", "10000000")
    await ada.choose(await pad.more(), "pad_out", "1")
    form = await ada.tap(await pad.more(), "pad_players")
    await ada.submit(form, guests="h")
    await ada.tap(await pad.more(), "finish_pad")

    await ada.tap(pad.board, "pad_again")
    again = Pad(server, [ada], server.public[-1])
    assert "**a** · guest · sits out" in again.board.text

    await ada.tap(again.board, "start_pad")
    assert "0 of 8 have bid" in again.board.text


async def test_a_pad_in_a_thread_is_seen_by_the_readers_of_its_channel(server):
    ada, ben = server.crew(2)
    await server.start_game([ada], computers=1, pace="async", open_hands=False)
    channel = server.channel
    server.channel = channel.threads[0]
    home = (await ada.command("pad")).message
    form = await ada.tap(home, "new_pad")
    await ada.submit(form, guests="Jo and Sam")

    server.delete_channel(server.channel)
    server.channel = channel
    await server.env.settle()

    history = await looking_at(ben, "past_pads")
    assert "Jo · Sam" in history.text


async def test_a_refused_message_is_tried_again_until_its_pad_is_long_over(server):
    pad = await Pad.new(server, server.crew(2), sizes="1")
    await server.wait(7 * DAY)
    server.fail("PATCH", "/channels/*/messages/*", 403, 50013)
    await pad.people[1].forge(pad.board, "erase:1")
    await server.wait(120)
    assert "Ben" not in pad.board.text

    await pad.play("1 0", "1 0")
    server.fail("PATCH", "/channels/*/messages/*", 403, 50013, times=None)
    await pad.keeper.tap(pad.board, "finish_pad")
    assert server.bot.services.delivery.backlog == 1

    await server.wait(4 * DAY)
    assert server.bot.services.delivery.backlog == 0
