"""The `replay` command checks a game's record, and names whatever is wrong with it."""

import io
import json
import os
import subprocess
import sys
from random import Random

import pytest

from bot import main
from cli import EXIT_BAD_ARGUMENTS
from game.deal import SeededDealer
from game.game import Game
from game.moves import encode
from game.record import Record, RecordedMove, seed_hash
from game.rules import Rules
from tests.support.cards import random_steps
from tests.support.encodings import UNICODE_ENCODINGS, saved_as


@pytest.fixture
def record():
    """Return the record of a short, legal game, as parsed JSON."""
    rules = Rules(hand_sizes=(2, 3))
    game = Game.start(rules, 2, SeededDealer("seed"))
    moves = [move for _, move in random_steps(game, Random(1))]
    record = Record(
        rules=rules.to_json(),
        seed="seed",
        seed_hash=seed_hash("seed"),
        seats=["[bold]Ada", "Bjørn"],
        totals=list(game.replay(moves).totals),
        moves=[RecordedMove(move.round, move.seat, *encode(move)) for move in moves],
    )
    return json.loads(record.to_json())


@pytest.fixture
def replay(tmp_path, capsys):
    """Return a function that replays bytes or JSON, and gives the status and output."""

    def run(data, *options):
        if not isinstance(data, bytes):
            data = json.dumps(data).encode()
        path = tmp_path / "game.json"
        path.write_bytes(data)
        status = main(["replay", str(path), *options])
        return status, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize("encoding", [*UNICODE_ENCODINGS, "cp1252"])
def test_a_good_record_prints_its_score_sheet(replay, record, encoding):
    saved = saved_as(json.dumps(record, ensure_ascii=False), encoding)

    status, output = replay(saved)

    assert status == 0
    assert "[bold]Ada" in output
    assert "Bjørn" in output
    assert "All 14 moves are legal" in output


def test_a_name_keeps_its_letters_in_output_that_windows_sends_to_a_file(
    replay, record, monkeypatch
):
    record["seats"][0] = "Łucja"
    redirected = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    monkeypatch.setattr(sys, "stdout", redirected)
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)

    status, _ = replay(record)

    sheet = redirected.buffer.getvalue().decode("utf-8")
    assert status == 0
    assert "Łucja" in sheet
    assert "Total" in sheet


def test_letters_that_a_chosen_encoding_lacks_are_replaced(tmp_path, record):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(record))
    command = [sys.executable, "bot.py", "replay", path]

    result = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True
    )

    assert result.returncode == 0
    assert b"Bj?rn" in result.stdout


def test_a_bad_move_is_named_with_the_rule_that_it_breaks(replay, record):
    record["moves"][2]["seat"] = 1

    status, output = replay(record)

    assert status == 1
    assert "Move 3 (round 1, seat 1, play" in output
    assert "not your turn" in output


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seed": "other"}, "does not match"),
        ({"version": 3}, "newer version"),
        ({"totals": [999, 0]}, "totals are wrong"),
        ({"moves": []}, "stop before"),
        (
            {"moves": [{"round": 1, "seat": 0, "kind": "bid", "payload": "many"}]},
            "Move 1",
        ),
        ({"moves": [{"round": "1"}]}, "$.moves[0].round"),
        ({"seats": ["Ada"]}, "needs two players"),
        (
            {"rules": {"revision": 1, "edition": "modern", "hand_sizes": [1.5]}},
            "rules cannot be used",
        ),
        (
            {
                "rules": {
                    "revision": 1,
                    "edition": "modern",
                    "hand_sizes": [2],
                    "at_once_from": "x",
                }
            },
            "rules cannot",
        ),
        ({"format": "pgn"}, "not a game record"),
    ],
)
def test_other_flaws_are_named(replay, record, change, cause):
    status, output = replay(record | change)

    assert status == 1
    assert cause in output


def test_the_wrong_promised_hash_a_huge_file_and_no_json_are_refused(replay, record):
    _status, with_wrong_hash = replay(record, "--hash", "abc")
    _status, with_huge_file = replay(b" " * 1_000_001)
    _status, with_no_json = replay(b"[" * 100_000)

    assert "does not match" in with_wrong_hash
    assert "over 1 MB" in with_huge_file
    assert "not a game record" in with_no_json


@pytest.mark.parametrize("empty_hash", ["", " ", "``"])
def test_an_empty_promised_hash_is_refused_and_not_taken_for_no_promise(
    replay, record, empty_hash
):
    status, output = replay(record, "--hash", empty_hash)

    assert status == EXIT_BAD_ARGUMENTS
    assert "--hash is empty" in output
