"""How the demo's page looks: the bot's own name and icon, and no developer's tools.

simcord has no settings for these, so this relies on parts that it does not promise. It
imports simcord, and so has to be imported late.
"""

from typing import Any

from aiohttp import web
from simcord.backend.cdn import CDN_BASE
from simcord.preview._server import PreviewServer

from cli import branding

_AVATAR_HASH = "skullking"
_SIMCORDS_TITLE = "<title>SimCord Preview</title>"
_TITLE = f"<title>{branding.NAME} demo</title>"

# Of simcord's toolbar, only Refresh stays, in the corner of the channel's header. It
# shows the moves that were made at the card table, which the page does not notice.
_STYLE = """
#messages-sidebar, #inspector-panel, #toolbar > :not(#refresh) { display: none; }
#preview-shell { --toolbar-height: 0px; }
#toolbar {
  position: absolute; top: 8px; right: 8px;
  height: auto; padding: 0; border: 0; background: none;
}
#toolbar[inert] { display: none; }
#toolbar #refresh { font-size: 0; gap: 0; }
#toolbar #refresh::after { content: "Refresh"; font-size: 12px; margin-left: 4px; }
.channel-header { padding-right: 104px; }

/* A picture that loads late would push the newest buttons out of view. */
#channel-timeline { overflow-anchor: auto; }
#channel-message-list { overflow-anchor: none; }
#channel-timeline::after { content: ""; display: block; height: 2px; }
"""


def name_the_bot(simulator: Any) -> None:
    """Give the simulator's bot our name and an avatar. Call this before it starts."""
    bot_user = simulator.backend.bot_user
    bot_user.name = branding.NAME
    bot_user.avatar = _AVATAR_HASH


def dismiss_private_messages(simulator: Any, channel: Any, visitor: Any) -> None:
    """Remove the private screens that setting the scene has left for the visitor."""
    for message in channel.history(viewer=visitor):
        if message.flags.ephemeral:
            simulator.backend.delete_message(channel.id, message.id)


def build_page(simulator: Any, channel: Any, visitor: Any, port: int | None) -> Any:
    """Return simcord's preview of the channel, which serves it once it is entered."""
    bot_id = simulator.backend.bot_user.id
    avatar_url = f"{CDN_BASE}/avatars/{bot_id}/{_AVATAR_HASH}.png"
    page = simulator.preview(
        channel,
        viewers=[visitor],
        layout="channel",
        assets={avatar_url: ("avatar.png", branding.icon_png())},
        port=port,
    )
    page._server = _RestyledServer(page, port or 0)
    return page


class _RestyledServer(PreviewServer):
    """simcord's server, with our additions to its page and its style sheet."""

    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if request.path == "/":
            response.text = str(response.text).replace(_SIMCORDS_TITLE, _TITLE)
        elif request.path == "/preview.css":
            response.text = f"{response.text}{_STYLE}"
        return response
