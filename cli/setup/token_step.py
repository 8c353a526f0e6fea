"""The step of set-up that ends with a working token, which is kept or newly saved."""

import os
from pathlib import Path
from typing import NamedTuple

from cli import EXIT_UNREACHABLE, BadSettings, Failed, terminal
from cli.file_access import bots_uid
from cli.invocation import command_for, is_in_container
from cli.settings import token_among
from cli.setup import portal, token_file
from cli.setup.application import Account, CallFailed, TokenRejected, fetch_account
from cli.setup.pasted import NotAToken, token_in
from cli.terminal import ask_yes_or_no, print_paragraph
from club.store.ownership import ROOT_UID


class WorkingToken(NamedTuple):
    token: str
    account: Account


class TokenStep:
    def __init__(self, env_file: Path) -> None:
        self._env_file = env_file
        self._saved_token = token_file.saved_token(env_file)
        self._environments_token = token_among(os.environ)
        self._saved_token_may_work = bool(self._saved_token)
        self.has_saved = False
        """Whether this step has written a token to the file."""

    def run(self) -> WorkingToken:
        """Return a token that Discord accepts, or raise `Failed`."""
        return self._offer_present_tokens() or self._get_new_token()

    def _note_rejection(self, token: str) -> None:
        if token == self._saved_token:
            self._saved_token_may_work = False

    # A token that is there already

    def _offer_present_tokens(self) -> WorkingToken | None:
        """Return a token that works and that the person keeps, if there is one."""
        if self._saved_token:
            account = self._check_present(self._saved_token, str(self._env_file))
            if account:
                return self._offer_saved_token(account)

        # Without this, somebody would reset the token of a bot that is running.
        if self._environments_token not in ("", self._saved_token):
            account = self._check_present(self._environments_token, "the environment")
            if account and ask_yes_or_no("Keep it?"):
                return WorkingToken(self._environments_token, account)
        return None

    def _offer_saved_token(self, account: Account) -> WorkingToken | None:
        if not ask_yes_or_no("Keep it?"):
            return None
        # Saving it again makes private a file that was written by hand.
        try:
            self._save(self._saved_token)
        except BadSettings:
            print_paragraph(
                f"Set-up cannot write {self._env_file}, so it is as it was."
            )
            self._warn_if_hidden()
        return WorkingToken(self._saved_token, account)

    def _check_present(self, token: str, place: str) -> Account | None:
        """Return the token's account, or None if the person needs another token."""
        print_paragraph(f"There is a token in {place}. Checking it with Discord...")
        try:
            if token_in(token) != token:
                raise NotAToken
            account = fetch_account(token)
        except (NotAToken, TokenRejected):
            print("That token does not work.")
            self._note_rejection(token)
            return None
        except CallFailed as failure:
            print_paragraph(f"{failure} So that token cannot be checked now.")
            if ask_yes_or_no("Keep it?"):
                raise _unfinished() from failure
            return None
        print(f'It works, and belongs to the bot "{account.user.username}".')
        return account

    # A new token

    def _get_new_token(self) -> WorkingToken:
        token_file.check_writable(self._env_file)
        print(portal.STEPS_TO_A_TOKEN)
        print_paragraph(
            "Paste the token here, and press Enter. Nothing will show while you paste, "
            "not even dots."
        )
        while True:
            with terminal.typing_hidden():
                token = _ask_for_token()
                verdict = self._check_new(token)
            if isinstance(verdict, CallFailed):
                verdict = self._keep_until_discord_answers(token, verdict)

            if isinstance(verdict, Account):
                print(f'The token works, for the bot "{verdict.user.username}".')
                self._save_patiently(token)
                return WorkingToken(token, verdict)
            self._note_rejection(token)
            print_paragraph(
                "Discord rejected that token. A part of it may be missing, or it has "
                "been reset since. Choose Reset Token again, and paste the new one."
            )

    def _check_new(self, token: str) -> Account | TokenRejected | CallFailed:
        try:
            print("Got it. Checking it with Discord...", flush=True)
            return fetch_account(token)
        except (TokenRejected, CallFailed) as failure:
            return failure
        except KeyboardInterrupt:
            # The portal will not show this token again.
            if not self._saved_token_may_work:
                self._save(token)
            raise

    def _keep_until_discord_answers(
        self, token: str, failure: CallFailed
    ) -> Account | TokenRejected:
        """Save a token that could not be checked, and offer to check it again."""
        print_paragraph(f"{failure} So the token is not checked yet.")
        question = "Save it anyway, in place of the one that you had?"
        if not self._saved_token_may_work or ask_yes_or_no(question):
            self._save_patiently(token)

        while ask_yes_or_no("Try Discord again?"):
            try:
                return fetch_account(token)
            except TokenRejected as rejection:
                return rejection
            except CallFailed as new_failure:
                print_paragraph(str(new_failure))
        raise _unfinished()

    # Saving

    def _save_patiently(self, token: str) -> None:
        """Save the token, and hold on to it while the person mends what is wrong."""
        while not (self.has_saved and token == self._saved_token):
            try:
                self._save(token)
            except BadSettings as problem:
                print_paragraph(str(problem))
                if not ask_yes_or_no("Try again, once you have mended that?"):
                    raise BadSettings("The token is not saved.") from problem

    def _save(self, token: str) -> None:
        is_private = token_file.save_token(self._env_file, token)
        self._saved_token = token
        self._saved_token_may_work = True
        self.has_saved = True

        saved = f"The token is saved in {self._env_file}"
        if is_private:
            print_paragraph(f"{saved}, which only its owner can read.")
        else:
            print_paragraph(
                f"{saved}, but that file could not be made private. Other users of "
                "this computer may be able to read it."
            )
        if bots_uid(self._env_file) == ROOT_UID:
            print_paragraph(
                "The file is root's. If the bot runs as another user, give it to that "
                f"user: chown USER {self._env_file}"
            )
        self._warn_if_hidden()

    def _warn_if_hidden(self) -> None:
        if self._environments_token not in ("", self._saved_token):
            print_paragraph(_explain_hidden_token())


def _ask_for_token() -> str:
    while True:
        try:
            return token_in(terminal.ask_secret("\nToken: "))
        except NotAToken as mistake:
            print_paragraph(str(mistake))


def _unfinished() -> Failed:
    return Failed(
        f"Set-up is not finished. To go on later, run: {command_for('setup')}",
        EXIT_UNREACHABLE,
    )


def _explain_hidden_token() -> str:
    if is_in_container():
        cure = "Delete the DISCORD_TOKEN line from the .env beside compose.yaml."
    else:
        cure = (
            "Remove it from wherever it is set, such as your shell's profile, and then "
            "open a new terminal."
        )
    return (
        "Warning: the environment has a different DISCORD_TOKEN, which the bot would "
        f"use in place of the saved one. {cure}"
    )
