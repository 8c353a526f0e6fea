"""Who may see a table or act at it, whichever front end asks."""

import subprocess
import sys
from pathlib import Path

import pytest

from club import access
from club.refusals import Reason, Refused
from club.tables import absence, limits, lobby
from club.tables.origin import Origin
from club.tables.seat import Control
from tests.support.club import ADA, BEN, CLEO, GUILD, asker

ANOTHER_SERVER = GUILD + 1
ASKERS = {
    "a player": asker(ADA),
    "a player in a DM": asker(ADA, guild_id=None),
    "a player in another server": asker(ADA, ANOTHER_SERVER, sees_channels=True),
    "an onlooker": asker(CLEO, sees_channels=True),
    "a member who cannot see the channel": asker(CLEO),
    "a stranger in a DM": asker(CLEO, guild_id=None, sees_channels=True),
    "a manager": asker(CLEO, manager=True),
    "another server's manager": asker(
        CLEO, ANOTHER_SERVER, sees_channels=True, manager=True
    ),
}


async def those_who_may_see(table):
    """Return the names of the askers who may see the table."""
    names = []
    for name, somebody in ASKERS.items():
        may_see = await access.may_see(somebody, table)
        if may_see:
            names.append(name)
    return names


async def test_a_table_in_a_channel_is_open_to_its_people_onlookers_and_managers(scene):
    table = await scene.start_game([ADA, BEN])

    allowed = await those_who_may_see(table)

    assert allowed == ["a player", "a player in a DM", "an onlooker", "a manager"]


async def test_a_table_in_no_channel_is_open_only_to_its_people(scene):
    table = await scene.start_game([ADA, BEN], origin=Origin(in_channel=False))

    allowed = await those_who_may_see(table)

    assert allowed == ["a player", "a player in a DM"]


@pytest.mark.parametrize("listed", [True, False])
@pytest.mark.parametrize("in_channel", [True, False])
async def test_having_messages_and_being_listed_are_independent(
    scene, in_channel, listed
):
    table = await scene.start_game(
        [ADA, BEN], origin=Origin(in_channel=in_channel, listed=listed)
    )

    has_messages = table.owner in await scene.club.outbox.owners_with_pending()
    is_listed = table in await scene.club.tables.open_tables_of(ADA)
    all_of_adas = await scene.club.tables.open_tables_of(ADA, unlisted_too=True)

    assert has_messages == in_channel
    assert is_listed == listed
    assert all_of_adas == [table]


async def test_a_hidden_table_is_refused_as_if_it_did_not_exist(scene):
    table = await scene.start_game([ADA, BEN])

    with pytest.raises(Refused) as hidden:
        await access.load_table_for(scene.club, asker(CLEO), table.id)
    with pytest.raises(Refused) as missing:
        await access.load_table_for(scene.club, asker(CLEO), "0" * 16)

    assert hidden.value.reason is Reason.NO_SUCH_TABLE
    assert missing.value.reason is Reason.NO_SUCH_TABLE


async def test_who_has_left_the_server_is_refused_from_outside_and_loses_their_seat(
    scene,
):
    table = await scene.start_game([ADA, BEN, CLEO])
    seat = table.seat_of(BEN)

    with pytest.raises(Refused) as refusal:
        await access.load_table_for(
            scene.club, asker(BEN, guild_id=None, is_a_member=False), table.id
        )

    table = await scene.latest(table)
    assert refusal.value.reason is Reason.NOT_A_MEMBER
    assert table.seats[seat].control is Control.GIVEN_UP


async def test_somebody_who_gave_up_their_seat_may_see_the_table_but_not_move_it(scene):
    table = await scene.start_game([ADA, BEN, CLEO])

    table = await scene.act(table, absence.give_up, BEN)

    ben_may_see = await access.may_see(asker(BEN), table)
    assert ben_may_see
    assert not access.may_move(asker(BEN), table)
    assert access.may_move(asker(ADA), table)


async def test_a_stranger_who_is_refused_a_seat_is_not_stored(scene):
    table = await scene.start_game([ADA, BEN])

    with pytest.raises(Refused):
        await access.sit_down(
            scene.club, table, CLEO, lambda: scene.person(CLEO), lobby.join
        )

    assert str(CLEO) not in scene.everything_stored()


async def test_nobody_sits_down_past_their_limit(scene, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLES_PER_PERSON", 1)
    await scene.open_lobby(host=BEN)
    table = await scene.open_lobby(host=ADA)

    with pytest.raises(Refused) as refusal:
        await access.sit_down(
            scene.club, table, BEN, lambda: scene.person(BEN), lobby.join
        )

    assert refusal.value.reason is Reason.TOO_MANY_SEATS


def test_a_whole_game_is_played_through_the_club_with_no_discord_imported(tmp_path):
    # The game needs a process of its own, because other tests import Discord here.
    command = [
        sys.executable,
        "-m",
        "tests.club.game_without_discord",
        tmp_path / "skullking.db",
    ]

    run = subprocess.run(
        command, cwd=Path(__file__).parents[2], capture_output=True, text=True
    )

    assert run.stderr == ""
    assert run.stdout == "Ten rounds were played, and Discord was never imported.\n"
