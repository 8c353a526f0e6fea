"""The JSON objects that Discord sends, with only the fields that discord.py needs."""

APPLICATION = 1000
"""The id of the bot's application, and of its user."""
ALL_PERMISSIONS = str(309237763072)
"""The permissions that the bot's invite link asks for."""
MANAGE_SERVER = "32"

# These are Discord's numbers for a kind of command and two kinds of channel.
ENTRY_POINT = 4
TEXT_CHANNEL = 0
PUBLIC_THREAD = 11


def user(user_id):
    return {
        "id": str(user_id),
        "username": f"user{user_id}",
        "discriminator": "0",
        "avatar": None,
    }


def member(user_id):
    """Return a member of a server. Everyone is a manager."""
    return {
        "user": user(user_id),
        "roles": [],
        "joined_at": None,
        "flags": 0,
        "permissions": MANAGE_SERVER,
    }


def application():
    return {
        "id": str(APPLICATION),
        "bot_public": True,
        "bot_require_code_grant": False,
        "name": "bot",
        "description": "",
        "icon": None,
        "interactions_endpoint_url": None,
        "integration_types_config": {"0": {}, "1": {}},
        "verify_key": "",
        "owner": user(1),
    }


def gateway(url, shards):
    session_start_limit = {
        "total": 1000,
        "remaining": 1000,
        "reset_after": 0,
        "max_concurrency": 16,
    }
    return {"url": url, "shards": shards, "session_start_limit": session_start_limit}


def ready(url, shard, shards, guild_ids):
    """Return the event that answers a login. Its session's id is the shard's number."""
    return {
        "user": user(APPLICATION),
        "session_id": str(shard),
        "shard": [shard, shards],
        "resume_gateway_url": url,
        "application": {"id": str(APPLICATION), "flags": 0},
        "guilds": [
            {"id": str(guild_id), "unavailable": True} for guild_id in guild_ids
        ],
    }


def guild(guild_id, role_count, channel_ids, threads):
    """Return a server. Its first role has the server's id, and so is @everyone."""
    role_ids = [guild_id + 1000 * number for number in range(role_count)]
    return {
        "id": str(guild_id),
        "name": "Server",
        "member_count": 100,
        "owner_id": "1",
        "roles": [_role(role_id) for role_id in role_ids],
        "channels": [channel(channel_id) for channel_id in channel_ids],
        "threads": threads,
    }


def thread(thread_id, guild_id, parent_id, name):
    return {
        "id": str(thread_id),
        "guild_id": str(guild_id),
        "parent_id": str(parent_id),
        "name": name,
        "type": PUBLIC_THREAD,
        "owner_id": str(APPLICATION),
        "message_count": 0,
        "member_count": 0,
        "thread_metadata": {
            "archived": False,
            "auto_archive_duration": 60,
            "archive_timestamp": "2026-01-01T00:00:00+00:00",
        },
    }


def message(message_id, channel_id, components, flags):
    """Return a message of the bot's."""
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": user(APPLICATION),
        "type": 0,
        "content": "",
        "attachments": [],
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "pinned": False,
        "tts": False,
        "mention_everyone": False,
        "edited_timestamp": None,
        "components": components,
        "flags": flags,
    }


def interaction(interaction_id, token, kind, data, guild_id, channel_id, user_id):
    channel = {
        "id": str(channel_id),
        "type": TEXT_CHANNEL,
        "name": "games",
        "position": 0,
    }
    return {
        "id": str(interaction_id),
        "application_id": str(APPLICATION),
        "token": token,
        "version": 1,
        "type": kind,
        "data": data,
        "guild_id": str(guild_id),
        "member": member(user_id),
        "channel": channel,
        "locale": "en-US",
        "app_permissions": ALL_PERMISSIONS,
        "attachment_size_limit": 8 * 1024 * 1024,
    }


def _role(role_id):
    return {
        "id": str(role_id),
        "permissions": ALL_PERMISSIONS,
        "position": 0,
        "name": "role",
        "colors": {"primary_color": 0},
    }


def channel(channel_id):
    return {
        "id": str(channel_id),
        "type": TEXT_CHANNEL,
        "name": "channel",
        "position": 0,
        "permission_overwrites": [],
    }
