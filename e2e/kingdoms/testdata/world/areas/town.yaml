name: The Town
rooms:
  market:
    title: Market
    exits: {west: vale/green}
    items: [{item: ruby, count: 2}]
    npcs: [grocer]
items:
  ruby: {name: a ruby, value: 250}
  pie: {name: a pork pie, value: 50, eat: 5}
  tart: {name: an apple pie, value: 10, eat: 5}
npcs:
  grocer: {name: the grocer, shop: {sells: [pie, tart], buys: [anything]}}
