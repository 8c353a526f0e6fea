"""Facts about Discord that simcord lacks. Importing this module patches them in."""

import discord
from simcord.backend import Backend
from simcord.backend.errors import BackendError
from simcord.backend.models import channel as channel_model

# `routes` is imported only because that registers simcord's handlers with the router.
from simcord.http import router, routes  # noqa: F401

# These are Discord's numbers for two kinds of channel and a kind of command.
ANNOUNCEMENTS = 5
ANNOUNCEMENT_THREAD = 10
MEMBER_MENU = 2
ENTRY_POINT = 4

_FILES_AND_LINKS = discord.Permissions(attach_files=True, embed_links=True).value


def _around(method, path):
    """Put the decorated function in front of one of simcord's routes.

    The function is given the request and the route's own handler.
    """

    def install(wrapper):
        routes_of_method = router._ROUTES[method]
        template = path.strip("/").split("/")
        index = [route[0] for route in routes_of_method].index(template)
        _template, handler = routes_of_method[index]
        routes_of_method[index] = (template, lambda request: wrapper(request, handler))

    return install


@_around("POST", "/channels/{channel_id}/threads")
def _a_threads_type_must_match_its_parent(request, handler):
    parent = request.backend.get_channel(request.int_arg("channel_id"))
    is_in_announcements = parent.type == ANNOUNCEMENTS
    is_an_announcement_thread = request.json.get("type") == ANNOUNCEMENT_THREAD
    if is_in_announcements != is_an_announcement_thread:
        raise BackendError(400, 50035, "Invalid Form Body")
    return handler(request)


@_around("PUT", "/applications/{application_id}/commands")
def _a_sync_must_keep_the_entry_point(request, handler):
    registered = request.backend.commands.get(None, {})
    entry_points = {
        key: command
        for key, command in registered.items()
        if command["type"] == ENTRY_POINT
    }
    sent = {(command["name"], command["type"]): command for command in request.json}
    for key, command in entry_points.items():
        if key not in sent or sent[key].get("handler") != command["handler"]:
            raise BackendError(
                400, 50240, "You cannot remove this app's Entry Point command"
            )

    # simcord does not know entry points, so they are taken out and put back.
    request.json = [
        command for command in request.json if command["type"] != ENTRY_POINT
    ]
    synced = handler(request)
    request.backend.commands[None] |= entry_points
    return list(synced) + list(entry_points.values())


@_around("PUT", "/applications/{application_id}/commands")
def _apps_menu_entries_use_up_no_ids(request, handler):
    """Number the entries apart, since stored databases hold the ids that come next."""
    entries = [command for command in request.json if command["type"] == MEMBER_MENU]
    request.json = [command for command in request.json if command not in entries]
    synced = list(handler(request))
    for number, entry in enumerate(entries, start=1):
        stored = entry | {
            "id": str(number),
            "application_id": synced[0]["application_id"],
        }
        request.backend.commands[None][entry["name"], MEMBER_MENU] = stored
        synced.append(stored)
    return synced


def _permissions_in_threads(backend, guild_id, user_id, channel_id=None):
    """Return a user's permissions, as Discord works them out in a thread.

    There, files and links need Send Messages in Threads. simcord ties them to Send
    Messages, which has no effect in a thread.
    """
    granted = _plain_permissions(backend, guild_id, user_id, channel_id)
    if channel_id is None or not backend.get_channel(channel_id).is_thread:
        return granted
    if not discord.Permissions(granted).send_messages_in_threads:
        return granted & ~_FILES_AND_LINKS

    # To learn what the user would get with Send Messages, lift the parent channel's
    # denials of it, ask simcord again, and then put the denials back.
    parent_id = backend.get_channel(channel_id).parent_id
    overwrites = backend.get_channel(parent_id).overwrites
    denials = [overwrite.deny for overwrite in overwrites]
    for overwrite in overwrites:
        overwrite.deny &= ~discord.Permissions.send_messages.flag
    granted_to_a_sender = _plain_permissions(backend, guild_id, user_id, channel_id)
    for overwrite, denied in zip(overwrites, denials, strict=True):
        overwrite.deny = denied
    return granted | (granted_to_a_sender & _FILES_AND_LINKS)


_plain_permissions = Backend.compute_permissions
Backend.compute_permissions = _permissions_in_threads
channel_model.THREAD_TYPES = (*channel_model.THREAD_TYPES, ANNOUNCEMENT_THREAD)
