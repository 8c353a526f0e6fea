from tests.support.games import start_short


async def at_a_first_card(server, **rules):
    crew = server.crew(2)
    await start_short(server, crew, hand_sizes=(10, 10), **rules)
    for person in crew:
        await person.bid(1)
    leader = next(person for person in crew if person.hand.ids("play"))
    return leader, await leader.suggestions("play", "card")


async def test_a_suggestions_label_plays_its_card_but_only_in_the_round_that_it_names(
    server,
):
    leader, (first, *_others) = await at_a_first_card(server)
    stale = first["name"].replace("Round 1", "Round 2")
    assert "not your turn there" in (await leader.command("play", card=stale)).text
    assert server.move_count == 2
    await leader.command("play", card=first["name"])
    assert server.sql("SELECT payload FROM moves WHERE kind = 'play'") == [
        (first["value"].split(":")[-1],)
    ]


async def test_another_editions_name_is_asked_about_and_any_name_finds_its_suggestion(
    server,
):
    leader, offered = await at_a_first_card(server)
    green = next(each for each in offered if each["name"].startswith("green"))
    rank = green["name"].split()[1]
    assert await leader.suggestions("play", "card", f"🦜{rank}") == [green]
    asked = await leader.command("play", card=f"red {rank}")
    assert "Do you mean this card?" in asked.text
    assert (asked.message.ids("play"), server.move_count) == ([green["value"]], 2)
