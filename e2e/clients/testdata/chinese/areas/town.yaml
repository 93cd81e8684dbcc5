name: 王城
rooms:
  square:
    title: 市集廣場
    description: 攤販圍著乾涸的噴泉叫賣，鴿子又圍著攤販打轉，許多人在這裡等一個不會來的人。
    exits: {north: gate, 南: cellar}
    items: [stone, bag]
    board: 布告
    settle: true
  gate:
    title: 北門
    description: 城門敞開著。
    exits: {south: square}
    npcs: [giant]
  cellar:
    title: 地窖
    description: 又濕又冷。
    exits: {北: square}
items:
  stone: {name: 一顆圓石頭, keywords: [石頭]}
  bag: {name: 舊布袋, keywords: [袋子], container: {}}
npcs:
  giant: {name: 打瞌睡的巨人, keywords: [守門人], level: 1}
