# End River: Salute. The rules are the original author's; these cards are Kettou's own design.
# docs/endriver-effects.md explains every field and phrase.
format: 1
game: endriver
name: endriver

rules:
  star_limit: 7
  hand_size: 10
  smallest_deck: 20
  largest_deck: 1000

factions:
  imek:
    name: {en: Imek, zh-Hant: 伊美克, zh-Hans: 伊美克, ja: イメク}
    description:
      en: Beastfolk who fight as a pack. Each unit in formation strengthens the rest, and the deck sends more.
      zh-Hant: 成群作戰的擬獸種。陣型中的單位彼此強化，還能從牌組召集同伴。
      zh-Hans: 成群作战的拟兽种。阵型中的单位彼此强化，还能从牌组召集同伴。
      ja: 群れで戦う獣人。陣形のユニットは互いを強め、デッキから仲間を呼ぶ。
  new-humans:
    name: {en: New Humans, zh-Hant: 新人類, zh-Hans: 新人类, ja: 新人類}
    description:
      en: Survivors with the old world's machines. They stockpile firepower, and win rounds with skills instead of cards.
      zh-Hant: 重拾舊日科技的倖存者。囤積火力，以技能代替手牌贏下一局。
      zh-Hans: 重拾旧日科技的幸存者。囤积火力，以技能代替手牌赢下一局。
      ja: 旧世界の機械を操る生存者。火力を蓄え、カードの代わりにスキルでラウンドを取る。
  temple-legion:
    name: {en: Temple Legion, zh-Hant: 聖殿軍團, zh-Hans: 圣殿军团, ja: 聖殿軍団}
    description:
      en: Invaders from the stars. They field a few champions, and take away the enemy's units, power and firepower.
      zh-Hant: 來自星空的侵略者。只派出少數精銳，奪走敵方的單位、戰力與火力。
      zh-Hans: 来自星空的侵略者。只派出少数精锐，夺走敌方的单位、战力与火力。
      ja: 星から来た侵略者。少数の精鋭で、敵のユニット・戦力・火力を奪う。
  monsters:
    name: {en: Monsters, zh-Hant: 魔物, zh-Hans: 魔物, ja: 魔物}
    description:
      en: Wildlife twisted by the cataclysm. They feed on their own fallen, and grow with their standby as the match goes on.
      zh-Hant: 因浩劫而突變的原生物種。吞食倒下的同類，待命區越滿，後期越強。
      zh-Hans: 因浩劫而突变的原生物种。吞食倒下的同类，待命区越满，后期越强。
      ja: 大災厄で変異した生物。倒れた仲間を喰らい、待機エリアが増えるほど強くなる。

