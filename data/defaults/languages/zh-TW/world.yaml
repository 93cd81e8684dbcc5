# What players may type in Traditional Chinese. Help lists each command by its first name here.
commands:
  north: 北
  east: 東
  south: 南
  west: 西
  up: 上
  down: 下
  northeast: 東北
  northwest: 西北
  southeast: 東南
  southwest: 西南
  go: [去, 進入]
  recall: 回城
  teleport: 傳送
  summon: 召喚
  come: 應召
  sail: 搭船
  follow: 跟隨
  lose: 甩開
  open: 開
  close: 關
  lock: 鎖
  unlock: 解鎖
  pick: [撬, 撬鎖]

  look: [看, 觀看]
  exits: 出口
  map: 地圖
  areas: 區域
  time: 時間
  help: [說明, 幫助]
  motd: 公告

  get: [拿, 撿]
  drop: 丟
  put: 放
  give: 給
  inventory: [物品, 背包]
  equipment: 裝備
  wear: [穿, 戴]
  wield: 持
  remove: [脫, 卸]
  eat: 吃
  drink: 喝
  use: [用, 使用]
  loot: 搜刮

  list: 貨品
  buy: 買
  sell: 賣
  value: 估價
  deposit: 存
  withdraw: 提
  balance: 餘額
  trade: 交易

  score: 狀態
  skills: 技能
  class: 職業
  race: 種族
  describe: 描述
  quest: 任務
  rest: 休息
  stand: 起身
  quit: 離開

  kill: [殺, 攻擊]
  consider: 評估
  cast: 施法
  flee: [逃, 逃跑]
  wimpy: 保命
  pvp: 對戰
  group: 隊伍
  kick: 踢擊
  bash: 衝撞
  cleave: 劈斬
  backstab: 背刺
  envenom: 淬毒
  rally: 振作
  frenzy: 狂暴

  say: 說
  tell: [告訴, 密語]
  reply: 回覆
  whisper: 耳語
  shout: 喊
  emote: 動作
  talk: [交談, 問]
  gtell: 隊聊
  chat: 閒聊
  newbie: 新手
  rumor: 謠言
  channels: 頻道
  who: [線上, 誰]
  finger: 查詢
  ignore: 忽略
  mail: 信
  board: 留言板
  bug: 回報
  typo: 錯字
  idea: 建議

  kingdom: 王國
  land: 領地
  ktell: 國聊

  alias: 別名
  unalias: 刪別名
  brief: 簡略
  prompt: 提示
  password: 密碼
  charset: 編碼
  colour: 色彩
  width: 寬度
  height: 高度
  screenreader: 報讀

  socials: 表情
  smile: 微笑
  grin: 咧嘴
  laugh: 大笑
  nod: 點頭
  bow: 鞠躬
  wave: 揮手
  shrug: 聳肩
  sigh: 嘆氣
  frown: 皺眉
  wink: 眨眼
  cheer: 歡呼
  clap: 鼓掌
  thank: 道謝
  hug: 擁抱
  poke: 戳
  dance: 跳舞
  cry: 哭
  comfort: 安慰
  salute: 敬禮
  kneel: 跪
  glare: 瞪
  ponder: 沉思
  yawn: 呵欠
  pat: 拍

words:
  north: 北
  east: 東
  south: 南
  west: 西
  up: 上
  down: 下
  northeast: 東北
  northwest: 西北
  southeast: 東南
  southwest: 西南

  all: 全部
  coins: 金幣
  self: 自己
  from: 從
  to: 給
  in: 進
  about: 關於
  "on": 開啟
  "off": 關閉
  auto: 自動
  default: 預設
  leave: 退出
  remove: 移除

  trade offer: 出價
  trade accept: 接受
  trade cancel: 取消
  quest abandon: 放棄
  help search: 搜尋
  describe none: 無
  mail read: 讀
  mail delete: 刪除
  board read: 讀
  board delete: 刪除
  board post: 張貼
  channels join: 加入
  channels chat: 閒聊
  channels newbie: 新手
  channels rumor: 謠言

  race human: 人類
  race elf: 精靈
  race dwarf: 矮人
  race giant: 巨人
  class warrior: 戰士
  class rogue: 盜賊
  class mage: 法師
  class cleric: 牧師

  cast spark: 火花
  cast frost: 寒霜
  cast fireball: 火球
  cast lightning: 閃電
  cast smite: 天譴
  cast weaken: 虛弱
  cast poison: 毒咒
  cast light: 照明
  cast shield: 護盾
  cast bless: 祝福
  cast strength: 力量
  cast haste: 加速
  cast sanctuary: 聖護
  cast mend: 療傷
  cast heal: 治癒
  cast cure: 淨化

  kingdom help: 說明
  kingdom list: 列表
  kingdom info: 資訊
  kingdom members: 成員
  kingdom powers: 權限
  kingdom found: 建立
  kingdom disband: 解散
  kingdom invite: 邀請
  kingdom join: 加入
  kingdom rank: 任命
  kingdom banish: 放逐
  kingdom pardon: 赦免
  kingdom crown: 傳位
  kingdom treasury: 國庫
  kingdom deposit: 捐獻
  kingdom withdraw: 提款
  kingdom tax: 稅率
  kingdom develop: 發展
  kingdom ally: 結盟
  kingdom war: 宣戰
  kingdom peace: 議和
  kingdom citizen: 國民
  kingdom knight: 騎士
  kingdom architect: 建築師
  kingdom minister: 大臣
  kingdom monarch: 君主

  land help: 說明
  land dig: 開挖
  land wall: 封牆
  land fill: 填平
  land title: 命名
  land describe: 描述
  land detail: 細節
  land build: 建造
  land raze: 拆除
  land stock: 進貨
  land gate: 關卡
  land guard: 守衛
  land shrine: 神龕
  land shop: 商店
  land inn: 客棧
  land board: 留言板
  land bank: 銀行
  land temple: 神殿
  land champion: 勇士
  land citizen: 國民
  land knight: 騎士
  land architect: 建築師
  land minister: 大臣
  land monarch: 君主
