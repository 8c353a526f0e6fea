"""`skullking replay`: check a game record move by move, and print its score sheet."""

import argparse
import json
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from cli import Failed
from cli.text import decode_text
from cogs.ui.names import plain
from cogs.ui.options import rules_in_brief
from cogs.ui.reasons import explain
from game.errors import IllegalMove, UnplayableRules
from game.game import Game
from game.record import MAX_BYTES, BadRecord, Flaw, Record, read_record, verify

_FLAWS = {
    Flaw.MALFORMED: "This is not a game record: {detail}.",
    Flaw.NEWER_VERSION: "A newer version of skullking wrote this record.",
    Flaw.WRONG_SEED: "The seed does not match the hash, so these are not the shuffles that were promised.",
    Flaw.BAD_RULES: "The rules cannot be used ({detail}). {rule}",
    Flaw.BAD_MOVE: "Move {detail} fails. {rule}",
    Flaw.UNFINISHED: "The moves stop before the game is over.",
    Flaw.WRONG_TOTALS: "The totals are wrong: the moves give {detail}.",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a record from /skullking history")
    parser.add_argument(
        "--hash",
        dest="promised",
        metavar="HASH",
        help="the hash that the table showed at the start",
    )
    parser.add_argument(
        "--json",
        dest="as_json",
        action="store_true",
        help="print the score sheet as JSON",
    )


def run(file: Path, promised: str | None, as_json: bool) -> int:
    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise BadRecord(Flaw.MALFORMED, "it is over 1 MB")
        record = read_record(decode_text(data))
        if promised and promised.strip("` ").lower() != record.seed_hash.lower():
            raise BadRecord(Flaw.WRONG_SEED)
        game = verify(record)
    except OSError as error:
        raise Failed(f"Cannot read {file}: {error.strerror}.", 2) from error
    except BadRecord as bad:
        cause = bad.__cause__
        rule = (
            explain(cause)
            if isinstance(cause, IllegalMove | UnplayableRules)
            else "It cannot be read."
        )
        raise Failed(
            _FLAWS[bad.flaw].format(detail=plain(bad.detail, 200), rule=rule)
        ) from bad
    (_print_json if as_json else _print_sheet)(record, game)
    return 0


def _print_json(record: Record, game: Game) -> None:
    rounds = [
        [{"bid": s.bid, "won": s.won, "points": s.points} for s in each.scores]
        for each in game.rounds
    ]
    sheet = {
        "seats": record.seats,
        "rounds": rounds,
        "totals": game.totals,
        "seed_hash": record.seed_hash,
    }
    print(json.dumps(sheet))


def _print_sheet(record: Record, game: Game) -> None:
    sheet = Table("Round", caption="won/bid and points", show_footer=True)
    sheet.columns[0].footer = "Total"
    for name, total in zip(record.seats, game.totals, strict=True):
        sheet.add_column(
            Text(plain(name)), str(total), justify="right", overflow="fold"
        )
    for round_ in game.rounds:
        cells = (f"{each.won}/{each.bid} {each.points:+4}" for each in round_.scores)
        sheet.add_row(str(round_.number), *cells)
    print(rules_in_brief(game.rules).replace("\u00a0", " "))
    Console().print(sheet)
    print(
        f"All {len(record.moves)} moves are legal, and the seed matches its hash:\n{record.seed_hash}"
    )
