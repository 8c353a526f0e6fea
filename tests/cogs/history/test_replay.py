"""A finished game can be replayed, and its record can be checked."""

import json

from bot import main
from tests.support.games import start_short
from tests.support.server import play_out


def forward_ids(replay):
    controls = replay.controls("replay")
    return [button["custom_id"] for button in controls if button.get("label") == "▶"]


async def test_a_replay_opens_all_hands_and_its_record_checks_out(
    server, tmp_path, capsys
):
    crew = ada, _ = server.crew(2)
    await start_short(server, crew, computers=1)
    for verb in ("replay", "record"):
        refusal = await ada.forge(ada.hand, f"{verb}:{server.table_id}")
        assert "not over" in refusal.text

    more = await ada.tap(server.board, "more")
    promised = more.text.split("`")[1]

    await play_out(crew)
    history = (await ada.command("history", player=ada.actor)).message
    replay = (await ada.choose(history, "replay", *history.options("replay"))).message
    assert replay.text.count("\n-# ") == 5

    steps = 1
    while forward_ids(replay):
        await ada.tap(replay, forward_ids(replay)[0])
        steps += 1
    assert steps == 25

    file = tmp_path / "game.json"
    record = await ada.tap(replay, "record")
    file.write_bytes(record.message.file)
    exit_code = main(["replay", str(file), "--hash", promised, "--json"])
    assert exit_code == 0

    replayed = json.loads(capsys.readouterr().out)
    table = await server.table()
    assert replayed["totals"] == list(table.game.totals)
    assert str(ada.id) not in file.read_text()
