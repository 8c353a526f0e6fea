"""`skullking arena`: play computer players against each other, and compare them.

A player, or entrant, is one of the built-in levels, or a class in a Python file of the
user's own. A switch is the name of an optional rule, and each has a flag.
"""

import argparse
import inspect
import json
import sys
import time
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, NamedTuple

from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from cli import EXIT_BAD_ARGUMENTS, Failed
from cli.entrants import load_entrant_file
from game.arena import Entrant, Figure, Foul, Showing, figure, play_game
from game.computer.players import PLAYERS
from game.errors import Conflict, UnplayableRules
from game.presets import PRESETS
from game.rules import MIN_SEATS, MOST_SEATS, SWITCHES, Edition, Rules
from game.schedules import SCHEDULES, read_schedule
from presentation.reasons import explain

_PLAYER_NAMES = ", ".join(PLAYERS)
_SCHEDULE_NAMES = ", ".join(SCHEDULES)

# These conflicts between rules are explained in terms of the command's flags. Any other
# gets the message that the bot would show in Discord.
_CONFLICT_MESSAGES = {
    Conflict.CANNONBALL_NEEDS_RASCAL: (
        "--cannonball is part of Rascal scoring: add --rascal."
    ),
    Conflict.CLASSIC_HAS_NO_OPTIONS: (
        "The classic edition takes no option but --schedule and house rules."
    ),
    Conflict.PART_OF_THE_PACK: "That card is part of the Expansion Pack: add --pack.",
    Conflict.BAD_SCHEDULE: (
        f"--schedule is {_SCHEDULE_NAMES}, or up to 20 hands of 1 to 10 cards."
    ),
}


class BadArenaArguments(Failed):
    def __init__(self, message: str) -> None:
        super().__init__(message, EXIT_BAD_ARGUMENTS)


class _PlayerFigures(NamedTuple):
    """How one player did over all the games."""

    name: str
    mean_score: Figure
    exact_bid_rate: Figure
    win_rate: Figure


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--players",
        default="hard,medium,medium,medium",
        help=f"2 to 8 (9 with the pack) of {_PLAYER_NAMES} or path.py:Class",
    )
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--json", dest="as_json", action="store_true")
    parser.add_argument(
        "--edition",
        type=str.lower,
        choices=[edition.value for edition in Edition],
        default="modern",
    )
    parser.add_argument(
        "--schedule",
        default="standard",
        help=f"{_SCHEDULE_NAMES}, or sizes such as 2,4,6",
    )

    for switch in SWITCHES:
        if switch == "no_clock":
            continue  # The arena has no clock to turn off.
        flag = "--" + switch.replace("_", "-")
        parser.add_argument(flag, dest="switches", action="append_const", const=switch)
    parser.add_argument(
        "--everything",
        action="store_true",
        help="every option in the box but Graybeard",
    )
    parser.add_argument(
        "--expansion", action="store_true", help="the whole Expansion Pack"
    )


def run(
    players: str,
    games: int,
    seed: int,
    as_json: bool,
    edition: str,
    schedule: str,
    switches: list[str] | None,
    everything: bool,
    expansion: bool,
) -> int:
    """Play the games, and print each player's figures."""
    names = [name.strip() for name in players.split(",")]
    if games < 1:
        raise BadArenaArguments("--games must be at least 1.")
    if not MIN_SEATS <= len(names) <= MOST_SEATS:
        raise BadArenaArguments(
            "--players takes 2 to 8 players, or 9 with the pack, "
            "with commas between them."
        )
    options = _choose_options(
        switches or [], everything=everything, expansion=expansion
    )

    try:
        rules = Rules(Edition(edition), hand_sizes=read_schedule(schedule), **options)
        rules.check_seats(len(names))
        # Whatever an entrant prints must not end up in the output of `--json`.
        with redirect_stdout(sys.stderr):
            entrants = [_load_entrant(name) for name in names]
            began_at = time.perf_counter()
            showings_by_game = _play_games(rules, entrants, seed, games)
    except UnplayableRules as error:
        message = _CONFLICT_MESSAGES.get(error.conflict) or explain(error)
        raise BadArenaArguments(message) from error
    except Foul as foul:
        raise Failed(f"{names[foul.entrant]} chose {foul}.") from foul

    results = _compute_figures(names, showings_by_game)
    games_per_second = games / (time.perf_counter() - began_at)
    if as_json:
        _print_json(results, games, games_per_second)
    else:
        _print_table(results, games, games_per_second)
    return 0


