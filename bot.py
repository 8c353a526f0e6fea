"""The `skullking` command. With no subcommand it runs the bot."""

import argparse
import io
import os
import sys
from importlib import import_module
from importlib.metadata import version

from cli import Failed
from cli.settings import current_settings
from cli.sqlite import require_fit_sqlite

EXIT_INTERRUPTED = 130

# Each subcommand is a module in cli/, which is imported only when it is asked for.
SUBCOMMANDS = {
    "play": "play against computers at a card table in your browser",
    "demo": "try the bot on a simulated Discord, in your browser",
    "judge": "say who takes a trick, and why",
    "replay": "check a game record, and print its score sheet",
    "arena": "pit computer players against each other",
    "backup": "copy the database, also while the bot runs",
    "restore": "put a backup in the database's place",
    "doctor": "check the settings and the database",
}
# `doctor` needs SQLite too, but reports an unfit one among its other findings.
SUBCOMMANDS_NEEDING_SQLITE = ("play", "demo", "backup", "restore")


def main(arguments: list[str] | None = None) -> int:
    """Run the command, by default with `sys.argv`, and return its exit code."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Output that is redirected on Windows is in a code page, which may lack the
        # letters of a name.
        sys.stdout.reconfigure(errors="replace")
    if arguments is None:
        arguments = sys.argv[1:]
    options = _build_parser(arguments).parse_args(arguments)

    try:
        return _run_command(options)
    except Failed as problem:
        print(problem, file=sys.stderr)
        return problem.code
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except BrokenPipeError:
        # Output that is piped into `head` is no error. Python would report the broken
        # pipe again on closing stdout, so stdout is pointed at the null device.
        null_device = os.open(os.devnull, os.O_WRONLY)
        os.dup2(null_device, sys.stdout.fileno())
        return 0


def _build_parser(arguments: list[str]) -> argparse.ArgumentParser:
    """Return a parser that has the options of any subcommand in the arguments."""
    parser = argparse.ArgumentParser(
        prog="skullking",
        description="A Discord bot for Skull King. With no command, runs the bot.",
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    parser.add_argument(
        "--or-demo", action="store_true", help="start the demo if no token is set"
    )

    subparsers = parser.add_subparsers(metavar="COMMAND")
    for name, summary in SUBCOMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if name in arguments:
            module = import_module(f"cli.{name}")
            module.add_arguments(subparser)
            subparser.set_defaults(
                subcommand=module.run, needs_sqlite=name in SUBCOMMANDS_NEEDING_SQLITE
            )
    return parser


def _run_command(parsed: argparse.Namespace) -> int:
    # The options that are left after these are the subcommand's own.
    options = vars(parsed)
    show_version = options.pop("version")
    or_demo = options.pop("or_demo")
    run_subcommand = options.pop("subcommand", None)
    needs_sqlite = options.pop("needs_sqlite", True)

    if show_version:
        print(version("skullking"))
        return 0
    if needs_sqlite:
        require_fit_sqlite()
    if run_subcommand is None:
        return _run_bot(or_demo=or_demo)
    return int(run_subcommand(**options))


def _run_bot(*, or_demo: bool) -> int:
    """Run the bot. If it has no token and `or_demo` is set, run the demo instead."""
    settings = current_settings()
    if or_demo and not settings.token:
        demo = import_module("cli.demo")
        print(demo.HOW_TO_GET_A_TOKEN)
        return int(demo.run())
    real_bot = import_module("cli.run")
    return int(real_bot.run(settings))


if __name__ == "__main__":
    sys.exit(main())
