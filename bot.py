"""The `skullking` command. With no subcommand it runs the bot."""

import argparse
import os
import sys
from importlib.metadata import version
from pathlib import Path

from cli import arena, demo, judge, replay, run
from cli.settings import EXIT_BAD_SETTINGS, BadSettings, Settings, load_settings


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="skullking", description="A Discord bot for Skull King. With no command, runs the bot."
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    parser.add_argument("--or-demo", action="store_true", help="start the demo if no token is set")
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, module, summary in (
        ("demo", demo, "play against computers in a browser, without Discord"),
        ("judge", judge, "say who takes a trick, and why"),
        ("arena", arena, "pit computer players against each other"),
        ("replay", replay, "check a game record, and print its score sheet"),
    ):
        command = commands.add_parser(name, help=summary, description=summary)
        module.add_arguments(command)
        command.set_defaults(subcommand=module.run)
    return parser


def _settings() -> Settings:
    # In a checkout, the .env beside this file also counts.
    return load_settings(os.environ, [Path.cwd(), Path(__file__).parent])


def main(arguments: list[str] | None = None) -> int:
    options = vars(_parser().parse_args(arguments))
    show_version, or_demo, subcommand = (
        options.pop("version"),
        options.pop("or_demo"),
        options.pop("subcommand", None),
    )
    try:
        if show_version:
            print(version("skullking"))
            return 0
        if subcommand:
            return int(subcommand(**options))
        settings = _settings()
        if or_demo and not settings.token:
            print(demo.HOW_TO_GET_A_TOKEN)
            return demo.run()
        return run.run(settings)
    except BadSettings as problem:
        print(problem, file=sys.stderr)
        return EXIT_BAD_SETTINGS
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Output piped into `head` is no error. Python would report it again on closing stdout.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


if __name__ == "__main__":
    sys.exit(main())
