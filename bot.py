"""The `skullking` command. With no subcommand it runs the bot."""

import argparse
import io
import os
import sys
from importlib import import_module
from importlib.metadata import version

from cli import EXIT_INTERRUPTED, Failed, menu, terminal
from cli.settings import Settings, current_settings, print_hints
from cli.sqlite import require_fit_sqlite

# Each subcommand is a module in cli/, which is imported only when it is asked for.
SUBCOMMANDS = {
    "setup": "get a token from Discord, save it, and invite the bot",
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
    _write_output_in_utf8()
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


def _write_output_in_utf8() -> None:
    """Keep every letter of a name, also in output that is sent to a file on Windows."""
    for stream in (sys.stdout, sys.stderr):
        if not isinstance(stream, io.TextIOWrapper):
            continue
        # An encoding that was asked for stays, with "?" for each letter that it lacks.
        encoding = None if "PYTHONIOENCODING" in os.environ else "utf-8"
        stream.reconfigure(encoding=encoding, errors="replace")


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
    parser.add_argument(
        "--or-menu",
        action="store_true",
        help="if no token is set, offer set-up, a game or the demo "
        "(with no terminal: start the demo)",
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
    or_menu = options.pop("or_menu")
    run_subcommand = options.pop("subcommand", None)
    needs_sqlite = options.pop("needs_sqlite", True)

    if show_version:
        print(version("skullking"))
        return 0
    if needs_sqlite:
        require_fit_sqlite()
    if run_subcommand is None:
        return _run_without_subcommand(or_demo=or_demo, or_menu=or_menu)
    return int(run_subcommand(**options))


def _run_without_subcommand(*, or_demo: bool, or_menu: bool) -> int:
    """Run the bot. If it has no token, an option may ask for something else."""
    settings = current_settings()
    if settings.token or not (or_demo or or_menu):
        return _run_bot(settings)

    print_hints(settings)
    if or_menu and terminal.is_attended():
        if settings.hints:
            print("If you have a token already, type q, mend that, and start again.\n")
        return _run_choice(menu.ask())
    demo = import_module("cli.demo")
    print(demo.HOW_TO_GET_A_TOKEN)
    return int(demo.run())


def _run_choice(choice: menu.Choice) -> int:
    match choice:
        case menu.Choice.SET_UP:
            import_module("cli.setup").set_up()
            terminal.print_paragraph(
                "The bot is starting, and runs until you press Ctrl+C or close this "
                "window. Type /skullking help in your server."
            )
            return _run_bot(current_settings())
        case menu.Choice.PLAY:
            return int(import_module("cli.play").run())
        case menu.Choice.DEMO:
            return int(import_module("cli.demo").run())
        case menu.Choice.QUIT:
            return 0


def _run_bot(settings: Settings) -> int:
    return int(import_module("cli.run").run(settings))


if __name__ == "__main__":
    sys.exit(main())
