name: Far Away
rooms:
  hill: {title: Hill, exits: {south: moor/heath}}
