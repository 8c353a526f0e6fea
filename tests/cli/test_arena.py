import json

import pytest

from bot import main


def arena(capsys, *arguments):
    code = main(["arena", "--games", "6", "--schedule", "2,5", *arguments])
    return code, *capsys.readouterr()


def test_the_json_lists_the_players_in_order_and_a_seed_repeats(capsys):
    options = "--players", "hard, random,easy", "--json", "--everything"
    first, again, other = (
        json.loads(arena(capsys, *options, "--seed", seed)[1]) for seed in "112"
    )
    assert [each["name"] for each in first["players"]] == ["hard", "random", "easy"]
    assert first["players"] == again["players"] != other["players"]
    assert sum(each["win_rate"] for each in first["players"]) == pytest.approx(1)
    assert first["games_per_second"] > 0


def test_seats_rotate_over_the_same_deals(capsys):
    one, other = json.loads(
        arena(capsys, "--players", "medium,medium", "--graybeard", "--json")[1]
    )["players"]
    assert one == other
    assert one["mean_score_error"] > 0


def test_anyone_can_enter_a_player(capsys, tmp_path):
    file = tmp_path / "mine.py"
    file.write_text(
        "class First:\n    def choose(self, view):\n        print('hm')\n        return view.moves[0]\n"
        "class Seeded(First):\n    def __init__(self, seed):\n        assert len(seed) == 64\n"
        "class Cheat:\n    def choose(self, view):\n        return 11\n"
    )
    assert (
        json.loads(
            arena(capsys, "--players", f"{file}:First,{file}:Seeded", "--json")[1]
        )["games"]
        == 6
    )
    code, _, error = arena(capsys, "--players", f"medium,{file}:Cheat")
    assert (code, "Cheat chose 11" in error) == (1, True)
    assert "no class Nobody" in arena(capsys, "--players", f"medium,{file}:Nobody")[2]


def test_the_table_gives_standard_errors(capsys):
    assert arena(capsys, "--players", "easy,hard")[1].count("±") == 7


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
    code, _, error = arena(capsys, *arguments.split())
    assert code == 2
    assert cause in error


def test_the_expansion_seats_nine_and_goes_with_the_other_options(capsys):
    nine = "--players", ",".join(["easy", "medium", "hard"] * 3)
    assert arena(capsys, *nine, "--everything")[0] == 2
    assert arena(capsys, *nine, "--everything", "--expansion", "--no-mermaids")[0] == 0
    assert (
        arena(capsys, "--players", "hard,medium", "--graybeard", "--expansion")[0] == 0
    )
