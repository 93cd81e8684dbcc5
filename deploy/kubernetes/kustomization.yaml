# See docs/deploying.md: push an image and make the cluster key first.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - agent.yaml
  - servers.yaml
  - services.yaml
images:
  - name: kingsgate
    newName: kingsgate # Put the name that you pushed the image under here.
    newTag: latest