cards:

  # Imek

  yang-xiaoxiao:
    name: {en: Xiaoxiao the Lamb, zh-Hant: 羊小小, zh-Hans: 羊小小, ja: ヤン・シャオシャオ}
    faction: imek
    tier: gold
    class: midrange
    stars: 2
    power: [2, 4, 7]
    passives: [morale]
    leader: "on ally arrival: boost self 1"
    copies: 1
  grey-runner:
    name: {en: Grey Runner, zh-Hant: 灰原奔狼, zh-Hans: 灰原奔狼, ja: 灰原の駆け狼}
    faction: imek
    tier: bronze
    class: melee
    stars: 1
    power: [2, 3, 5]
    passives: [formation]
    copies: 3
  fox-slinger:
    name: {en: Fox Slinger, zh-Hant: 擲石狐, zh-Hans: 掷石狐, ja: 石投げ狐}
    faction: imek
    tier: bronze
    class: midrange
    stars: 1
    power: [3, 4, 5]
    passives: [formation]
    copies: 3
  ram-shieldbearer:
    name: {en: Ram Shieldbearer, zh-Hant: 盤羊盾衛, zh-Hans: 盘羊盾卫, ja: 大角羊の盾持ち}
    faction: imek
    tier: bronze
    class: melee
    stars: 2
    power: [3, 4, 6]
    passives: [formation, tenacity]
    copies: 3
  crane-archer:
    name: {en: Crane Archer, zh-Hant: 白鶴弓手, zh-Hans: 白鹤弓手, ja: 白鶴の射手}
    faction: imek
    tier: bronze
    class: artillery
    stars: 2
    power: [3, 5, 7]
    passives: [formation]
    active: boost formation allies 1
    cost: 3
    copies: 3
  reed-lynx:
    name: {en: Reed Lynx, zh-Hant: 蘆叢山貓, zh-Hans: 芦丛山猫, ja: 葦原の山猫}
    faction: imek
    tier: bronze
    class: melee
    stars: 1
    power: [2, 4, 7]
    passives: [ambush, formation]
    copies: 3
  night-owl:
    name: {en: Night Owl, zh-Hant: 夜巡梟, zh-Hans: 夜巡枭, ja: 夜回りの梟}
    faction: imek
    tier: bronze
    class: artillery
    stars: 1
    power: [3, 4, 5]
    passives: [scout]
    effect: "on arrival: weaken hidden enemies 1"
    copies: 3
  boar-brawler:
    name: {en: Boar Brawler, zh-Hant: 獠牙鬥士, zh-Hans: 獠牙斗士, ja: 牙の闘士}
    faction: imek
    tier: bronze
    class: melee
    stars: 2
    power: [4, 7, 9]
    passives: [valor]
    copies: 3
  old-shellback:
    name: {en: Old Shellback, zh-Hant: 老龜甲, zh-Hans: 老龟甲, ja: 古亀の甲羅爺}
    faction: imek
    tier: bronze
    class: melee
    stars: 3
    power: [3, 5, 7]
    passives: [tenacity]
    active: promote self
    cost: 3
    copies: 3
  hare-courier:
    name: {en: Hare Courier, zh-Hant: 野兔信使, zh-Hans: 野兔信使, ja: 野兎の伝令}
    faction: imek
    tier: bronze
    class: midrange
    stars: 2
    power: [3, 4, 5]
    effect: "on arrival: muster"
    copies: 3
  macaque-drummer:
    name: {en: Macaque Drummer, zh-Hant: 獼猴鼓手, zh-Hans: 猕猴鼓手, ja: 猿の太鼓打ち}
    faction: imek
    tier: bronze
    class: midrange
    stars: 2
    power: [3, 4, 5]
    passives: [morale]
    copies: 3
  deer-herbalist:
    name: {en: Deer Herbalist, zh-Hant: 梅花鹿藥師, zh-Hans: 梅花鹿药师, ja: 花鹿の薬師}
    faction: imek
    tier: silver
    class: midrange
    stars: 2
    power: [2, 3, 4]
    passives: [heal]
    copies: 2
  falcon-deadeye:
    name: {en: Falcon Deadeye, zh-Hant: 遊隼神射手, zh-Hans: 游隼神射手, ja: 隼の名射手}
    faction: imek
    tier: silver
    class: artillery
    stars: 2
    power: [2, 4, 5]
    passives: [snipe]
    copies: 2
  moon-bear:
    name: {en: Moon Bear, zh-Hant: 月牙黑熊, zh-Hans: 月牙黑熊, ja: 月の輪の大熊}
    faction: imek
    tier: silver
    class: melee
    stars: 4
    power: [4, 7, 10]
    passives: [valor]
    active: promote self
    cost: 3
    copies: 2
  clouded-leopard:
    name: {en: Clouded Leopard, zh-Hant: 雲豹獵手, zh-Hans: 云豹猎手, ja: 雲豹の狩人}
    faction: imek
    tier: silver
    class: melee
    stars: 2
    power: [3, 5, 8]
    passives: [ambush, scout]
    effect: "on arrival: weaken enemy 2"
    copies: 2
  she-wolf:
    name: {en: She-Wolf of the Ford, zh-Hant: 渡口母狼, zh-Hans: 渡口母狼, ja: 渡し場の母狼}
    faction: imek
    tier: silver
    class: melee
    stars: 3
    power: [3, 4, 6]
    passives: [formation]
    leader: shield formation allies
    active: heal bronze formation
    cost: 4
    copies: 2
  pangolin-warden:
    name: {en: Pangolin Warden, zh-Hant: 穿山甲守衛, zh-Hans: 穿山甲守卫, ja: 穿山甲の番人}
    faction: imek
    tier: silver
    class: midrange
    stars: 3
    power: [4, 5, 7]
    passives: [tenacity]
    effect: shield self
    copies: 2
  white-mane:
    name: {en: White Mane the Pack Lord, zh-Hant: 狼王白鬃, zh-Hans: 狼王白鬃, ja: 狼王シロタテガミ}
    faction: imek
    tier: gold
    class: melee
    stars: 2
    power: [3, 6, 8]
    passives: [formation]
    leader: boost formation allies 1
    copies: 1
  elder-tusk:
    name: {en: Elder Tusk, zh-Hant: 長牙長老, zh-Hans: 长牙长老, ja: 長牙の長老}
    faction: imek
    tier: gold
    class: artillery
    stars: 3
    power: [4, 6, 9]
    active: muster
    cost: 4
    copies: 1
  tall-grass:
    name: {en: Tall Grass, zh-Hant: 芒草原, zh-Hans: 芒草原, ja: すすきの原}
    faction: imek
    kind: environment
    tier: bronze
    stars: 0
    effect: "boost all melee units 1; on arrival: draw 1"
    copies: 3
  river-mist:
    name: {en: River Mist, zh-Hant: 河霧, zh-Hans: 河雾, ja: 川霧}
    faction: imek
    kind: environment
    tier: bronze
    stars: 1
    effect: "weaken all artillery units 2; on arrival: draw 1"
    copies: 3
  moon-howl:
    name: {en: Moon Howl, zh-Hant: 望月長嚎, zh-Hans: 望月长嚎, ja: 月への遠吠え}
    faction: imek
    kind: resource
    tier: silver
    stars: 0
    effect: muster, boost formation allies 1
    copies: 2
  herb-poultice:
    name: {en: Herb Poultice, zh-Hant: 草藥膏, zh-Hans: 草药膏, ja: 薬草の湿布}
    faction: imek
    kind: resource
    tier: bronze
    stars: 0
    effect: heal bronze, boost leader 1
    copies: 3
  bone-totem:
    name: {en: Bone Totem, zh-Hant: 獸骨圖騰, zh-Hans: 兽骨图腾, ja: 獣骨のトーテム}
    faction: imek
    kind: equipment
    tier: silver
    stars: 1
    effect: boost self 2 per ally
    copies: 2
  wool-scarf:
    name: {en: Wool Scarf, zh-Hant: 羊毛圍巾, zh-Hans: 羊毛围巾, ja: 羊毛のマフラー}
    faction: imek
    kind: equipment
    tier: bronze
    stars: 0
    effect: boost self 3, shield self
    copies: 3

  # New Humans

  commander-lin:
    name: {en: Commander Lin, zh-Hant: 林指揮官, zh-Hans: 林指挥官, ja: リン司令官}
    faction: new-humans
    tier: gold
    class: midrange
    stars: 4
    power: [4, 6, 8]
    leader: "on skill: boost self 2"
    active: boost ally 2
    cost: 2
    copies: 1
  doctor-halley:
    name: {en: Doctor Halley, zh-Hant: 哈雷博士, zh-Hans: 哈雷博士, ja: ハレー博士}
    faction: new-humans
    tier: gold
    class: midrange
    stars: 3
    power: [3, 4, 6]
    leader: "on turn: load 1"
    active: draw 1
    cost: 5
    copies: 1
  ark-walker:
    name: {en: Ark Walker, zh-Hant: 方舟機甲, zh-Hans: 方舟机甲, ja: 方舟の機兵}
    faction: new-humans
    tier: gold
    class: artillery
    stars: 4
    power: [4, 8, 12]
    effect: "on arrival: load 2"
    active: promote self
    cost: 3
    copies: 1
  militia-rifleman:
    name: {en: Militia Rifleman, zh-Hant: 民兵步槍手, zh-Hans: 民兵步枪手, ja: 民兵の小銃手}
    faction: new-humans
    tier: bronze
    class: midrange
    stars: 2
    power: [4, 5, 6]
    active: boost self 2
    cost: 3
    copies: 3
  scrap-runner:
    name: {en: Scrap Runner, zh-Hant: 廢料快遞員, zh-Hans: 废料快递员, ja: 屑鉄の運び屋}
    faction: new-humans
    tier: bronze
    class: melee
    stars: 1
    power: [2, 3, 4]
    effect: "on arrival: load 2"
    copies: 3
  mortar-crew:
    name: {en: Mortar Crew, zh-Hant: 迫擊砲組, zh-Hans: 迫击炮组, ja: 迫撃砲班}
    faction: new-humans
    tier: bronze
    class: artillery
    stars: 3
    power: [3, 5, 6]
    active: weaken enemy 3
    cost: 3
    copies: 3
  riot-trooper:
    name: {en: Riot Trooper, zh-Hant: 鎮暴隊員, zh-Hans: 镇暴队员, ja: 鎮圧隊員}
    faction: new-humans
    tier: bronze
    class: melee
    stars: 3
    power: [3, 5, 7]
    passives: [tenacity]
    effect: "if self equipped: boost self 2"
    copies: 3
  spotter-drone:
    name: {en: Spotter Drone, zh-Hant: 觀測無人機, zh-Hans: 观测无人机, ja: 観測ドローン}
    faction: new-humans
    tier: bronze
    class: artillery
    stars: 1
    power: [2, 3, 4]
    passives: [scout]
    effect: "on arrival: load 1"
    copies: 3
  tunnel-sapper:
    name: {en: Tunnel Sapper, zh-Hant: 坑道工兵, zh-Hans: 坑道工兵, ja: 坑道工兵}
    faction: new-humans
    tier: bronze
    class: melee
    stars: 1
    power: [3, 4, 6]
    passives: [ambush]
    effect: "on arrival: dispel, load 3"
    copies: 3
  sentry-turret:
    name: {en: Sentry Turret, zh-Hant: 哨戒砲塔, zh-Hans: 哨戒炮塔, ja: 哨戒砲塔}
    faction: new-humans
    tier: bronze
    class: artillery
    stars: 2
    power: [2, 4, 6]
    passives: [tenacity]
    effect: "on skill: boost self 1"
    copies: 3
  signal-officer:
    name: {en: Signal Officer, zh-Hant: 通訊官, zh-Hans: 通讯官, ja: 通信士官}
    faction: new-humans
    tier: bronze
    class: midrange
    stars: 2
    power: [3, 4, 5]
    effect: "on skill: load 1"
    copies: 3
  field-surgeon:
    name: {en: Field Surgeon, zh-Hant: 戰地醫官, zh-Hans: 战地医官, ja: 野戦軍医}
    faction: new-humans
    tier: silver
    class: midrange
    stars: 2
    power: [1, 2, 3]
    passives: [heal]
    copies: 2
  railgunner:
    name: {en: Railgunner, zh-Hant: 磁軌砲手, zh-Hans: 磁轨炮手, ja: レールガン射手}
    faction: new-humans
    tier: silver
    class: artillery
    stars: 3
    power: [3, 4, 6]
    active: snipe
    cost: 4
    copies: 2
  exosuit-pilot:
    name: {en: Exosuit Pilot, zh-Hant: 外骨骼駕駛員, zh-Hans: 外骨骼驾驶员, ja: 強化外骨格の操縦士}
    faction: new-humans
    tier: silver
    class: melee
    stars: 3
    power: [3, 6, 9]
    active: promote self
    cost: 3
    copies: 2
  reactor-keeper:
    name: {en: Reactor Keeper, zh-Hant: 反應爐看守人, zh-Hans: 反应炉看守人, ja: 原子炉の番人}
    faction: new-humans
    tier: silver
    class: artillery
    stars: 3
    power: [3, 4, 5]
    effect: boost self 1 per 2 firepower
    copies: 2
  quartermaster:
    name: {en: Quartermaster, zh-Hant: 軍需官, zh-Hans: 军需官, ja: 補給係将校}
    faction: new-humans
    tier: silver
    class: midrange
    stars: 2
    power: [3, 4, 6]
    effect: "on arrival: load 1"
    leader: boost own equipped units 2
    copies: 2
  drill-sergeant:
    name: {en: Drill Sergeant, zh-Hant: 魔鬼士官長, zh-Hans: 魔鬼士官长, ja: 鬼軍曹}
    faction: new-humans
    tier: silver
    class: melee
    stars: 3
    power: [4, 5, 6]
    active: promote ally
    cost: 3
    copies: 2
  rocket-battery:
    name: {en: Rocket Battery, zh-Hant: 火箭砲陣, zh-Hans: 火箭炮阵, ja: ロケット砲列}
    faction: new-humans
    tier: silver
    class: artillery
    stars: 3
    power: [4, 5, 7]
    active: weaken enemies 1
    cost: 3
    copies: 2
  radar-net:
    name: {en: Radar Net, zh-Hant: 雷達網, zh-Hans: 雷达网, ja: レーダー網}
    faction: new-humans
    kind: environment
    tier: bronze
    stars: 0
    effect: "boost all artillery units 1; on arrival: draw 1"
    copies: 3
  minefield:
    name: {en: Minefield, zh-Hant: 地雷區, zh-Hans: 地雷区, ja: 地雷原}
    faction: new-humans
    kind: environment
    tier: silver
    stars: 1
    effect: "weaken all melee units 2; on arrival: load 2, draw 1"
    copies: 2
  supply-drop:
    name: {en: Supply Drop, zh-Hant: 空投補給, zh-Hans: 空投补给, ja: 補給物資の投下}
    faction: new-humans
    kind: resource
    tier: bronze
    stars: 0
    effect: draw 1, load 2
    copies: 3
  orbital-strike:
    name: {en: Orbital Strike, zh-Hant: 軌道轟炸, zh-Hans: 轨道轰炸, ja: 軌道爆撃}
    faction: new-humans
    kind: resource
    tier: gold
    stars: 1
    effect: "weaken enemy 2; if firepower >= 4: weaken enemies 1"
    copies: 1
  power-armor:
    name: {en: Power Armor, zh-Hant: 動力裝甲, zh-Hans: 动力装甲, ja: パワードアーマー}
    faction: new-humans
    kind: equipment
    tier: silver
    stars: 1
    effect: promote self, boost self 2
    copies: 2
  smart-scope:
    name: {en: Smart Scope, zh-Hant: 智慧瞄準鏡, zh-Hans: 智能瞄准镜, ja: スマートスコープ}
    faction: new-humans
    kind: equipment
    tier: bronze
    stars: 0
    effect: "boost self 2; on skill: boost self 1"
    copies: 3
  spare-cell:
    name: {en: Spare Cell, zh-Hant: 備用電池, zh-Hans: 备用电池, ja: 予備バッテリー}
    faction: new-humans
    kind: equipment
    tier: bronze
    stars: 0
    effect: "boost self 2; on arrival: load 2"
    copies: 3

  # Temple Legion

  archon-of-the-fall:
    name: {en: Archon of the Fall, zh-Hant: 降臨執政官, zh-Hans: 降临执政官, ja: 降臨の執政官}
    faction: temple-legion
    tier: gold
    class: artillery
    stars: 4
    power: [4, 6, 8]
    effect: "on arrival: burn 2"
    leader: weaken face-up enemies 1
    copies: 1
  first-blade:
    name: {en: The First Blade, zh-Hant: 首席聖劍, zh-Hans: 首席圣剑, ja: 筆頭の聖剣}
    faction: temple-legion
    tier: gold
    class: melee
    stars: 4
    power: [4, 9, 12]
    passives: [valor]
    effect: "on enemy fall: boost self 2"
    copies: 1
  thousand-eyed-oracle:
    name: {en: Thousand-Eyed Oracle, zh-Hant: 千眼神諭者, zh-Hans: 千眼神谕者, ja: 千眼の託宣者}
    faction: temple-legion
    tier: gold
    class: midrange
    stars: 2
    power: [4, 5, 7]
    effect: "on arrival: scout all, weaken enemies 1"
    copies: 1
  temple-acolyte:
    name: {en: Temple Acolyte, zh-Hant: 聖殿侍僧, zh-Hans: 圣殿侍僧, ja: 聖殿の侍祭}
    faction: temple-legion
    tier: bronze
    class: midrange
    stars: 2
    power: [4, 5, 6]
    effect: "if own environment: boost self 2"
    copies: 3
  halo-lancer:
    name: {en: Halo Lancer, zh-Hant: 光環槍騎, zh-Hans: 光环枪骑, ja: 光輪の槍騎兵}
    faction: temple-legion
    tier: bronze
    class: melee
    stars: 2
    power: [4, 7, 9]
    passives: [valor]
    copies: 3
  watcher-orb:
    name: {en: Watcher Orb, zh-Hant: 監視法球, zh-Hans: 监视法球, ja: 監視の宝珠}
    faction: temple-legion
    tier: bronze
    class: artillery
    stars: 1
    power: [3, 4, 6]
    passives: [scout]
    effect: "on arrival: weaken enemy 1"
    copies: 3
  tithe-collector:
    name: {en: Tithe Collector, zh-Hant: 什一稅吏, zh-Hans: 什一税吏, ja: 十分の一税の徴収人}
    faction: temple-legion
    tier: bronze
    class: midrange
    stars: 1
    power: [3, 4, 5]
    effect: "on arrival: burn 2"
    copies: 3
  censer-bearer:
    name: {en: Censer Bearer, zh-Hant: 提爐者, zh-Hans: 提炉者, ja: 香炉持ち}
    faction: temple-legion
    tier: bronze
    class: midrange
    stars: 2
    power: [4, 5, 6]
    effect: "on enemy arrival: boost self 1"
    copies: 3
  marble-sentinel:
    name: {en: Marble Sentinel, zh-Hant: 白石哨兵, zh-Hans: 白石哨兵, ja: 白亜の歩哨}
    faction: temple-legion
    tier: bronze
    class: melee
    stars: 3
    power: [4, 6, 7]
    passives: [tenacity]
    copies: 3
  prism-cannon:
    name: {en: Prism Cannon, zh-Hant: 稜光砲, zh-Hans: 棱光炮, ja: プリズム砲}
    faction: temple-legion
    tier: bronze
    class: artillery
    stars: 3
    power: [4, 5, 7]
    active: weaken their leader 2
    cost: 2
    copies: 3
  veiled-confessor:
    name: {en: Veiled Confessor, zh-Hant: 蒙面告解師, zh-Hans: 蒙面告解师, ja: 覆面の聴罪師}
    faction: temple-legion
    tier: bronze
    class: melee
    stars: 2
    power: [4, 5, 7]
    passives: [ambush]
    effect: "on arrival: purge their leader, weaken their leader 3"
    copies: 3
  inquisitor:
    name: {en: Inquisitor, zh-Hant: 異端審判官, zh-Hans: 异端审判官, ja: 異端審問官}
    faction: temple-legion
    tier: silver
    class: midrange
    stars: 2
    power: [2, 4, 5]
    passives: [scout, snipe]
    copies: 2
  sunlance-marksman:
    name: {en: Sunlance Marksman, zh-Hant: 日矛狙擊手, zh-Hans: 日矛狙击手, ja: 陽槍の狙撃手}
    faction: temple-legion
    tier: silver
    class: artillery
    stars: 2
    power: [2, 3, 4]
    passives: [snipe]
    copies: 2
  relic-paladin:
    name: {en: Relic Paladin, zh-Hant: 聖物騎士, zh-Hans: 圣物骑士, ja: 聖遺物の騎士}
    faction: temple-legion
    tier: silver
    class: melee
    stars: 4
    power: [4, 8, 10]
    passives: [valor]
    effect: shield self
    copies: 2
  void-choir:
    name: {en: Void Choir, zh-Hant: 虛空聖詠團, zh-Hans: 虚空圣咏团, ja: 虚空の聖歌隊}
    faction: temple-legion
    tier: silver
    class: artillery
    stars: 3
    power: [4, 5, 6]
    effect: "on pass: weaken enemy 2"
    leader: demote enemies
    copies: 2
  sky-shaper:
    name: {en: Sky Shaper, zh-Hant: 塑天祭司, zh-Hans: 塑天祭司, ja: 天を象る司祭}
    faction: temple-legion
    tier: silver
    class: artillery
    stars: 2
    power: [4, 5, 7]
    leader: "if own environment: boost own units 1"
    copies: 2
  headsman:
    name: {en: The Headsman, zh-Hant: 行刑者, zh-Hans: 行刑者, ja: 処刑人}
    faction: temple-legion
    tier: silver
    class: melee
    stars: 2
    power: [4, 5, 7]
    active: destroy bronze enemy
    cost: 4
    copies: 2
  ashen-sky:
    name: {en: Ashen Sky, zh-Hant: 灰燼天幕, zh-Hans: 灰烬天幕, ja: 灰の空}
    faction: temple-legion
    kind: environment
    tier: bronze
    stars: 0
    effect: "weaken all melee units 1; on arrival: draw 1"
    copies: 3
  hallowed-ground:
    name: {en: Hallowed Ground, zh-Hant: 聖化之地, zh-Hans: 圣化之地, ja: 聖別の地}
    faction: temple-legion
    kind: environment
    tier: bronze
    stars: 1
    effect: "promote all midrange units; on arrival: draw 1"
    copies: 3
  gravity-well:
    name: {en: Gravity Well, zh-Hant: 重力井, zh-Hans: 重力井, ja: 重力井戸}
    faction: temple-legion
    kind: environment
    tier: silver
    stars: 1
    effect: "weaken all artillery units 2; on arrival: burn 2, draw 1"
    copies: 2
  black-sun:
    name: {en: Black Sun, zh-Hant: 黑色太陽, zh-Hans: 黑色太阳, ja: 黒い太陽}
    faction: temple-legion
    kind: environment
    tier: gold
    stars: 2
    effect: "weaken all melee units 2; on turn: burn 1"
    copies: 1
  last-judgement:
    name: {en: Last Judgement, zh-Hant: 末日審判, zh-Hans: 末日审判, ja: 最後の審判}
    faction: temple-legion
    kind: resource
    tier: gold
    stars: 2
    effect: destroy enemy, burn 1
    copies: 1
  purifying-flame:
    name: {en: Purifying Flame, zh-Hant: 淨化之焰, zh-Hans: 净化之焰, ja: 浄化の炎}
    faction: temple-legion
    kind: resource
    tier: bronze
    stars: 0
    effect: purge enemies, weaken enemy 3
    copies: 3
  edict-of-silence:
    name: {en: Edict of Silence, zh-Hant: 緘默敕令, zh-Hans: 缄默敕令, ja: 沈黙の勅令}
    faction: temple-legion
    kind: resource
    tier: bronze
    stars: 0
    effect: dispel, burn 3, draw 1
    copies: 3
  iron-halo:
    name: {en: Iron Halo, zh-Hant: 鐵光環, zh-Hans: 铁光环, ja: 鉄の光輪}
    faction: temple-legion
    kind: equipment
    tier: silver
    stars: 0
    effect: "boost self 2; if allies <= 1: promote self"
    copies: 2

  # Monsters

  river-leviathan:
    name: {en: River Leviathan, zh-Hant: 末日川巨獸, zh-Hans: 末日川巨兽, ja: 終末の川の巨獣}
    faction: monsters
    tier: gold
    class: melee
    stars: 4
    power: [3, 6, 8]
    effect: boost self 1 per 4 standby
    copies: 1
  brood-mother:
    name: {en: Brood Mother, zh-Hant: 萬蟲之母, zh-Hans: 万虫之母, ja: 蟲の母}
    faction: monsters
    tier: gold
    class: midrange
    stars: 3
    power: [3, 5, 7]
    leader: "on ally hidden: boost self 2"
    active: heal bronze
    cost: 4
    copies: 1
  rot-king:
    name: {en: The Rot King, zh-Hant: 腐朽之王, zh-Hans: 腐朽之王, ja: 腐朽の王}
    faction: monsters
    tier: gold
    class: artillery
    stars: 3
    power: [3, 6, 8]
    effect: "on arrival: bury 2, weaken enemies 1"
    leader: "on ally fall: weaken enemies 1"
    copies: 1
  carrion-rat:
    name: {en: Carrion Rat, zh-Hant: 食腐鼠, zh-Hans: 食腐鼠, ja: 屍肉ねずみ}
    faction: monsters
    tier: bronze
    class: melee
    stars: 1
    power: [2, 3, 5]
    effect: "on arrival: bury 3; if standby >= 6: boost self 1"
    copies: 3
  spore-pod:
    name: {en: Spore Pod, zh-Hant: 孢子囊, zh-Hans: 孢子囊, ja: 胞子嚢}
    faction: monsters
    tier: bronze
    class: artillery
    stars: 2
    power: [2, 3, 5]
    effect: "on self fall: weaken enemy 4"
    copies: 3
  mire-lurker:
    name: {en: Mire Lurker, zh-Hant: 泥沼潛伏者, zh-Hans: 泥沼潜伏者, ja: 沼に潜むもの}
    faction: monsters
    tier: bronze
    class: melee
    stars: 2
    power: [2, 4, 6]
    passives: [ambush]
    copies: 3
  glass-mantis:
    name: {en: Glass Mantis, zh-Hant: 琉璃螳螂, zh-Hans: 琉璃螳螂, ja: 玻璃の蟷螂}
    faction: monsters
    tier: bronze
    class: midrange
    stars: 2
    power: [3, 4, 6]
    passives: [ambush]
    effect: "if opponent passed: promote self, boost self 2"
    copies: 3
  bone-hound:
    name: {en: Bone Hound, zh-Hant: 啃骨獵犬, zh-Hans: 啃骨猎犬, ja: 骨かじりの猟犬}
    faction: monsters
    tier: bronze
    class: melee
    stars: 3
    power: [3, 5, 6]
    effect: "if standby >= 6: promote self"
    copies: 3
  bloat-toad:
    name: {en: Bloat Toad, zh-Hant: 鼓脹蟾蜍, zh-Hans: 鼓胀蟾蜍, ja: 膨れ蝦蟇}
    faction: monsters
    tier: bronze
    class: midrange
    stars: 2
    power: [2, 4, 5]
    effect: "on self fall: draw 1"
    copies: 3
  iron-vine:
    name: {en: Iron Vine, zh-Hant: 鐵棘藤, zh-Hans: 铁棘藤, ja: 鉄茨の蔓}
    faction: monsters
    tier: bronze
    class: artillery
    stars: 3
    power: [3, 5, 6]
    passives: [tenacity]
    effect: "on turn: bury 1"
    copies: 3
  echo-bat:
    name: {en: Echo Bat, zh-Hant: 回聲蝠, zh-Hans: 回声蝠, ja: 木霊こうもり}
    faction: monsters
    tier: bronze
    class: artillery
    stars: 1
    power: [2, 3, 5]
    passives: [scout]
    effect: "if lost a round: boost self 2"
    copies: 3
  gulper:
    name: {en: Gulper, zh-Hant: 吞噬巨口, zh-Hans: 吞噬巨口, ja: 大喰らい}
    faction: monsters
    tier: silver
    class: melee
    stars: 2
    power: [2, 4, 7]
    effect: "on arrival: if allies >= 1: destroy ally, boost self 6"
    copies: 2
  corpse-flower:
    name: {en: Corpse Flower, zh-Hant: 屍香花, zh-Hans: 尸香花, ja: 屍香の花}
    faction: monsters
    tier: silver
    class: midrange
    stars: 2
    power: [1, 2, 4]
    passives: [heal]
    copies: 2
  acid-spitter:
    name: {en: Acid Spitter, zh-Hant: 噴酸蟲, zh-Hans: 喷酸虫, ja: 酸吐き蟲}
    faction: monsters
    tier: silver
    class: artillery
    stars: 3
    power: [2, 4, 6]
    effect: "on arrival: weaken enemy 1 per 4 standby"
    copies: 2
  splitting-ooze:
    name: {en: Splitting Ooze, zh-Hant: 分裂黏怪, zh-Hans: 分裂黏怪, ja: 分裂する粘体}
    faction: monsters
    tier: silver
    class: melee
    stars: 2
    power: [2, 4, 6]
    effect: "on self fall: heal bronze"
    copies: 2
  grave-moth:
    name: {en: Grave Moth, zh-Hant: 墓地巨蛾, zh-Hans: 墓地巨蛾, ja: 墓場の大蛾}
    faction: monsters
    tier: silver
    class: midrange
    stars: 2
    power: [2, 4, 7]
    effect: "on ally fall: promote self"
    active: destroy ally, draw 1
    cost: 3
    copies: 2
  trapdoor-widow:
    name: {en: Trapdoor Widow, zh-Hant: 陷阱寡婦蛛, zh-Hans: 陷阱寡妇蛛, ja: 戸立ての毒蜘蛛}
    faction: monsters
    tier: silver
    class: midrange
    stars: 2
    power: [3, 4, 6]
    passives: [ambush]
    leader: boost hidden allies 2
    copies: 2
  dormant-titan:
    name: {en: Dormant Titan, zh-Hant: 沉眠巨像獸, zh-Hans: 沉眠巨像兽, ja: 眠れる巨獣}
    faction: monsters
    tier: silver
    class: melee
    stars: 4
    power: [4, 8, 10]
    effect: "if round == 3: promote self"
    copies: 2
  toxic-marsh:
    name: {en: Toxic Marsh, zh-Hant: 毒沼, zh-Hans: 毒沼, ja: 毒の沼地}
    faction: monsters
    kind: environment
    tier: bronze
    stars: 1
    effect: "weaken all midrange units 2; on arrival: bury 2, draw 1"
    copies: 3
  blood-moon:
    name: {en: Blood Moon, zh-Hant: 血月, zh-Hans: 血月, ja: 血の月}
    faction: monsters
    kind: environment
    tier: silver
    stars: 1
    effect: "promote all melee units; on arrival: bury 2, draw 1"
    copies: 2
  feeding-frenzy:
    name: {en: Feeding Frenzy, zh-Hant: 狂食, zh-Hans: 狂食, ja: 狂乱の宴}
    faction: monsters
    kind: resource
    tier: bronze
    stars: 0
    effect: destroy ally, draw 2
    copies: 3
  unearth:
    name: {en: Unearth, zh-Hant: 破土而出, zh-Hans: 破土而出, ja: 掘り起こし}
    faction: monsters
    kind: resource
    tier: silver
    stars: 0
    effect: bury 2, heal
    copies: 2
  mutation:
    name: {en: Mutation, zh-Hant: 突變, zh-Hans: 突变, ja: 突然変異}
    faction: monsters
    kind: resource
    tier: bronze
    stars: 0
    effect: promote ally, bury 1, draw 1
    copies: 3
  parasite-crown:
    name: {en: Parasite Crown, zh-Hant: 寄生冠, zh-Hans: 寄生冠, ja: 寄生の冠}
    faction: monsters
    kind: equipment
    tier: silver
    stars: 1
    effect: boost self 1 per 3 standby
    copies: 2
  egg-sac:
    name: {en: Egg Sac, zh-Hant: 卵囊, zh-Hans: 卵囊, ja: 卵嚢}
    faction: monsters
    kind: equipment
    tier: bronze
    stars: 0
    effect: "boost self 2; on self fall: draw 1"
    copies: 3

