"""`skullking replay`: check a game record move by move, and print its score sheet."""

import argparse
import json
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from cli import EXIT_BAD_ARGUMENTS, Failed
from cli.arguments import file_path
from cli.text import decode_text
from game.errors import IllegalMove, UnplayableRules
from game.game import Game
from game.record import MAX_BYTES, BadRecord, Flaw, Record, read_record, verify
from presentation.names import name_for_label
from presentation.options import rules_in_brief
from presentation.reasons import explain

_FLAW_MESSAGES = {
    Flaw.MALFORMED: "This is not a game record: {detail}.",
    Flaw.NEWER_VERSION: "A newer version of skullking wrote this record.",
    Flaw.WRONG_SEED: (
        "The seed does not match the hash, "
        "so these are not the shuffles that were promised."
    ),
    Flaw.BAD_RULES: "The rules cannot be used ({detail}). {reason}",
    Flaw.BAD_MOVE: "Move {detail} fails. {reason}",
    Flaw.UNFINISHED: "The moves stop before the game is over.",
    Flaw.WRONG_TOTALS: "The totals are wrong: the moves give {detail}.",
}
_MAX_DETAIL_LENGTH = 200
_NO_BREAK_SPACE = "\u00a0"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=file_path, help="a record from /skullking history")
    parser.add_argument(
        "--hash",
        dest="promised_hash",
        metavar="HASH",
        help="the hash that the table showed at the start",
    )
    parser.add_argument(
        "--json",
        dest="as_json",
        action="store_true",
        help="print the score sheet as JSON",
    )


def run(file: Path, promised_hash: str | None, as_json: bool) -> int:
    """Print the score sheet of a record, or raise `Failed` if the record is flawed."""
    try:
        record = _load_record(file)
        if promised_hash is not None:
            _require_seed_hash(record, promised_hash)
        game = verify(record)
    except OSError as error:
        message = f"Cannot read {file}: {error.strerror}."
        raise Failed(message, EXIT_BAD_ARGUMENTS) from error
    except BadRecord as error:
        raise Failed(_explain_flaw(error)) from error

    if as_json:
        _print_json(record, game)
    else:
        _print_sheet(record, game)
    return 0


def _load_record(file: Path) -> Record:
    with file.open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise BadRecord(Flaw.MALFORMED, "it is over 1 MB")
    return read_record(decode_text(data))


def _require_seed_hash(record: Record, promised_hash: str) -> None:
    """Check that the record has the hash that its table showed before the deal.

    The cards are shuffled from a secret seed. A table shows the seed's hash at the
    start, so that nobody can swap the seed afterwards.
    """
    # A hash that was copied from Discord may still have its backticks.
    bare_hash = promised_hash.strip("` ")
    if not bare_hash:
        message = "--hash is empty. Give the hash that the table showed at the start."
        raise Failed(message, EXIT_BAD_ARGUMENTS)
    if bare_hash.lower() != record.seed_hash.lower():
        raise BadRecord(Flaw.WRONG_SEED)


def _explain_flaw(error: BadRecord) -> str:
    cause = error.__cause__
    if isinstance(cause, IllegalMove | UnplayableRules):
        reason = explain(cause)
    else:
        reason = "It cannot be read."
    # The detail may quote the file, so it is cleaned and shortened as a name would be.
    detail = name_for_label(error.detail, _MAX_DETAIL_LENGTH)
    return _FLAW_MESSAGES[error.flaw].format(detail=detail, reason=reason)


def _print_json(record: Record, game: Game) -> None:
    rounds = []
    for round_ in game.rounds:
        scores = [
            {"bid": score.bid, "won": score.won, "points": score.points}
            for score in round_.scores
        ]
        rounds.append(scores)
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
        header = Text(name_for_label(name))
        sheet.add_column(header, footer=str(total), justify="right", overflow="fold")
    for round_ in game.rounds:
        cells = [
            f"{score.won}/{score.bid} {score.points:+4}" for score in round_.scores
        ]
        sheet.add_row(str(round_.number), *cells)

    print(rules_in_brief(game.rules).replace(_NO_BREAK_SPACE, " "))
    Console().print(sheet)
    print(
        f"All {len(record.moves)} moves are legal, and the seed matches its hash:\n"
        f"{record.seed_hash}"
    )
