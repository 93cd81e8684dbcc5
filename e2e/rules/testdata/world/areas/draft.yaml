name: The Building Site
draft: true
rooms:
  site: {title: Site, exits: {out: keep/hall}}
