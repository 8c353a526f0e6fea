"""Guests are renamed, joined and told apart, and the statistics follow."""

import re

import pytest

from club.clocks.units import DAY
from club.pad import guest_edits, service
from club.pad.guests import guests_by_id
from club.people.players import Caller
from club.store.errors import StoreError
from tests.support.pad import Pad


async def evening(server, people, guests):
    """Return a finished pad of one round, which the first member has won."""
    await server.wait(60)
    pad = await Pad.new(server, people, guests, sizes="1")
    tricks = "1" + " 0" * (len(pad.stored.players) - 1)
    await pad.play(tricks, tricks)
    await pad.keeper.tap(pad.board, "finish_pad")
    return pad


async def statistics(person):
    page = (await person.command("pad")).message
    await person.tap(page, "pad_stats")
    return page


async def games_of_guests(person):
    text = (await statistics(person)).text
    found = re.findall(r"\*\*(.+)\*\*.* · guest.* of (\d+)", text)
    return sorted((name, int(games)) for name, games in found)


async def rename(person, page, name):
    form = await person.tap(page, "rename_guest")
    await person.submit(form, name=name)


async def join_to_likeliest(person, page):
    await person.choose(page, "join_guests", page.options("join_guests")[0])
    await person.tap(page, "join_guests")


async def test_a_renamed_guest_keeps_their_record_on_all_their_pads(server):
    (ada,) = server.crew(1)
    first = await evening(server, [ada], "Gran")
    second = await evening(server, [ada], "gran")

    page = await second.guest(1)
    await rename(ada, page, "  Ma   *Jo* ")
    await server.restart()
    await evening(server, [ada], "ma *jo*")

    assert r"**Ma \*Jo\***" in first.board.text
    assert await games_of_guests(ada) == [(r"Ma \*Jo\*", 3)]


async def test_a_guest_is_renamed_in_the_middle_of_a_round(server):
    pad = await Pad.new(server, server.crew(1), "Jp")
    await pad.enter("pad_bids", "1 0")
    tricks_form = await pad.keeper.tap(pad.board, "pad_tricks")

    await rename(pad.keeper, await pad.guest(1), "Jo")
    await pad.keeper.submit(tricks_form, numbers="1 0")

    assert "`10` **Jo**" in pad.board.text


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Jo, Kim", "Write one name"),
        ("\u200b", "Write one name"),
        ("SAM", "an initial"),
    ],
)
async def test_a_name_that_will_not_do_is_explained(server, typed, cause):
    pad = await Pad.new(server, server.crew(1), "Jo, Sam")
    before = pad.stored
    page = await pad.guest(1)

    await rename(pad.keeper, page, typed)

    assert cause in page.text
    assert pad.stored == before


async def test_two_spellings_are_joined_from_the_statistics_and_stay_joined(server):
    (ada,) = server.crew(1)
    await evening(server, [ada], "Zoë")
    await evening(server, [ada], "Kim")
    misspelt = await evening(server, [ada], "Zoe")

    page = await statistics(ada)
    await ada.choose(page, "pad_guest", page.options("pad_guest")[0])
    await join_to_likeliest(ada, page)
    await evening(server, [ada], "zoe")

    assert "Also written as Zoe" in page.text
    assert "**Zoë**" in misspelt.board.text
    assert await games_of_guests(ada) == [("Kim", 1), ("Zoë", 3)]


async def test_a_mistaken_join_is_undone_on_the_pad(server):
    (ada,) = server.crew(1)
    await evening(server, [ada], "Jo")
    joes = await evening(server, [ada], "Joe")
    page = await joes.guest(1)
    await join_to_likeliest(ada, page)

    await ada.tap(page, "split_guest")

    assert "**Joe**" in joes.board.text
    assert await games_of_guests(ada) == [("Jo", 1), ("Joe", 1)]


async def test_taking_another_guests_name_does_not_join_them(server):
    (ada,) = server.crew(1)
    await evening(server, [ada], "Sam")
    page = await (await evening(server, [ada], "Samantha")).guest(1)

    await rename(ada, page, "Sam")

    assert "They stay two people" in page.text
    assert await games_of_guests(ada) == [("Sam", 1), ("Sam", 1)]


async def test_namesakes_with_one_host_are_told_apart_in_the_statistics(server):
    (ada,) = server.crew(1)
    await evening(server, [ada], "Sam")
    await evening(server, [ada], "Sam")
    latest = await evening(server, [ada], "Sam")
    await ada.tap(await latest.guest(1), "split_guest")

    text = (await statistics(ada)).text.replace("\xa0", " ")

    assert "**Sam** #1 · guest of Ada · won 0 of 2" in text
    assert "**Sam** #2 · guest of Ada · won 0 of 1" in text
    assert f"last on <t:{int(latest.stored.opened_at)}:D>" in text


