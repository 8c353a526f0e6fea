# docs/hosting.md says how to use this file. It needs Compose 2.24 or newer.
#
# Put your settings in a file called .env beside it, and any other change in
# compose.override.yaml. A value below that has ${NAME:+text} is "text" if NAME is set,
# and one that has ${NAME:-text} is "text" if it is not.

x-rotated-logs: &rotated-logs
  driver: json-file
  options:
    max-size: 10m
    max-file: "3"

services:
  skullking:
    build: .
    env_file:
      # A new host has none, since `setup` saves the token in the volume.
      - path: .env
        required: false
    # These win over .env, whose paths and addresses are those of the host.
    environment:
      SKULLKING_DB: /data/skullking.db
      SKULLKING_BACKUP_FOLDER: ${SKULLKING_BACKUP_FOLDER:+/backups}
      SKULLKING_WEB_URL: ${SKULLKING_WEB_URL:-${SKULLKING_DOMAIN:+https://${SKULLKING_DOMAIN}}}
      SKULLKING_WEB_HOST: 0.0.0.0
      SKULLKING_WEB_PORT: "8470"
    ports:
      # This is for a tunnel or a proxy on the host. Without SKULLKING_WEB_URL, Docker picks
      # any free port, so that the bot takes none that another program needs.
      - host_ip: ${SKULLKING_WEB_HOST:-127.0.0.1}
        published: "${SKULLKING_WEB_URL:+${SKULLKING_WEB_PORT:-8470}}"
        target: 8470
    volumes:
      - data:/data
      - type: bind
        source: ${SKULLKING_BACKUP_FOLDER:-./deploy/empty}
        target: /backups
        bind:
          create_host_path: false
    # Docker also restarts a bot whose token is refused, with pauses that grow to a minute.
    # "on-failure" would give up on that, but does not bring the bot back after a reboot.
    restart: unless-stopped
    # As process 1, the bot would ignore a request to stop while it is still starting.
    init: true
    # The bot needs eight seconds at most.
    stop_grace_period: 20s
    logging: *rotated-logs

  # This gives the card table HTTPS at SKULLKING_DOMAIN.
  caddy:
    profiles: [https]
    image: caddy:2
    command: [sh, /etc/caddy/start.sh]
    environment:
      SKULLKING_DOMAIN: ${SKULLKING_DOMAIN:-}
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    volumes:
      - ./deploy/caddy:/etc/caddy:ro
      # The certificates are kept, since an authority gives out only a few in a week.
      - certificates:/data
    restart: unless-stopped
    logging: *rotated-logs

volumes:
  data:
  certificates:
