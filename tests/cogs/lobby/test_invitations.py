"""One public message calls all the people for whom seats are kept at the same time.

The simulated clock starts at midnight UTC.
"""

import pytest

from tests.support.games import short_game


def invitations(server):
    return server.saying("kept for you")


async def keep_seats(server, host, *guests):
    setup = await server.setup(host)
    await host.choose(setup, "reserve", *(guest.actor for guest in guests))


async def test_a_rematch_calls_everyone_in_one_message_until_all_have_answered(server):
    crew = ada, ben, cleo, dev = server.crew(4)
    result = await short_game(server, crew)

    await ada.tap(result, "rematch")

    (invitation,) = invitations(server)
    assert invitation.notified == {ben.id, cleo.id, dev.id}

    await ben.tap(invitation, "join")
    await cleo.tap(invitation, "leave")
    assert invitation.text.startswith(f"<@{dev.id}> a seat")

    await dev.tap(invitation, "join")
    assert not invitations(server)


async def test_a_guest_who_wants_no_notifications_is_named_but_not_pinged(server):
    ada, ben, cleo = server.crew(3)
    await cleo.command("settings", notify="never")
    await server.open_lobby([ada])

    await keep_seats(server, ada, ben, cleo)

    (invitation,) = invitations(server)
    assert f"<@{cleo.id}>" in invitation.text
    assert invitation.notified == {ben.id}


async def test_a_guest_who_is_added_later_is_pinged_and_nobody_is_pinged_again(server):
    ada, ben, cleo = server.crew(3)
    await server.open_lobby([ada])
    await keep_seats(server, ada, ben)
    await server.restart()

    await keep_seats(server, ada, ben, cleo)

    assert [message.notified for message in invitations(server)] == [
        {ben.id},
        {cleo.id},
    ]


@pytest.mark.parametrize("pace", ["live", "async"])
async def test_an_invitation_wakes_nobody(server, pace):
    ada, awake, asleep = server.crew(3)
    await awake.command("settings", zone="Tokyo")
    await asleep.command("settings", zone="UTC")
    await server.open_lobby([ada], pace=pace)

    await keep_seats(server, ada, awake, asleep)

    (invitation,) = invitations(server)
    assert awake.id in invitation.notified
    assert invitation.silent or asleep.id not in invitation.notified
