"""The image's health check, which asks the running bot for `/health`.

It reads the settings as the bot does, and so finds that page wherever they put it.
"""

import sys
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

from cli import BadSettings
from cli.settings import current_settings

# These are the only two exit codes that Docker allows a health check.
HEALTHY = 0
UNHEALTHY = 1
TIMEOUT_SECONDS = 5

_LOOPBACK_OF_WILDCARD = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def main() -> int:
    """Print how the bot is, and return the exit code."""
    try:
        settings = current_settings()
    except BadSettings as problem:
        print(problem)
        return UNHEALTHY
    if not settings.health_port:
        print("Nothing is checked, because SKULLKING_HEALTH_PORT is off.")
        return HEALTHY

    host = _LOOPBACK_OF_WILDCARD.get(settings.health_host, settings.health_host)
    try:
        status, text = _get_health(host, settings.health_port)
    except (OSError, HTTPException) as error:
        print(f"The bot does not answer on {host}:{settings.health_port}: {error}")
        return UNHEALTHY
    print(text.strip())
    return HEALTHY if status == HTTPStatus.OK else UNHEALTHY


def _get_health(host: str, port: int) -> tuple[int, str]:
    # Unlike urllib, this ignores HTTP_PROXY, which Docker may set in every container.
    with closing(HTTPConnection(host, port, timeout=TIMEOUT_SECONDS)) as connection:
        connection.request("GET", "/health")
        response = connection.getresponse()
        return response.status, response.read().decode(errors="replace")


if __name__ == "__main__":
    sys.exit(main())
