import json

from bot import main
from tests.support.games import start_short
from tests.support.server import play_out


async def test_a_replay_opens_all_hands_and_its_record_checks_out(
    server, tmp_path, capsys
):
    crew = ada, _ = server.crew(2)
    await start_short(server, crew, computers=1)
    for verb in ("replay", "record"):
        assert (
            "not over" in (await ada.forge(ada.hand, f"{verb}:{server.table_id}")).text
        )
    await play_out(crew)
    history = (await ada.command("history", player=ada.actor)).message
    replay = (await ada.choose(history, "replay", *history.options("replay"))).message
    assert replay.text.count("\n-# ") == 5
    steps = 1
    while forward := [
        each for each in replay.controls("replay") if each.get("label") == "▶"
    ]:
        await ada.tap(replay, forward[0]["custom_id"])
        steps += 1
    assert steps == 25

    file = tmp_path / "game.json"
    file.write_bytes((await ada.tap(replay, "record")).message.file)
    promised = server.saying("Shuffle hash")[0].text.split("`")[1]
    assert main(["replay", str(file), "--hash", promised, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["totals"] == list(
        (await server.table()).game.totals
    )
    assert str(ada.id) not in file.read_text()
