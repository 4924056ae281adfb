# Sakura Arms: the original six goddesses, as of the second printing (第二幕).
# The game, its names and its numbers are BakaFire Party's. docs/sakura-effects.md explains every field and phrase.
format: 1
game: sakura
name: classic

rules:
  edition: classic

goddesses:
  yurina:
    name: {en: Yurina, zh-Hant: 搖波, zh-Hans: 摇波, ja: ユリナ}
    number: 1
    description:
      en: A swordswoman. She hits hard from close by, and harder when her life runs low.
      zh-Hant: 持刀的女神。近身重擊，生命越低攻勢越猛。
      zh-Hans: 持刀的女神。近身重击，命越低攻势越猛。
      ja: 刀のメガミ。近間で重い一撃を放ち、ライフが減るほど鋭さを増す。
  himika:
    name: {en: Himika, zh-Hant: 緋彌香, zh-Hans: 绯弥香, ja: ヒミカ}
    number: 3
    description:
      en: A gunner. She opens fire from far away, and chains cards before the gap closes.
      zh-Hant: 持槍的女神。從遠處開火，趁對手逼近前連續出牌。
      zh-Hans: 持枪的女神。从远处开火，趁对手逼近前连续出牌。
      ja: 銃のメガミ。遠間から撃ち、詰められる前にカードを連ねる。
  tokoyo:
    name: {en: Tokoyo, zh-Hant: 常世, zh-Hans: 常世, ja: トコヨ}
    number: 4
    description:
      en: A dancer with a fan. She turns attacks aside, and is at her best with full vigor.
      zh-Hant: 執扇的舞者。擅長化解攻擊，集中力全滿時最強。
      zh-Hans: 执扇的舞者。擅长化解攻击，集中力全满时最强。
      ja: 扇の舞い手。攻撃をいなし、集中力が満ちたとき最も冴える。
  oboro:
    name: {en: Oboro, zh-Hant: 朧, zh-Hans: 胧, ja: オボロ}
    number: 5
    mechanics: [trap]
    description:
      en: A ninja. Her covered cards are traps, sprung as she reshuffles.
      zh-Hant: 忍者。她的蓋牌都是陷阱，在牌庫重組時發動。
      zh-Hans: 忍者。她的盖牌都是陷阱，在重铸牌库时发动。
      ja: 忍のメガミ。伏せ札が罠となり、再構成のときに発動する。
  yukihi:
    name: {en: Yukihi, zh-Hant: 雪燈, zh-Hans: 雪灯, ja: ユキヒ}
    number: 6
    mechanics: [umbrella]
    description:
      en: Her umbrella hides a blade. Closed, she strikes from afar; open, from very close.
      zh-Hant: 傘中藏刃。閉傘時遠攻，開傘時貼身。
      zh-Hans: 伞中藏刃。闭伞时远攻，开伞时贴身。
      ja: 傘に刃を仕込むメガミ。閉じれば遠くから、開けば間近から打つ。
  shinra:
    name: {en: Shinra, zh-Hant: 森羅, zh-Hans: 森罗, ja: シンラ}
    number: 7
    description:
      en: A scholar. She argues, seals and borrows, and wears the opponent's deck away.
      zh-Hant: 持書的辯士。以封印與引用擾亂對手，消耗其牌庫。
      zh-Hans: 持书的辩士。以封印与引用扰乱对手，消耗其牌库。
      ja: 書のメガミ。論じ、封じ、引用して、相手の山札を削る。

