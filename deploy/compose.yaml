# One agent and some region servers. From the checkout:
#   docker compose -f deploy/compose.yaml up --build --detach
name: kingsgate

x-kingsgate: &kingsgate
  build: ..
  restart: unless-stopped
  stop_grace_period: 1m
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: [no-new-privileges]

services:
  agent:
    <<: *kingsgate
    command:
      - agent
      - --listen=0.0.0.0:4000
      - --web=0.0.0.0:4080
      # A browser on this machine looks remote from inside a container.
      - --web-insecure
      - --cluster=0.0.0.0:7946
      - --advertise=agent
      - --key-file=/key/cluster.key
    ports:
      # Only this machine can connect until TELNET_ON names another address, such as 0.0.0.0.
      - ${TELNET_ON:-127.0.0.1}:4000:4000
      # Keep this on 127.0.0.1 for as long as --web-insecure is above.
      - 127.0.0.1:4080:4080
    volumes:
      - data:/data
      - key:/key
    ulimits:
      nofile: 200000
    healthcheck:
      test: [CMD, kingsgate, console, status]
      interval: 5s
      start_period: 1m

  server:
    <<: *kingsgate
    command: [server, "--join=agent:7946", --key-file=/key/cluster.key]
    deploy:
      replicas: 2
    volumes:
      - key:/key:ro
    # Covers the image's volume, or each removed server would leave an empty one behind.
    tmpfs: [/tmp, "/data:uid=10000"]
    # The agent makes the key on its first start.
    depends_on:
      agent:
        condition: service_healthy

volumes:
  data:
  key:
