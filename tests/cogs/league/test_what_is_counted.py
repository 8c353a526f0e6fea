"""Statistics, boards and the history say what they count, and give no empty figure."""

from tests.support.games import start_short
from tests.support.titles import play_on, walk_out, win


async def unrated_game(server, crew, computers=0):
    await start_short(server, crew, computers, hand_sizes=(1,))
    await server.finish_by_stand_ins(server.table_id)


async def test_statistics_count_all_games_and_rated_ones_apart_and_the_board_says_which(
    server,
):
    crew = ada, ben = server.crew(2)
    await win(server, ben, ada)
    await start_short(server, crew, hand_sizes=(5,))
    await play_on(server, throwing=[ben])

    stats = await ada.command("stats")
    board = await ada.command("leaderboard", by="wins")

    assert "All games: 2 games · 1 win" in stats.text
    assert "Rated only: 1 game · 0 wins" in stats.text
    assert "Rated games only" in board.text


async def test_the_history_marks_a_game_that_is_not_rated(server):
    crew = ada, ben = server.crew(2)
    await win(server, ada, ben)
    await unrated_game(server, crew)

    listed = await ada.command("history")

    _heading, unrated, _scores, rated, _scores = listed.text.splitlines()
    assert "unrated" in unrated
    assert "unrated" not in rated


async def test_the_history_shows_the_person_asked_about_in_any_place(server):
    crew = server.crew(6)
    onlooker = server.member("Zed")
    await unrated_game(server, crew)

    for person in crew:
        asked_about = await onlooker.command("history", player=person.actor)
        their_own = await person.command("history")

        assert asked_about.text.count(person.name) == 1
        assert their_own.text.count(person.name) == 1


async def test_the_history_shows_the_person_asked_about_whose_seat_was_taken_over(
    server,
):
    ada, ben, cleo = server.crew(3)
    await start_short(server, [ada, ben], hand_sizes=(2,))
    await ben.tap((await ben.command("leave")).message, "quit")
    await cleo.tap(server.board, "claim")
    await server.finish_by_stand_ins(server.table_id)

    listed = await ada.command("history", player=ben.actor)

    assert "Ben (left)" in listed.text


async def test_statistics_give_no_share_of_no_bids(start_server):
    server = await start_server(pictures=True)
    ada, ben = server.crew(2)
    await start_short(server, [ada, ben])
    await walk_out(ben)
    await server.fast_forward()

    stats = await ben.command("stats")

    assert "No bids" in stats.text
    assert "%" not in stats.text
    assert "0 of 0" not in stats.text
    assert not stats.message.stored.attachments


async def test_an_empty_export_has_no_small_print_inside_small_print(server):
    boss = server.member("Boss", manager=True)

    exported = await boss.admin("export")

    assert "A rated game takes" in exported.text
    assert not any("-#" in line[1:] for line in exported.text.splitlines())
