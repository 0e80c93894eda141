# Run `docker compose up -d` in this folder. Settings come from the shell, or from a file .env here.
name: reversi

services:
  reversi:
    build:
      context: ../..
      dockerfile: docs/deploy/Dockerfile
    image: reversi
    pull_policy: build
    container_name: reversi
    restart: unless-stopped
    ports:
      - "${REVERSI_PORT:-8080}:8080"
    volumes:
      - data:/data
    environment:
      TZ: ${TZ:-}
      REVERSI_PUBLIC_URL: ${REVERSI_PUBLIC_URL:-}
      REVERSI_TRUSTED_PROXY: ${REVERSI_TRUSTED_PROXY:-}
      REVERSI_ALLOW_ORIGIN: ${REVERSI_ALLOW_ORIGIN:-}
      REVERSI_KEEP_BACKUPS: ${REVERSI_KEEP_BACKUPS:-}
      REVERSI_LOG: ${REVERSI_LOG:-}
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
    name: reversi
