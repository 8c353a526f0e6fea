"""A large file is built in pieces, and only one at a time for each person."""

import asyncio
import io
import json
from zipfile import ZipFile

import msgspec
import pytest

from club.privacy import sql
from tests.support.titles import win


def files_in(answers):
    return [
        answer.message.file for answer in answers if answer.message.stored.attachments
    ]


async def test_three_taps_at_once_build_one_download_and_hold_up_nobody_else(server):
    ada, ben = server.crew(2)
    await win(server, ada, ben)
    adas = (await ada.command("privacy")).message
    bens = (await ben.command("privacy")).message

    adas_tap = (ada, adas, "export")
    bens_tap = (ben, bens, "export")
    *to_ada, to_ben = await server.at_once(adas_tap, adas_tap, adas_tap, bens_tap)
    afterwards = await ada.tap(adas, "export")

    assert len(files_in(to_ada)) == 1
    assert sum("still preparing" in answer.text for answer in to_ada) == 2
    assert len(files_in([to_ben, afterwards])) == 2


async def test_a_leaderboard_is_not_exported_while_the_managers_download_is_being_built(
    server, monkeypatch
):
    boss = server.member("Boss", manager=True)
    await win(server, boss, server.member("Ben"))
    overview = (await boss.command("privacy")).message
    may_go_on = asyncio.Event()
    read_moves = sql.load_moves

    async def slow_moves(*arguments):
        await server.runtime.idle(may_go_on.wait())
        return await read_moves(*arguments)

    monkeypatch.setattr(sql, "load_moves", slow_moves)
    monkeypatch.setattr("cogs.core.answer.DEFER_AFTER_SECONDS", 0)
    await boss.tap(overview, "export")

    meanwhile = await boss.admin("export")
    may_go_on.set()
    await server.env.settle()
    afterwards = await boss.admin("export")

    assert "still preparing" in meanwhile.text
    assert b"Boss" in afterwards.message.file


@pytest.mark.logs_errors
async def test_a_download_that_failed_can_be_asked_for_again(server, monkeypatch):
    ada, ben = server.crew(2)
    await win(server, ada, ben)
    overview = (await ada.command("privacy")).message
    with monkeypatch.context() as broken:
        broken.setattr(sql, "load_moves", None)
        failed = await ada.tap(overview, "export")

    again = await ada.tap(overview, "export")

    assert "Something went wrong" in failed.text
    assert b"Ada" in again.message.file


async def test_the_pieces_make_the_same_file_as_formatting_it_whole(
    server, monkeypatch
):
    ada = server.member('Åda "\\n"')
    ben = server.member("Ben")
    for _ in range(2):
        await win(server, ada, ben)
    overview = (await ada.command("privacy")).message

    plain = (await ada.tap(overview, "export")).message.file
    monkeypatch.setattr("cogs.privacy.handlers.MAX_UNZIPPED_BYTES", len(plain) // 4)
    packed = (await ada.tap(overview, "export")).message.file

    stored = json.loads(plain)
    assert plain == msgspec.json.format(msgspec.json.encode(stored), indent=1)
    assert len(stored["tables"]) == 2
    assert stored["events"] == []
    assert ZipFile(io.BytesIO(packed)).read("skullking-my-data.json") == plain


async def test_the_download_of_someone_unknown_is_an_empty_object(server):
    stranger = server.member("Zed")
    nothing = (await stranger.command("privacy")).message

    answer = await stranger.forge(nothing, "export")

    assert answer.message.file == b"{}"
