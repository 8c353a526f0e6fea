"""People set their time zone, and are asked where the place is in doubt.

The simulated clock starts at midnight UTC on 1 January 2026.
"""


async def test_an_unknown_place_is_found_by_the_time_on_the_clock(server):
    (ada,) = server.crew(1)
    asked = (await ada.command("settings", zone="Timbuktoo", quiet="11-7")).message
    assert "time is it for you now?" in asked.text

    times = asked.controls("clock")[0]["options"]
    one_oclock = next(option for option in times if option["label"] == "01:00")
    await ada.choose(asked, "clock", one_oclock["value"])
    assert asked.options("zones")[:2] == ["Europe/Berlin", "Africa/Lagos"]

    await ada.choose(asked, "zones", "Africa/Lagos")
    assert "**Africa/Lagos**, where it is 01:00" in asked.text
    assert "23:00–07:00" in asked.text


async def test_saving_a_zone_leads_back_to_the_hand_also_after_a_question(server):
    crew = ada, ben = server.crew(2)
    await server.start_game(crew, pace="async")
    form = await ada.tap(ada.hand, "zone")
    await ada.submit(form, zone="NYC")
    assert "where it is 19:00" in ada.hand.text
    assert ada.hand.ids("bid")
    assert ada.hand.ids("zone") == []

    form = await ben.tap(ben.hand, "zone")
    asked = (await ben.submit(form, zone="London, Ontario")).message
    assert asked.options("zones") == ["America/Toronto", "Europe/London"]

    await ben.choose(asked, "zones", "America/Toronto")
    assert "where it is 19:00" in asked.text
    assert asked.ids("bid")


async def test_a_manager_is_asked_in_the_same_way_and_keeps_the_rest(server):
    boss = server.member("Boss", manager=True)
    answer = await boss.admin("seasons", zone="Perth, Scotland", length="quarterly")
    asked = answer.message
    ada = server.member("Ada")
    refusal = await ada.forge(asked, "server_zone:", ["UTC"])
    assert "Manage Server" in refusal.text

    await boss.choose(asked, "server_zone", "Europe/London")
    assert "Quarterly · Europe/London" in asked.text
