"""The steps of set-up, in their order."""

from pathlib import Path

from cli import EXIT_INTERRUPTED, BadSettings, Failed, terminal
from cli.env_file import env_file_to_write, settings_folders
from cli.invocation import command_for, is_for_systemd, is_in_container
from cli.setup import application, portal
from cli.setup.application import CallFailed, TokenRejected
from cli.setup.token_step import TokenStep, WorkingToken
from cli.terminal import ask_yes_or_no, print_paragraph
from cogs.core.permissions import invite_link


def set_up() -> Path:
    """Walk the person through set-up, and return the `.env`, or raise `Failed`."""
    env_file = env_file_to_write()
    if not terminal.is_attended():
        raise BadSettings(
            "Set-up asks questions, so it needs a terminal. Nothing was changed.\n"
            f"Run this in a terminal: {command_for('setup')}\n"
            "A script can set DISCORD_TOKEN in the environment or in .env instead."
        )

    print("This sets up Skull King for Discord. Ctrl+C stops it at any time.")
    token_step = TokenStep(env_file)
    try:
        working = token_step.run()
        _fill_in_profile(working)
        _point_out_breaking_settings(working)
    except EOFError:
        raise Failed(_explain_stop(token_step.has_saved)) from None
    except KeyboardInterrupt:
        raise Failed(_explain_stop(token_step.has_saved), EXIT_INTERRUPTED) from None

    _print_invitation(working.account.application)
    return env_file


def _explain_stop(has_saved: bool) -> str:
    state = "The token is saved." if has_saved else "Your settings are as they were."
    return f"\nSet-up has stopped. {state}\nTo go on, run: {command_for('setup')}"


def _fill_in_profile(working: WorkingToken) -> None:
    try:
        given = application.fill_in_profile(working.token, working.account)
    except (CallFailed, TokenRejected) as failure:
        print_paragraph(
            f"{failure} So the application did not get its icon or description, which "
            "the bot can do without. The next set-up tries again."
        )
        return
    if given:
        print_paragraph(
            f"The application had no {' or '.join(given)}, so it now has Skull King's. "
            "You can change that in the portal."
        )


def _point_out_breaking_settings(working: WorkingToken) -> None:
    """List the portal's settings that would break the bot, until they are mended."""
    problems = portal.find_breaking_settings(working.account.application)
    while problems:
        print_paragraph("The bot will not work until you change this in the portal:")
        for problem in problems:
            print_paragraph(problem)
        print_paragraph(
            "Choose Save Changes at the bottom of each page that you change."
        )
        if not ask_yes_or_no("Check again now?"):
            return

        try:
            account = application.fetch_account(working.token)
        except (CallFailed, TokenRejected) as failure:
            print_paragraph(str(failure))
            continue
        problems = portal.find_breaking_settings(account.application)
        if not problems:
            print_paragraph("The portal's settings are right now.")


def _print_invitation(own_application: application.Application) -> None:
    print_paragraph(
        "Open this link to add the bot to your server. You need the Manage Server "
        "permission there."
    )
    print(f"\n  {invite_link(own_application.id)}")
    if not own_application.bot_public:
        print_paragraph(
            '"Public Bot" is off on the portal\'s Bot page, so the link works only for '
            "the application's owner."
        )


def print_next_step(env_file: Path) -> None:
    if is_in_container():
        # Without this option, a bot that is running would go on with its old token.
        command = "docker compose up --detach --force-recreate"
        print_paragraph("Then start the bot:")
    elif is_for_systemd():
        command = "sudo systemctl restart skullking"
        print_paragraph(
            "Then install the service as docs/hosting.md says, or restart it:"
        )
    else:
        command = command_for()
        _working_folder, project_folder = settings_folders()
        where = "" if env_file.parent == project_folder else " from this folder"
        print_paragraph(f"Then start the bot{where}, or restart it if it is running:")
    print(f"\n  {command}")
    print_paragraph("Once it runs, type /skullking help in your server.")