cards:

  # Yurina

  slash:
    name: {en: Slash, zh-Hant: 斬, zh-Hans: 斩, ja: 斬}
    goddess: yurina
    slot: N1
    type: attack
    range: "1-2"
    damage: "3/1"
  brandish:
    name: {en: Brandish, zh-Hant: 一閃, zh-Hans: 一闪, ja: 一閃}
    goddess: yurina
    slot: N2
    type: attack
    range: "2"
    damage: "2/2"
  far-strike:
    name: {en: Far Strike, zh-Hant: 遠擊, zh-Hans: 远击, ja: 遠撃}
    goddess: yurina
    slot: N3
    type: attack
    range: "4-5"
    damage: "2/1"
    effect: "if resolve: +1/+0"
  art-of-drawing:
    name: {en: Art of Drawing, zh-Hant: 居合斬, zh-Hans: 居合斩, ja: 居合}
    goddess: yurina
    slot: N4
    type: attack
    subtype: full power
    range: "2-3"
    damage: "4/2"
  footwork:
    name: {en: Footwork, zh-Hant: 疾跑, zh-Hans: 疾跑, ja: 足捌き}
    goddess: yurina
    slot: N5
    type: action
    effect: "if distance >= 3: distance -> dust 2"
  overawe:
    name: {en: Overawe, zh-Hant: 氣合斬, zh-Hans: 气合斩, ja: 圧気}
    aliases: [威壓, 威压]
    goddess: yurina
    slot: N6
    type: enhancement
    charge: 2
    effect: "gap; on discard: attack 0-5 3/-"
  spirit-of-fire:
    name: {en: Spirit of Fire, zh-Hant: 氣焰萬丈, zh-Hans: 气焰万丈, ja: 気炎万丈}
    goddess: yurina
    slot: N7
    type: enhancement
    subtype: full power
    charge: 4
    effect: "ongoing: if resolve: your attacks: +1/+0"
  tsukikage-crush:
    name: {en: Tsukikage Crush, zh-Hant: 月影落, zh-Hans: 月影落, ja: 月影落}
    goddess: yurina
    slot: S1
    type: attack
    range: "1-2"
    damage: "4/3"
    cost: 6
  uranami-storm:
    name: {en: Uranami Storm, zh-Hant: 浦波嵐, zh-Hans: 浦波岚, ja: 浦波嵐}
    goddess: yurina
    slot: S2
    type: attack
    subtype: reaction
    range: "0-10"
    damage: "2/-"
    cost: 3
    effect: "after: reacted attack: -2/+0"
  ukifune-serene:
    name: {en: Ukifune Serene, zh-Hant: 浮舟宿, zh-Hans: 浮舟宿, ja: 浮舟宿}
    goddess: yurina
    slot: S3
    type: action
    cost: 2
    effect: "dust -> aura 5; dust -> their aura 5"
  final-blow:
    name: {en: "Yurina's Final Blow", zh-Hant: 天音搖波的底力, zh-Hans: 天音摇波的底力, ja: 天音揺波の底力}
    goddess: yurina
    slot: S4
    type: attack
    subtype: full power
    range: "1-3"
    damage: "5/5"
    cost: 5
    effect: "requires: resolve"

  # Himika

  shoot:
    name: {en: Shoot, zh-Hant: 射擊, zh-Hans: 射击, ja: シュート}
    goddess: himika
    slot: N1
    type: attack
    range: "4-10"
    damage: "2/1"
  quick-shot:
    name: {en: Quick Shot, zh-Hant: 速射, zh-Hans: 速射, ja: ラピッドファイア}
    goddess: himika
    slot: N2
    type: attack
    range: "6-9"
    damage: "2/1"
    effect: "if inferno: +1/+0"
  magnum:
    name: {en: Magnum, zh-Hant: 麥林加農炮, zh-Hans: 麦林加农炮, ja: マグナムカノン}
    goddess: himika
    slot: N3
    type: attack
    range: "5-7"
    damage: "3/2"
    effect: "after: life -> dust 1"
  barrage:
    name: {en: Barrage, zh-Hant: 完全爆破, zh-Hans: 完全爆破, ja: フルバースト}
    aliases: [全彈發射, 全弹发射]
    goddess: himika
    slot: N4
    type: attack
    subtype: full power
    range: "6-9"
    damage: "3/1"
    effect: "both damages"
  backstep:
    name: {en: Backstep, zh-Hant: 後跳, zh-Hans: 后跳, ja: バックステップ}
    aliases: [後撤, 后撤]
    goddess: himika
    slot: N5
    type: action
    effect: "draw 1; dust -> distance 1"
  backdraft:
    name: {en: Backdraft, zh-Hant: 回燃, zh-Hans: 回燃, ja: バックドラフト}
    goddess: himika
    slot: N6
    type: action
    effect: "their flare -> their aura 1; if inferno: draw 1"
  smoke:
    name: {en: Smoke, zh-Hant: 迷煙, zh-Hans: 迷烟, ja: スモーク}
    aliases: [煙幕, 烟幕]
    goddess: himika
    slot: N7
    type: enhancement
    subtype: full power
    charge: 5
    effect: "ongoing: adds to distance"
  red-bullet:
    name: {en: Red Bullet, zh-Hant: 真紅兇彈, zh-Hans: 真红凶弹, ja: レッドバレット}
    aliases: [真紅凶彈]
    goddess: himika
    slot: S1
    type: attack
    range: "5-10"
    damage: "3/1"
    cost: 1
  crimson-zero:
    name: {en: Crimson Zero, zh-Hant: 緋紅零時, zh-Hans: 绯红零时, ja: クリムゾンゼロ}
    goddess: himika
    slot: S2
    type: attack
    range: "0"
    damage: "3/2"
    cost: 2
    effect: "no reactions"
  scarlet-visions:
    name: {en: Scarlet Visions, zh-Hant: 猩紅狂想, zh-Hans: 猩红狂想, ja: スカーレットイマジン}
    goddess: himika
    slot: S3
    type: action
    cost: 2
    effect: "draw 2"
  vermillion-field:
    name: {en: Vermillion Field, zh-Hant: 真紅領域, zh-Hans: 真红领域, ja: ヴァーミリオンフィールド}
    goddess: himika
    slot: S4
    type: action
    cost: 2
    effect: "if inferno: dust -> distance 2; resurgence: hand == 0"

  # Tokoyo

  glancing-strike:
    name: {en: Glancing Strike, zh-Hant: 梳流, zh-Hans: 梳流, ja: 梳流し}
    aliases: [梳流扇]
    goddess: tokoyo
    slot: N1
    type: attack
    range: "4"
    damage: "-/1"
    effect: "requires: artistic"
  polite-return:
    name: {en: Polite Return, zh-Hant: 雅擊, zh-Hans: 雅击, ja: 雅打ち}
    aliases: [風雅擊, 风雅击]
    goddess: tokoyo
    slot: N2
    type: attack
    subtype: reaction
    range: "2-3"
    damage: "2/1"
    effect: "after: if artistic: cancel reacted unless special"
  rabbit-step:
    name: {en: Rabbit Step, zh-Hant: 脫兔, zh-Hans: 脱兔, ja: 跳ね兎}
    aliases: [脫兔躍, 脱兔跃]
    goddess: tokoyo
    slot: N3
    type: action
    effect: "if distance <= 2: dust -> distance 2"
  song-and-dance:
    name: {en: Song and Dance, zh-Hant: 詩舞, zh-Hans: 诗舞, ja: 詩舞}
    aliases: [吟詩舞, 吟诗舞]
    goddess: tokoyo
    slot: N4
    type: action
    subtype: reaction
    effect: "flare -> aura 1 or aura -> distance 1"
  break-point:
    name: {en: Break Point, zh-Hant: 扇迴旋, zh-Hans: 扇回旋, ja: 要返し}
    goddess: tokoyo
    slot: N5
    type: action
    subtype: full power
    effect: "put up to 2 from discard and covered under deck; dust -> aura 2"
  windy-stage:
    name: {en: Windy Stage, zh-Hant: 風舞臺, zh-Hans: 风舞台, ja: 風舞台}
    goddess: tokoyo
    slot: N6
    type: enhancement
    charge: 2
    effect: "on deploy: distance -> aura 2; on discard: aura -> distance 2"
  finishing-touch:
    name: {en: Finishing Touch, zh-Hant: 點睛, zh-Hans: 点睛, ja: 点睛}
    goddess: tokoyo
    slot: N7
    type: enhancement
    charge: 4
    effect: "gap; on discard: attack 2-3 -/1 with no reactions"
  immortal-flower:
    name: {en: Immortal Flower, zh-Hant: 久遠之花, zh-Hans: 久远之花, ja: 久遠ノ花}
    goddess: tokoyo
    slot: S1
    type: attack
    subtype: reaction
    range: "0-10"
    damage: "-/1"
    cost: 5
    effect: "after: cancel reacted"
  eternal-migrant:
    name: {en: Eternal Migrant, zh-Hant: 千歲之鳥, zh-Hans: 千岁之鸟, ja: 千歳ノ鳥}
    goddess: tokoyo
    slot: S2
    type: attack
    range: "3-4"
    damage: "3/1"
    cost: 2
    effect: "after: reshuffle"
  perpetual-wind:
    name: {en: Perpetual Wind, zh-Hant: 無窮之風, zh-Hans: 无穷之风, ja: 無窮ノ風}
    goddess: tokoyo
    slot: S3
    type: action
    cost: 1
    effect: "they discard at random; resurgence: artistic"
  eternal-moon:
    name: {en: Eternal Moon, zh-Hant: 常世之月, zh-Hans: 常世之月, ja: 常世ノ月}
    goddess: tokoyo
    slot: S4
    type: action
    cost: 2
    effect: "set vigor 2"

  # Oboro

  steel-strings:
    name: {en: Steel Strings, zh-Hant: 鋼絲, zh-Hans: 钢丝, ja: 鋼糸}
    goddess: oboro
    slot: N1
    type: attack
    range: "3-4"
    damage: "2/2"
    effect: "trap"
  caltrops:
    name: {en: Caltrops, zh-Hant: 影菱, zh-Hans: 影菱, ja: 影菱}
    goddess: oboro
    slot: N2
    type: attack
    range: "2"
    damage: "2/1"
    effect: "trap; if from covered: +1/+1"
  rush-of-blades:
    name: {en: Rush of Blades, zh-Hant: 斬擊亂舞, zh-Hans: 斩击乱舞, ja: 斬撃乱舞}
    goddess: oboro
    slot: N3
    type: attack
    subtype: full power
    range: "2-4"
    damage: "3/2"
    effect: "playable from covered; if from covered: becomes 4-7 3/1"
  ninpo-walk:
    name: {en: Ninpo-Walk, zh-Hant: 忍步, zh-Hans: 忍步, ja: 忍歩}
    goddess: oboro
    slot: N4
    type: action
    subtype: reaction
    effect: "trap; if from covered and covered >= 1: in either order: flare -> distance 1, may play a trap card from covered with no reactions; else: flare -> distance 1; this card goes to covered"
  induce:
    name: {en: Induce, zh-Hant: 誘導, zh-Hans: 诱导, ja: 誘導}
    goddess: oboro
    slot: N5
    type: action
    effect: "trap; distance -> their aura 1 or their aura -> their flare 1"
  shadow-cloning:
    name: {en: Shadow Cloning, zh-Hant: 分身術, zh-Hans: 分身术, ja: 分身の術}
    goddess: oboro
    slot: N6
    type: action
    subtype: full power
    effect: "play a non-full-power non-enhancement card from covered, play it again from discard"
  revitalize:
    name: {en: Revitalize, zh-Hant: 生物活性, zh-Hans: 生物活性, ja: 生体活性}
    goddess: oboro
    slot: N7
    type: enhancement
    charge: 2
    effect: "gap, trap; on discard: restore a special"
  kuma-suke:
    name: {en: Kuma-Suke, zh-Hant: 熊介, zh-Hans: 熊介, ja: 熊介}
    goddess: oboro
    slot: S1
    type: attack
    subtype: full power
    range: "3-4"
    damage: "2/1"
    cost: 3
    effect: "after: for each covered: attack 3-4 2/1"
  tobi-kage:
    name: {en: Tobi-Kage, zh-Hant: 鳶影, zh-Hans: 鸢影, ja: 鳶影}
    goddess: oboro
    slot: S2
    type: action
    subtype: reaction
    cost: 3
    effect: "play a non-full-power card from covered as this reaction"
  uro-uo:
    name: {en: Uro-Uo, zh-Hant: 虛魚, zh-Hans: 虚鱼, ja: 虚魚}
    goddess: oboro
    slot: S3
    type: enhancement
    charge: 5
    cost: 3
    effect: "ongoing: arrows reversed"
  mi-kazura:
    name: {en: Mi-Kazura, zh-Hant: 壬蔓, zh-Hans: 壬蔓, ja: 壬蔓}
    goddess: oboro
    slot: S4
    type: action
    cost: 0
    effect: "dust -> flare 1; resurgence: flare == 0"

  # Yukihi

  hidden-needles:
    name: {en: Hidden Needles / Kept Needles, zh-Hant: 藏針 / 含針, zh-Hans: 藏针 / 含针, ja: しこみばり / ふくみばり}
    goddess: yukihi
    slot: N1
    type: attack
    range: "4-5 | 0-1"
    damage: "3/1 | 1/1"
  hidden-power:
    name: {en: Hidden Power / Chain Reel, zh-Hant: 拒 / 引, zh-Hans: 拒 / 引, ja: ふりはらい / たぐりよせ}
    aliases: [撣去 / 拖拽, 掸去 / 拖拽]
    goddess: yukihi
    slot: N2
    type: attack
    range: "3-5 | 0-2"
    damage: "1/1"
    effect: "closed: after: dust -> distance 1; open: after: distance -> dust 1"
  swing:
    name: {en: Swing / Pierce, zh-Hant: 揮舞 / 突刺, zh-Hans: 挥舞 / 突刺, ja: ふりまわし / つきさし}
    goddess: yukihi
    slot: N3
    type: attack
    subtype: full power
    range: "4-6 | 0"
    damage: "5/- | -/2"
  wield:
    name: {en: Wield, zh-Hant: 傘飛轉, zh-Hans: 伞飞转, ja: かさまわし}
    aliases: [舞傘, 舞伞]
    goddess: yukihi
    slot: N4
    type: action
    effect: "reveal when you flip: dust -> aura 1"
  pull-back:
    name: {en: Pull Back / Advance, zh-Hant: 閃回 / 潛進, zh-Hans: 闪回 / 潜进, ja: ひきあし / もぐりこみ}
    aliases: [撤步 / 潛進, 撤步 / 潜进]
    goddess: yukihi
    slot: N5
    type: action
    subtype: reaction
    effect: "closed: dust -> distance 1; open: distance -> dust 1"
  parting:
    name: {en: Parting / Meeting, zh-Hant: 相散 / 相逢, zh-Hans: 相散 / 相逢, ja: 別れ / 出会い}
    goddess: yukihi
    slot: N6
    type: action
    subtype: full power
    effect: "closed: dust -> distance 3; open: distance -> dust 3"
  far-sight:
    name: {en: Far Sight / Close Look, zh-Hant: 遠望 / 細察, zh-Hans: 远望 / 细察, ja: 遠望 / 細察}
    goddess: yukihi
    slot: N7
    type: enhancement
    charge: 4
    effect: "closed: ongoing: your attacks: -1/+0, extend far 1; open: ongoing: your attacks: +1/+0, shrink near 1"
  gentle-snow:
    name: {en: Gentle Snow, zh-Hant: 紛揚如雪, zh-Hans: 纷扬如雪, ja: はらりゆき}
    goddess: yukihi
    slot: S1
    type: attack
    range: "4-5 | 0-1"
    damage: "3/1 | 0/0"
    cost: 2
    effect: "resurgence at once: you flip"
  swaying-flame:
    name: {en: Swaying Flame, zh-Hant: 明滅如燈, zh-Hans: 明灭如灯, ja: ゆらりび}
    goddess: yukihi
    slot: S2
    type: attack
    range: "4-6 | 0"
    damage: "0/0 | 4/4"
    cost: 5
  soft-heart:
    name: {en: Soft Heart, zh-Hant: 無常其心, zh-Hans: 无常其心, ja: どろりうら}
    aliases: [交融其心]
    goddess: yukihi
    slot: S3
    type: action
    cost: 2
    effect: "empty a non-full-power enhancement"
  abrupt-transformation:
    name: {en: Abrupt Transformation, zh-Hant: 復返其身, zh-Hans: 复返其身, ja: くるりみ}
    goddess: yukihi
    slot: S4
    type: action
    cost: 0
    effect: "flip"

  # Shinra

  argue:
    name: {en: Argue, zh-Hant: 立論, zh-Hans: 立论, ja: 立論}
    aliases: [立證, 立证]
    goddess: shinra
    slot: N1
    type: attack
    range: "2-7"
    damage: "2/-"
    effect: "if their deck >= 2: instead of damage: cover top 2 of their deck"
  protest:
    name: {en: Protest, zh-Hant: 反論, zh-Hans: 反论, ja: 反論}
    aliases: [反駁, 反驳]
    goddess: shinra
    slot: N2
    type: attack
    subtype: reaction
    range: "2-7"
    damage: "1/-"
    effect: "after: (if reacted aura damage >= 3: cancel reacted unless special; they draw 1)"
  sophism:
    name: {en: Sophism, zh-Hant: 詭辯, zh-Hans: 诡辩, ja: 詭弁}
    goddess: shinra
    slot: N3
    type: attack
    subtype: full power
    range: "2-9"
    damage: "-/1"
    effect: "after: aura -> their aura 2"
  replicate:
    name: {en: Replicate, zh-Hant: 引用, zh-Hans: 引用, ja: 引用}
    goddess: shinra
    slot: N4
    type: action
    effect: "if enhancements >= 1: take a non-full-power card from their hand"
  agitate:
    name: {en: Agitate, zh-Hant: 煽動, zh-Hans: 煽动, ja: 煽動}
    goddess: shinra
    slot: N5
    type: action
    effect: "their aura -> distance 1"
  rebuttal:
    name: {en: Rebuttal, zh-Hant: 抗辯, zh-Hans: 抗辩, ja: 抗弁}
    goddess: shinra
    slot: N6
    type: enhancement
    charge: 5
    effect: "ongoing: attack cards after the first: -1/+0"
  confuse:
    name: {en: Confuse, zh-Hant: 論破, zh-Hans: 论破, ja: 論破}
    aliases: [駁倒, 驳倒]
    goddess: shinra
    slot: N7
    type: enhancement
    charge: 4
    effect: "on deploy: seal from their discard; on discard: return sealed"
  shake-the-mind:
    name: {en: Shake the Mind, zh-Hant: 完全論破, zh-Hans: 完全论破, ja: 完全論破}
    aliases: [完美駁倒, 完美驳倒]
    goddess: shinra
    slot: S1
    type: action
    cost: 4
    effect: "seal from their discard"
  infer-the-totality:
    name: {en: Infer the Totality, zh-Hant: 諸式理解, zh-Hans: 诸式理解, ja: 皆式理解}
    aliases: [徹底理解, 彻底理解]
    goddess: shinra
    slot: S2
    type: action
    cost: 2
    effect: "recharge an enhancement"
  refute-the-world:
    name: {en: Refute the World, zh-Hant: 天地反駁, zh-Hans: 天地反驳, ja: 天地反駁}
    goddess: shinra
    slot: S3
    type: enhancement
    subtype: full power
    charge: 5
    cost: 2
    effect: "ongoing: your attacks: swap damages"
  prove-the-nature:
    name: {en: Prove the Nature, zh-Hant: 森羅判證, zh-Hans: 森罗判证, ja: 森羅判証}
    goddess: shinra
    slot: S4
    type: enhancement
    charge: 5
    cost: 5
    effect: "on deploy: dust -> life 2; ongoing: when another enhancement is discarded: they take 1 life damage; on discard: you lose"
