# A public server with HTTPS. docs/hosting.md explains it.
#   echo DOMAIN=fox.example.org > .env
#   docker compose up --detach --build
services:
  foxgeese:
    build: .
    restart: unless-stopped
    environment:
      FOXGEESE_PROXIES: "1"
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    stop_grace_period: 20s # longer than any search

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?set it to the server's public name, such as fox.example.org}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./docker/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