async def test_namesakes_on_a_pad_stay_two_people_when_they_change_seats(server):
    (ada,) = server.crew(1)
    first = await evening(server, [ada], "Sam, Sam")
    await ada.tap(first.board, "pad_again")
    again = Pad(server, [ada], server.public[-1])

    await ada.forge(again.board, f"pad_order:{again.id}:0:21")
    await ada.tap(again.board, "start_pad")
    await again.play("1 0 0", "1 0 0")
    await ada.tap(again.board, "finish_pad")

    page = await statistics(ada)
    assert "**Sam (2)** · guest · won 1 of 2" in page.text
    assert "**Sam** · guest · won 0 of 2" in page.text

    one, other = page.options("pad_guest")
    refusal = await ada.forge(page, f"join_guests:{one}:{other}:1")
    assert "cannot be the same person" in refusal.text


async def test_a_guest_who_was_told_apart_stays_so_when_the_players_are_edited(server):
    (ada,) = server.crew(1)
    await evening(server, [ada], "Sam")
    pad = await Pad.new(server, [ada], "Sam", start=False)
    await ada.tap(await pad.guest(1), "split_guest")

    form = await ada.tap(pad.board, "pad_players")
    await ada.submit(form, members=[ada.actor], guests="Sam, Kim")

    assert "1 pad" in (await pad.guest(1)).text


async def test_people_change_only_their_own_pads_and_a_manager_all(server):
    ada, ben, cleo = server.crew(3)
    without_ben = await evening(server, [ada], "Jo")
    with_ben = await evening(server, [ada, ben], "Jo")
    page = await with_ben.guest(2, ben)
    assert "You are not on 1 of these pads" in page.text

    await rename(ben, page, "Joey")
    assert "**Joey**" in with_ben.board.text
    assert "**Jo**" in without_ben.board.text
    assert await games_of_guests(ada) == [("Joey", 2)]

    assert not (await statistics(cleo)).ids("pad_guest")
    for verb in ("rename_guest", "split_guest"):
        refusal = await cleo.forge(with_ben.board, page.ids(verb)[0])
        assert "or a manager" in refusal.text

    boss = server.member("Boss", manager=True)
    await rename(boss, await with_ben.guest(2, boss), "Josephine")
    assert "**Josephine**" in without_ben.board.text


async def test_the_guests_of_a_hidden_channel_are_neither_shown_nor_offered(server):
    ada, ben = server.crew(2)
    lounge = server.channel
    server.channel = await server.channel_for(ada)
    await evening(server, [ada], "Jo, Secret")
    server.channel = lounge
    pad = await evening(server, [ada, ben], "Jo")

    page = await pad.guest(2, ben)

    assert "1 pad" in page.text
    assert not page.ids("join_guests")


async def test_a_new_name_does_not_bring_back_an_old_message_that_was_deleted(server):
    (ada,) = server.crew(1)
    old = await evening(server, [ada], "Jo")
    await server.wait(7 * DAY)
    del server.env.backend.messages[old.board.channel_id][old.board.id]
    pad = await Pad.new(server, [ada], "Jo")

    await rename(ada, await pad.guest(1), "Joey")

    assert old.stored.names[1] == "Joey"
    assert [message.id for message in server.public] == [pad.board.id]


async def test_two_families_guests_stay_as_they_were_when_the_keepers_are_erased(
    server,
):
    ada, ben, cleo = server.crew(3)
    for keeper in (ada, ben, ada, ben):
        await evening(server, [keeper], "Mum")
    still_open = await Pad.new(server, [ada], "Mum", sizes="1")
    await still_open.play("1 0", "1 0")

    for keeper in (ada, ben):
        await keeper.forge(still_open.board, "erase:1")
    await server.wait(31 * DAY)  # The open pad closes by itself.

    assert await games_of_guests(cleo) == [("Mum", 2), ("Mum", 3)]


@pytest.mark.parametrize("failing_pad", [0, 1])
async def test_an_edit_that_fails_on_one_pad_changes_none(server, failing_pad):
    (ada,) = server.crew(1)
    pads = [await evening(server, [ada], name) for name in ("Sma", "Sma", "Sam")]
    before = [pad.stored for pad in pads]
    club, guild_id, caller = server.bot.club, before[0].place.guild_id, Caller(ada.id)
    sam, sma = guests_by_id(await service.list_pads(club, guild_id)).values()
    server.sql(
        f"""CREATE TRIGGER failure BEFORE UPDATE ON pad_people
            WHEN old.pad_id = '{pads[failing_pad].id}'
            BEGIN SELECT raise(ABORT, 'failure'); END"""
    )

    with pytest.raises(StoreError):
        await guest_edits.rename(club, guild_id, caller, sma.id, "Samuel")
    with pytest.raises(StoreError):
        await guest_edits.join(club, guild_id, caller, sma.id, sam)
    with pytest.raises(StoreError):
        await guest_edits.separate(club, guild_id, caller, sma.id, pads[0].id)

    assert [pad.stored for pad in pads] == before


async def test_an_open_form_for_the_players_cannot_bring_back_an_old_name(server):
    (ada,) = server.crew(1)
    pad = await Pad.new(server, [ada], "Jp", start=False)
    form = await ada.tap(pad.board, "pad_players")

    await rename(ada, await pad.guest(1), "Jo")
    await ada.submit(form, members=[ada.actor], guests="Jp")

    assert pad.stored.names[1] == "Jo"
