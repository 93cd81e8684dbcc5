# Region servers keep nothing, so they scale and roll like any stateless service.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: kingsgate-server
spec:
  replicas: 2
  minReadySeconds: 5
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: kingsgate, app.kubernetes.io/component: server}
  template:
    metadata:
      labels: {app.kubernetes.io/name: kingsgate, app.kubernetes.io/component: server}
    spec:
      # On SIGTERM a server hands its rooms to the others before it exits.
      terminationGracePeriodSeconds: 60
      automountServiceAccountToken: false
      # Service links would be KINGSGATE_* variables, which the program reads as flags.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: server
          image: kingsgate
          args:
            - server
            - --join=kingsgate-cluster:7946
            - --key-file=/key/cluster.key
            - --name=$(POD_NAME)
            - --bind=0.0.0.0:7946
            - --advertise=$(POD_IP)
          env:
            - name: POD_NAME
              valueFrom: {fieldRef: {fieldPath: metadata.name}}
            - name: POD_IP
              valueFrom: {fieldRef: {fieldPath: status.podIP}}
          ports:
            - {name: gossip, containerPort: 7946}
          readinessProbe:
            tcpSocket: {port: gossip}
          livenessProbe:
            tcpSocket: {port: gossip}
          resources:
            # A server is one event loop, so more than a core is of little use to it.
            requests: {cpu: 250m, memory: 128Mi}
          volumeMounts:
            - {name: key, mountPath: /key, readOnly: true}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
      volumes:
        - name: key
          secret: {secretName: kingsgate-key, defaultMode: 0440}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: kingsgate-server
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: kingsgate, app.kubernetes.io/component: server}
