"""Opening the socket on which the card table is served."""

import os
import socket

from cli import BadSettings

LOOPBACK = "127.0.0.1"


def listen_on(host: str, port: int, *, advice: str) -> socket.socket:
    """Return a listening socket, on any free port if `port` is 0.

    Raise `BadSettings` with the cause and the advice if that fails.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        raise BadSettings(
            f"Cannot listen on {host}:{port} ({_cause_of(error)}): {advice}."
        ) from error


def loopback_url(listening_socket: socket.socket) -> str:
    """Return the origin of a site that is served on this machine only."""
    port = listening_socket.getsockname()[1]
    # A browser leaves the default port out of an origin.
    return f"http://{LOOPBACK}:{port}".removesuffix(":80")


def _cause_of(error: OSError) -> str:
    """Return the cause alone. The error's own text repeats the address."""
    # A failure to look up a host's name has a negative number.
    if error.errno and error.errno > 0:
        return os.strerror(error.errno)
    return "there is no such host"
