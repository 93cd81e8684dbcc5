name: The Vale
rooms:
  green: {title: Green, settle: true, exits: {east: town/market}}
