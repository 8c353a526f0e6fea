"""A manager hands one seat to a stand-in."""

from club.tables.forfeits import Forfeit
from tests.support.games import start_short
from tests.support.moderation import open_member


async def test_the_game_goes_on_without_them_and_they_cannot_come_back(server):
    _ada, ben, _cleo = crew = server.crew(3)
    boss = server.member("Boss", manager=True)
    await start_short(server, crew)
    bens_seat = (await server.table()).seat_of(ben.id)
    screen = await open_member(boss, ben)

    await boss.choose(screen, "take_seat", server.table_id)
    assert ben.hand.ids("bid")
    await boss.tap(screen, "take_seat")

    assert "A stand-in has their seat" in screen.text
    assert "A manager has handed the seat of **Ben**" in server.board.text
    assert "A manager has handed the seat of **Ben**" in ben.hand.text

    refusal = await ben.tap(server.board, "claim")
    assert "A manager has handed your seat" in refusal.text

    await ben.forge(server.board, "erase:1")
    refusal = await ben.tap(server.board, "claim")
    assert "A manager has handed your seat" in refusal.text

    await server.fast_forward()
    table = await server.table()
    assert table.result.forfeits == {bens_seat: Forfeit.LEFT}


async def test_the_list_of_tables_names_hosts_and_leads_to_a_seat(server):
    ada, ben, cleo, dev = server.crew(4)
    boss = server.member("Boss", manager=True)
    await server.open_lobby([cleo])
    await server.start_game([ada, ben])

    listing = (await boss.admin("tables")).message
    assert "Host: Cleo" in listing.text
    assert "Host: Ada" in listing.text
    assert listing.options("whose_seat") == [server.table_id]

    await boss.choose(listing, "whose_seat", server.table_id)
    await boss.choose(listing, "take_seat", str(ada.id))
    confirm = listing.ids("take_seat")[0]
    await boss.tap(listing, confirm)
    assert "Host: Ben" in (await boss.admin("tables")).text

    taken_over = await dev.tap(server.board, "claim")
    assert taken_over.message.ids("bid")

    second_tap = await boss.forge(listing, confirm)
    assert "changed hands" in second_tap.text
    assert (await server.table()).seat_of(dev.id) is not None


async def test_the_manager_is_warned_before_the_last_persons_seat(server):
    (ada,) = server.crew(1)
    boss = server.member("Boss", manager=True)
    await server.start_game([ada], computers=2)
    screen = await open_member(boss, ada)

    await boss.choose(screen, "take_seat", server.table_id)
    assert "the table will close" in screen.text

    await boss.tap(screen, "take_seat")
    assert "has closed" in screen.text
