from game.computer import learned
from game.views import view_turn


async def test_each_computer_has_the_level_that_the_host_chose_also_in_a_rematch(server):
    (ada,) = server.crew(1)
    lobby = await server.open_lobby([ada], computers=2, sizes="2, 6")
    seats = (await ada.tap(lobby, "seats")).message
    await ada.choose(seats, "level", "Barnacle:easy")
    await ada.choose(seats, "level", "Cutlass:hard")
    await ada.tap(lobby, "start")
    await ada.open_hand()
    await server.play_to([ada], "Round 2")
    table = await server.table()
    seat = next(index for index, each in enumerate(table.seats) if each.computer == "Cutlass")
    round_ = table.game.round(2)
    unbid = table.game.but(rounds=(table.game.round(1), round_.but(bids=(None,) * 3)))
    assert round_.bids[seat] == learned.choose(view_turn(unbid, 2, seat)).tricks
    await server.play([ada])
    await ada.tap(server.public[-1], "rematch")
    assert "Barnacle · easy" in server.public[-1].text
    assert "Cutlass · hard" in server.public[-1].text


async def test_the_review_is_private_and_only_for_players_of_a_finished_game(server):
    ada, watcher = server.crew(2)
    await server.start_game([ada], computers=3, sizes="3, 3")
    assert "not over" in (await ada.forge(ada.hand, f"review:{server.table_id}")).text
    while not server.over:  # Bidding for every trick is seldom wise.
        await ada.tap(ada.hand, (ada.hand.ids("play") or ada.hand.ids("bid"))[-1])
    final = server.public[-1]
    review = (await ada.tap(final, "review")).message
    assert review.private
    assert 1 <= review.text.count("points more") <= 3
    assert "Not a bid of 3 but" in review.text
    assert "The tricks that you would end with" in review.text
    assert "You bid high.** I would have bid less in 2 of 2 rounds" in review.text
    assert "no seat" in (await watcher.tap(final, "review")).text


async def test_hints_are_for_casual_games_only_and_make_no_move(server):
    crew = ada, _ = server.crew(2)
    await server.start_game(crew)
    assert not ada.hand.ids("hint")
    assert "only for casual" in (await ada.forge(ada.hand, f"hint:{server.table_id}:1")).text
    await server.start_game(crew, table=["casual"])
    before = server.move_count
    assert "My choice: **a bid of" in (await ada.tap(ada.hand, "hint")).text
    assert "The tricks that you would end with" in ada.hand.text
    assert server.move_count == before
