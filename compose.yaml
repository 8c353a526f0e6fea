services:
  skullking:
    build: .
    env_file: .env
    environment:
      # Wins over .env, where a path on the host would put the games outside the volume.
      SKULLKING_DB: /data/skullking.db
      # For the card table in the browser, set SKULLKING_WEB_URL in .env, and uncomment
      # these three lines. The port is then open only to a proxy on this machine.
    #   SKULLKING_WEB_HOST: 0.0.0.0
    # ports:
    #   - 127.0.0.1:8470:8470
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:
