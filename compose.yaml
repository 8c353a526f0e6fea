services:
  skullking:
    build: .
    env_file: .env
    environment:
      # Wins over .env, where a path on the host would put the games outside the volume.
      SKULLKING_DB: /data/skullking.db
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:
