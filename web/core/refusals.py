"""The words for what a page refuses."""

from enum import Enum

from club.browser.sign_ins import BrowserRefusal
from club.refusals import Reason
from presentation import reasons
from presentation.i18n import N_, _
from presentation.learning import hints

_TEXTS: dict[Enum, str] = hints.REASONS | {
    BrowserRefusal.SIGNED_OUT: N_(
        "This browser is not signed in. In Discord, tap **Open table** on your hand."
    ),
    BrowserRefusal.BAD_TICKET: N_(
        "That link has been used, or is more than ten minutes old. "
        "In Discord, tap **Open table** for a new one."
    ),
    Reason.NO_SUCH_TABLE: N_(
        "There is no table here that you can see. "
        "To watch one, tap **Open table** on it in Discord."
    ),
}


def explain(refusal: reasons.Refusal) -> str:
    return reasons.explain(refusal, _TEXTS)


def not_understood() -> str:
    return _("I did not understand that tap. Please reload the page.")


def something_went_wrong() -> str:
    return _("Something went wrong on my side. Your game is saved.")
