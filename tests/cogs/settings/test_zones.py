"""The simulated clock starts at midnight UTC on 1 January 2026."""


async def test_an_unknown_place_is_found_by_the_time_on_the_clock(server):
    (ada,) = server.crew(1)
    asked = (await ada.command("settings", zone="Timbuktoo", quiet="11-7")).message
    assert "time is it for you now?" in asked.text
    one_oclock = next(
        each
        for each in asked.controls("clock")[0]["options"]
        if each["label"] == "01:00"
    )
    await ada.choose(asked, "clock", one_oclock["value"])
    assert asked.options("zones")[:2] == ["Europe/Berlin", "Africa/Lagos"]
    await ada.choose(asked, "zones", "Africa/Lagos")
    assert "**Africa/Lagos**, where it is 01:00" in asked.text
    assert "23:00–07:00" in asked.text


async def test_saving_a_zone_leads_back_to_the_hand_also_after_a_question(server):
    crew = ada, ben = server.crew(2)
    await server.start_game(crew, pace="async")
    await ada.submit(await ada.tap(ada.hand, "zone"), zone="NYC")
    assert "where it is 19:00" in ada.hand.text
    assert (bool(ada.hand.ids("bid")), ada.hand.ids("zone")) == (True, [])

    asked = (
        await ben.submit(await ben.tap(ben.hand, "zone"), zone="London, Ontario")
    ).message
    assert asked.options("zones") == ["America/Toronto", "Europe/London"]
    await ben.choose(asked, "zones", "America/Toronto")
    assert "where it is 19:00" in asked.text
    assert asked.ids("bid")


async def test_a_manager_is_asked_in_the_same_way_and_keeps_the_rest(server):
    boss = server.member("Boss", manager=True)
    asked = (
        await boss.admin("seasons", zone="Perth, Scotland", length="quarterly")
    ).message
    assert (
        "Manage Server"
        in (await server.member("Ada").forge(asked, "server_zone:", ["UTC"])).text
    )
    await boss.choose(asked, "server_zone", "Europe/London")
    assert "Quarterly · Europe/London" in asked.text
