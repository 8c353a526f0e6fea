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

# Each is a module in cli/, imported only when it is asked for.
SUBCOMMANDS = {
    "demo": "play against computers in a browser, without Discord",
    "judge": "say who takes a trick, and why",
    "replay": "check a game record, and print its score sheet",
    "arena": "pit computer players against each other",
    "backup": "copy the database, also while the bot runs",
    "restore": "put a backup in the database's place",
    "doctor": "check the settings and the database",
}
# `doctor` opens it too, but reports an unfit SQLite among its other findings.
OPEN_THE_DATABASE = ("demo", "backup", "restore")


def _parser(arguments: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="skullking",
        description="A Discord bot for Skull King. With no command, runs the bot.",
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    parser.add_argument(
        "--or-demo", action="store_true", help="start the demo if no token is set"
    )
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, summary in SUBCOMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name in arguments:
            module = import_module(f"cli.{name}")
            module.add_arguments(command)
            command.set_defaults(
                subcommand=module.run, needs_sqlite=name in OPEN_THE_DATABASE
            )
    return parser


def _run_bot(or_demo: bool) -> int:
    settings = current_settings()
    if or_demo and not settings.token:
        demo = import_module("cli.demo")
        print(demo.HOW_TO_GET_A_TOKEN)
        return int(demo.run())
    return int(import_module("cli.run").run(settings))


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Output that is redirected on Windows is in a code page, which may lack the letters of a name.
        sys.stdout.reconfigure(errors="replace")
    arguments = sys.argv[1:] if arguments is None else arguments
    options = vars(_parser(arguments).parse_args(arguments))
    show_version, or_demo = options.pop("version"), options.pop("or_demo")
    subcommand = options.pop("subcommand", None)
    needs_sqlite = options.pop("needs_sqlite", True)
    try:
        if show_version:
            print(version("skullking"))
            return 0
        if needs_sqlite:
            require_fit_sqlite()
        return int(subcommand(**options)) if subcommand else _run_bot(or_demo)
    except Failed as problem:
        print(problem, file=sys.stderr)
        return problem.code
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Output piped into `head` is no error. Python would report it again on closing stdout.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


if __name__ == "__main__":
    sys.exit(main())
