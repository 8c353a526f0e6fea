#!/bin/sh
# Starts Caddy in its container, or says what is wrong with SKULLKING_DOMAIN.
set -eu

# Somebody may paste a whole address. Caddy would read a slash at its end as a path, and pass
# on no other.
SKULLKING_DOMAIN=${SKULLKING_DOMAIN#*://}
SKULLKING_DOMAIN=${SKULLKING_DOMAIN%/}
case $SKULLKING_DOMAIN in
  "" | *[!A-Za-z0-9.-]*)
    echo "SKULLKING_DOMAIN in .env must be a name such as cards.example.org," \
      "with no port or path. It is \"$SKULLKING_DOMAIN\"." >&2
    exit 78
    ;;
esac
exec caddy run --config "$(dirname "$0")/Caddyfile"