decks:
  imek:
    yang-xiaoxiao: 1
    grey-runner: 3
    fox-slinger: 2
    ram-shieldbearer: 1
    crane-archer: 1
    reed-lynx: 1
    night-owl: 1
    boar-brawler: 1
    old-shellback: 1
    hare-courier: 1
    macaque-drummer: 1
    deer-herbalist: 1
    falcon-deadeye: 1
    moon-bear: 1
    clouded-leopard: 1
    she-wolf: 1
    pangolin-warden: 1
    white-mane: 1
    elder-tusk: 1
    tall-grass: 1
    moon-howl: 1
    herb-poultice: 1
    bone-totem: 1
  new-humans:
    commander-lin: 1
    doctor-halley: 1
    ark-walker: 1
    militia-rifleman: 2
    scrap-runner: 2
    mortar-crew: 2
    riot-trooper: 1
    spotter-drone: 1
    tunnel-sapper: 1
    sentry-turret: 1
    signal-officer: 1
    field-surgeon: 1
    railgunner: 1
    exosuit-pilot: 2
    reactor-keeper: 1
    quartermaster: 1
    drill-sergeant: 1
    rocket-battery: 1
    radar-net: 1
    supply-drop: 1
    orbital-strike: 1
    power-armor: 1
    smart-scope: 1
  temple-legion:
    archon-of-the-fall: 1
    first-blade: 1
    thousand-eyed-oracle: 1
    temple-acolyte: 3
    halo-lancer: 2
    watcher-orb: 2
    tithe-collector: 1
    censer-bearer: 1
    marble-sentinel: 1
    prism-cannon: 1
    veiled-confessor: 1
    inquisitor: 1
    sunlance-marksman: 1
    relic-paladin: 1
    void-choir: 1
    sky-shaper: 1
    headsman: 1
    ashen-sky: 1
    hallowed-ground: 1
    black-sun: 1
    last-judgement: 1
    purifying-flame: 1
    iron-halo: 1
  monsters:
    river-leviathan: 1
    brood-mother: 1
    rot-king: 1
    carrion-rat: 2
    spore-pod: 2
    mire-lurker: 2
    glass-mantis: 1
    bone-hound: 2
    bloat-toad: 2
    iron-vine: 1
    echo-bat: 1
    gulper: 2
    corpse-flower: 1
    acid-spitter: 1
    splitting-ooze: 1
    grave-moth: 1
    trapdoor-widow: 1
    dormant-titan: 1
    blood-moon: 1
    feeding-frenzy: 1
    unearth: 1
    parasite-crown: 1