def _choose_options(
    switches: list[str], *, everything: bool, expansion: bool
) -> dict[str, Any]:
    """Return the keyword arguments for `Rules` that the command's flags ask for."""
    options: dict[str, Any] = {}
    if everything:
        options |= dict.fromkeys(PRESETS["everything"].switches, True)
    if expansion:
        options |= dict.fromkeys(PRESETS["expansion"].switches, True)
        # The pack's Plank is left out if Graybeard is asked for, since they conflict.
        options["plank"] = "graybeard" not in switches
    options |= dict.fromkeys(switches, True)
    return options


def _load_entrant(name: str) -> Entrant:
    """Return a function that makes the named player from a seed."""
    if name.lower() in PLAYERS:
        return PLAYERS[name.lower()]

    path, _colon, class_name = name.rpartition(":")
    if not path:
        raise BadArenaArguments(
            f'"{name}" is not a player. Use {_PLAYER_NAMES} or path.py:Class.'
        )
    player_class = _load_player_class(path, class_name)
    takes_a_seed = bool(inspect.signature(player_class).parameters)
    if takes_a_seed:
        return player_class
    return lambda _seed: player_class()


def _load_player_class(path: str, class_name: str) -> type[Any]:
    if not Path(path).is_file():
        raise BadArenaArguments(f"There is no file {path}.")
    try:
        module = load_entrant_file(Path(path))
    except Exception as error:
        raise BadArenaArguments(
            f"Cannot load {path}: {type(error).__name__}: {error}"
        ) from error

    player_class = vars(module).get(class_name)
    if not inspect.isclass(player_class) or not hasattr(player_class, "choose"):
        raise BadArenaArguments(
            f"{path} has no class {class_name} with a method choose(self, view)."
        )
    return player_class


def _play_games(
    rules: Rules, entrants: list[Entrant], seed: int, games: int
) -> list[Sequence[Showing]]:
    """Return, for each game, how each entrant did. A terminal gets a progress bar."""
    console = Console(stderr=True)
    game_numbers = track(
        range(games),
        "Playing",
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    return [play_game(rules, entrants, seed, number) for number in game_numbers]


def _compute_figures(
    names: list[str], showings_by_game: list[Sequence[Showing]]
) -> list[_PlayerFigures]:
    seats = len(names)
    results = []
    for index, name in enumerate(names):
        showings = [game[index] for game in showings_by_game]
        # `figure` needs `seats` for the error, as each deal is played that many times.
        player = _PlayerFigures(
            name=name,
            mean_score=figure([showing.score for showing in showings], seats),
            exact_bid_rate=figure([showing.exact_bids for showing in showings], seats),
            win_rate=figure([showing.win for showing in showings], seats),
        )
        results.append(player)
    return results


def _print_json(
    results: list[_PlayerFigures], games: int, games_per_second: float
) -> None:
    players = [
        {
            "name": player.name,
            "mean_score": player.mean_score.mean,
            "exact_bid_rate": player.exact_bid_rate.mean,
            "win_rate": player.win_rate.mean,
            "mean_score_error": player.mean_score.error,
            "exact_bid_rate_error": player.exact_bid_rate.error,
            "win_rate_error": player.win_rate.error,
        }
        for player in results
    ]
    report = {"players": players, "games": games, "games_per_second": games_per_second}
    print(json.dumps(report))


def _print_table(
    results: list[_PlayerFigures], games: int, games_per_second: float
) -> None:
    caption = f"{games} games, {games_per_second:.0f} a second; ± one standard error"
    table = Table("Player", "Mean score", "Exact bids", "Wins", caption=caption)
    for player in results:
        table.add_row(
            Text(player.name),
            _format_figure(player.mean_score, ".1f"),
            _format_figure(player.exact_bid_rate, ".1%"),
            _format_figure(player.win_rate, ".1%"),
        )
    Console().print(table)


def _format_figure(value: Figure, format_spec: str) -> str:
    mean = format(value.mean, format_spec)
    if value.error is None:
        return mean
    return f"{mean} ± {format(value.error, format_spec)}"
