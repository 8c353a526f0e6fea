"""`skullking arena`: computer players against each other, anyone's own among them."""

import argparse
import inspect
import json
import sys
import time
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from cli import Failed
from cli.entrants import load_entrant_file
from cogs.ui.reasons import explain
from game.arena import Entrant, Figure, Foul, figure, play_game
from game.computer.players import PLAYERS
from game.errors import Conflict, UnplayableRules
from game.presets import PRESETS
from game.rules import MOST_SEATS, SWITCHES, Edition, Rules
from game.schedules import SCHEDULES, read_schedule

_FIGURES = {"mean_score": ".1f", "exact_bid_rate": ".1%", "win_rate": ".1%"}
_CONFLICTS = {
    Conflict.CANNONBALL_NEEDS_RASCAL: "--cannonball is part of Rascal scoring: add --rascal.",
    Conflict.CLASSIC_HAS_NO_OPTIONS: "The classic edition takes no option but --schedule and house rules.",
    Conflict.PART_OF_THE_PACK: "That card is part of the Expansion Pack: add --pack.",
    Conflict.BAD_SCHEDULE: f"--schedule is {', '.join(SCHEDULES)}, or up to 20 hands of 1 to 10 cards.",
}


BadArena = partial(Failed, code=2)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    who = f"2 to 8 (9 with the pack) of {', '.join(PLAYERS)} or path.py:Class"
    parser.add_argument("--players", default="hard,medium,medium,medium", help=who)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--json", dest="as_json", action="store_true")
    parser.add_argument(
        "--edition", type=str.lower, choices=[*map(str, Edition)], default="modern"
    )
    parser.add_argument(
        "--schedule",
        default="standard",
        help=f"{', '.join(SCHEDULES)}, or sizes such as 2,4,6",
    )
    for name in (each for each in SWITCHES if each != "no_clock"):
        parser.add_argument(
            f"--{name.replace('_', '-')}",
            dest="switches",
            action="append_const",
            const=name,
        )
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
    names = [name.strip() for name in players.split(",")]
    on: dict[str, Any] = dict.fromkeys(
        PRESETS["everything"].switches * everything, True
    )
    if expansion:
        on |= dict.fromkeys(PRESETS["expansion"].switches, True) | {
            "plank": "graybeard" not in (switches or ())
        }
    on |= dict.fromkeys(switches or (), True)
    try:
        if games < 1:
            raise BadArena("--games must be at least 1.")
        if not 2 <= len(names) <= MOST_SEATS:
            raise BadArena(
                "--players takes 2 to 8 players, or 9 with the pack, with commas between them."
            )
        rules = Rules(Edition(edition), hand_sizes=read_schedule(schedule), **on)
        rules.check_seats(len(names))
        # Whatever an entrant prints must not end up in the JSON.
        with redirect_stdout(sys.stderr):
            entrants, progress, began = (
                [*map(_entrant, names)],
                Console(stderr=True),
                time.perf_counter(),
            )
            numbers = track(
                range(games),
                "Playing",
                console=progress,
                transient=True,
                disable=not progress.is_terminal,
            )
            played = [play_game(rules, entrants, seed, number) for number in numbers]
    except UnplayableRules as error:
        raise BadArena(_CONFLICTS.get(error.conflict) or explain(error)) from error
    except Foul as foul:
        raise Failed(f"{names[foul.entrant]} chose {foul}.") from foul
    by_player = (zip(*showings, strict=True) for showings in zip(*played, strict=True))
    figures = [
        [figure(column, len(names)) for column in columns] for columns in by_player
    ]
    (_print_json if as_json else _print_table)(
        names, figures, games, games / (time.perf_counter() - began)
    )
    return 0


def _entrant(name: str) -> Entrant:
    if name.lower() in PLAYERS:
        return PLAYERS[name.lower()]
    path, _colon, class_name = name.rpartition(":")
    if not path:
        raise BadArena(
            f'"{name}" is not a player. Use {", ".join(PLAYERS)} or path.py:Class.'
        )
    if not Path(path).is_file():
        raise BadArena(f"There is no file {path}.")
    try:
        entered: Any = vars(load_entrant_file(Path(path))).get(class_name)
    except Exception as error:
        raise BadArena(
            f"Cannot load {path}: {type(error).__name__}: {error}"
        ) from error
    if not inspect.isclass(entered) or not hasattr(entered, "choose"):
        raise BadArena(
            f"{path} has no class {class_name} with a method choose(self, view)."
        )
    make: Any = entered
    return make if inspect.signature(make).parameters else lambda _seed: make()


def _print_json(
    names: list[str], figures: list[list[Figure]], games: int, speed: float
) -> None:
    players = [
        {"name": name}
        | {key: each.mean for key, each in zip(_FIGURES, row, strict=True)}
        | {f"{key}_error": each.error for key, each in zip(_FIGURES, row, strict=True)}
        for name, row in zip(names, figures, strict=True)
    ]
    print(json.dumps({"players": players, "games": games, "games_per_second": speed}))


def _print_table(
    names: list[str], figures: list[list[Figure]], games: int, speed: float
) -> None:
    caption = f"{games} games, {speed:.0f} a second; ± one standard error"
    table = Table("Player", "Mean score", "Exact bids", "Wins", caption=caption)
    for name, row in zip(names, figures, strict=True):
        cells = (
            f"{each.mean:{style}}"
            + ("" if each.error is None else f" ± {each.error:{style}}")
            for each, style in zip(row, _FIGURES.values(), strict=True)
        )
        table.add_row(Text(name), *cells)
    Console().print(table)
