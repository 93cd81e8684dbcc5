# Where players connect.
apiVersion: v1
kind: Service
metadata:
  name: kingsgate
spec:
  type: LoadBalancer
  # Limits and bans go by address, so the agent must see the player's own.
  externalTrafficPolicy: Local
  selector: {app.kubernetes.io/name: kingsgate, app.kubernetes.io/component: agent}
  ports:
    - {name: telnet, port: 4000, targetPort: telnet}
---
# The browser client, for an Ingress or a Gateway to put TLS in front of.
apiVersion: v1
kind: Service
metadata:
  name: kingsgate-web
spec:
  selector: {app.kubernetes.io/name: kingsgate, app.kubernetes.io/component: agent}
  ports:
    - {name: web, port: 80, targetPort: web}
---
# Where servers find the agent, also before it is ready for players.
apiVersion: v1
kind: Service
metadata:
  name: kingsgate-cluster
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {app.kubernetes.io/name: kingsgate, app.kubernetes.io/component: agent}
  ports:
    - {name: gossip, port: 7946}
    - {name: gossip-udp, port: 7946, protocol: UDP}
    - {name: link, port: 7947}
