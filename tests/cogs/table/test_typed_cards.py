"""A card can be played by typing its name, or by picking one of the suggestions."""

from tests.support.games import start_short


async def at_a_first_card(server, **rules):
    crew = server.crew(2)
    await start_short(server, crew, hand_sizes=(10, 10), **rules)
    for person in crew:
        await person.bid(1)
    leader = next(person for person in crew if person.hand.ids("play"))
    suggestions = await leader.suggestions("play", "card")
    return leader, suggestions


async def test_a_suggestions_label_plays_its_card_but_only_in_the_round_that_it_names(
    server,
):
    leader, (first, *_others) = await at_a_first_card(server)
    stale = first["name"].replace("Round 1", "Round 2")
    refusal = await leader.command("play", card=stale)
    assert "not your turn there" in refusal.text
    assert server.move_count == 2

    await leader.command("play", card=first["name"])
    card_id = first["value"].split(":")[-1]
    assert server.sql("SELECT payload FROM moves WHERE kind = 'play'") == [(card_id,)]


async def test_another_editions_name_is_asked_about_and_any_name_finds_its_suggestion(
    server,
):
    leader, offered = await at_a_first_card(server)
    green = next(choice for choice in offered if choice["name"].startswith("green"))
    rank = green["name"].split()[1]
    suggested = await leader.suggestions("play", "card", f"🦜{rank}")
    assert suggested == [green]

    asked = await leader.command("play", card=f"red {rank}")
    assert "Do you mean this card?" in asked.text
    assert asked.message.ids("play") == [green["value"]]
    assert server.move_count == 2
