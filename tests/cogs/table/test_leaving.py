async def leave(person):
    await person.tap((await person.command("leave")).message, "quit")


async def test_a_computer_plays_on_for_someone_who_leaves(server):
    crew = ada, ben, cleo = server.crew(3)
    await server.start_game(crew)
    await server.play_to(crew, "Trick 2 of 3")
    await leave(ada)
    assert "no seat" in ada.hand.text
    await server.play([ben, cleo])
    assert "🤖 Ada" in server.public[-1].text
    assert server.sql("SELECT count(*) FROM moves WHERE author = 'stand_in' AND kind = 'bid'") == [(7,)]


async def test_only_someone_who_has_seen_no_other_hand_can_take_a_free_seat(server):
    *crew, dev = ada, ben, _, _ = server.crew(4)
    await server.start_game(crew)
    await leave(ada)
    (adas_seat,) = server.board.ids("claim")
    await leave(ben)
    assert "seen another hand" in (await ben.tap(server.board, adas_seat)).text
    assert (await dev.tap(server.board, adas_seat)).message.ids("bid")
    assert (await ben.tap(server.board, "claim")).message.ids("bid")
    assert not server.board.ids("claim")


async def test_a_game_ends_early_only_if_all_of_its_people_agree(server):
    ada, ben, stranger = server.crew(3)
    await server.start_game([ada, ben], computers=1)
    assert not (await stranger.command("end")).message.ids()
    assert "Manage Server" in (await ada.forge(ada.hand, f"close:{server.table_id}")).text
    await ada.tap((await ada.command("end")).message, "vote")
    await ada.tap((await ada.command("end")).message, "unvote")
    await ben.tap((await ben.command("end")).message, "vote")
    assert "For ending the game" in server.board.text
    assert not server.over
    await ada.tap((await ada.command("end")).message, "vote")
    assert "The players ended the game" in server.public[-1].text


async def test_a_table_with_no_people_left_ends_without_a_result(server):
    (ada,) = server.crew(1)
    await server.start_game([ada], computers=2)
    await leave(ada)
    assert "Everyone has left" in server.public[-1].text
    assert server.sql("SELECT * FROM results") == []
