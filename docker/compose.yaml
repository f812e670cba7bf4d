# Stateless replicas behind HAProxy: docker compose -f docker/compose.yaml up --scale ouro=5
name: ouro

services:
  ouro:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    deploy:
      replicas: 3
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped
    # Long enough to finish a request with the longest budget.
    stop_grace_period: 15s

  haproxy:
    image: haproxy:2.6
    depends_on:
      ouro:
        condition: service_healthy
    # Ouro has no passwords. Drop "127.0.0.1:" only on a network that you trust.
    ports:
      - "127.0.0.1:7878:7878"
      - "127.0.0.1:8000:8000"
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    restart: unless-stopped
