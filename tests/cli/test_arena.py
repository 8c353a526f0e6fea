"""The `arena` command plays computer players against each other."""

import json
from typing import NamedTuple

import pytest

from bot import main

ENTRANTS = """\
class First:
    def choose(self, view):
        print('hm')
        return view.moves[0]
class Seeded(First):
    def __init__(self, seed):
        assert len(seed) == 64
class Cheat:
    def choose(self, view):
        return 11
"""


class Run(NamedTuple):
    code: int
    output: str
    error: str


def arena(capsys, *arguments):
    """Run the command for six short games."""
    code = main(["arena", "--games", "6", "--schedule", "2,5", *arguments])
    captured = capsys.readouterr()
    return Run(code, captured.out, captured.err)


def arena_report(capsys, *arguments):
    """Run the command, and return the JSON that it prints."""
    run = arena(capsys, *arguments, "--json")
    return json.loads(run.output)


def test_the_json_lists_the_players_in_order_and_a_seed_repeats(capsys):
    options = "--players", "hard, random,easy", "--everything"

    first = arena_report(capsys, *options, "--seed", "1")
    again = arena_report(capsys, *options, "--seed", "1")
    other = arena_report(capsys, *options, "--seed", "2")

    players = first["players"]
    assert [player["name"] for player in players] == ["hard", "random", "easy"]
    assert again["players"] == players
    assert other["players"] != players
    assert sum(player["win_rate"] for player in players) == pytest.approx(1)
    assert first["games_per_second"] > 0


def test_seats_rotate_over_the_same_deals(capsys):
    report = arena_report(capsys, "--players", "medium,medium", "--graybeard")

    one, other = report["players"]
    assert one == other
    assert one["mean_score_error"] > 0


def test_anyone_can_enter_a_player(capsys, tmp_path):
    file = tmp_path / "mine.py"
    file.write_text(ENTRANTS)

    report = arena_report(capsys, "--players", f"{file}:First,{file}:Seeded")
    assert report["games"] == 6

    cheating = arena(capsys, "--players", f"medium,{file}:Cheat")
    assert cheating.code == 1
    assert "Cheat chose 11" in cheating.error

    missing = arena(capsys, "--players", f"medium,{file}:Nobody")
    assert "no class Nobody" in missing.error


def test_the_table_gives_standard_errors(capsys):
    run = arena(capsys, "--players", "easy,hard")

    assert run.output.count("±") == 7


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--players hard", "2 to 8"),
        ("--players hard,tough", '"tough" is not a player'),
        ("--players hard,gone.py:Mine", "no file gone.py"),
        ("--games 0", "at least 1"),
        ("--cannonball", "part of Rascal"),
        ("--schedule 11", "1 to 10 cards"),
    ],
)
def test_bad_input_names_its_cause(capsys, arguments, cause):
    run = arena(capsys, *arguments.split())

    assert run.code == 2
    assert cause in run.error


def test_the_expansion_seats_nine_and_goes_with_the_other_options(capsys):
    nine = "--players", ",".join(["easy", "medium", "hard"] * 3)

    without_pack = arena(capsys, *nine, "--everything")
    with_pack = arena(capsys, *nine, "--everything", "--expansion", "--no-mermaids")
    for_two = arena(capsys, "--players", "hard,medium", "--graybeard", "--expansion")

    assert without_pack.code == 2
    assert with_pack.code == 0
    assert for_two.code == 0
