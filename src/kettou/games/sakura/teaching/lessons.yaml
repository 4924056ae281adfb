# docs/teaching.md describes these fields. The translations are model-written.
lessons:

  - title: {en: Distance and range, zh-Hant: 間距與距離, zh-Hans: 距与距离, ja: 間合と適正距離}
    position:
      game: sakura
      distance: 2
      A: {goddesses: [yurina, himika], hand: [slash, shoot]}
      B: {goddesses: [yurina, tokoyo], life: 1, aura: 0}
    steps:
      - say:
          en: Welcome! You sit at the bottom. You win by taking your opponent's [life] to 0, and they have just 1 left. Tap or point at any underlined word to read more.
          zh-Hant: 歡迎！你坐在下方。把對手的[life]打到 0 就獲勝，而對手只剩 1 點。點按或指向任何有底線的詞都能看到說明。
          zh-Hans: 欢迎！你坐在下方。把对手的[life]打到 0 就获胜，而对手只剩 1 点。点按或指向任何有底线的词都能看到说明。
          ja: ようこそ！ あなたは手前側です。相手の[life]を 0 にすれば勝ちで、残りはあと 1 です。下線の言葉をタップするか指すと説明が出ます。
        point: '[data-zone="B.life"]'
      - say:
          en: The petals between you are the [distance]. It is 2 now. Each [attack] has a range, and can be played only at those distances.
          zh-Hant: 你們之間的花瓣就是[distance]，現在是 2。每張[attack]牌都標有距離，只能在那些間距使用。
          zh-Hans: 你们之间的花瓣就是[distance]，现在是 2。每张[attack]牌都标有距离，只能在那些距使用。
          ja: 二人の間の花びらが[distance]で、今は 2 です。[attack]にはそれぞれ適正距離があり、その間合でしか使えません。
        point: .track
      - say:
          en: "[shoot] needs 4 to 10, so it cannot be played. [slash] needs 1 to 2. Play it!"
          zh-Hant: "[shoot]需要 4 到 10，所以不能使用。[slash]需要 1 到 2。使用它吧！"
          zh-Hans: "[shoot]需要 4 到 10，所以不能使用。[slash]需要 1 到 2。使用它吧！"
          ja: "[shoot]は 4〜10 なので使えません。[slash]は 1〜2 です。使ってみましょう！"
        ask: [play slash]
      - say:
          en: "You win. Most of a duel is a fight over the [distance]: to stand where your cards hit, and theirs do not."
          zh-Hant: 你贏了。決鬥大半是在爭奪[distance]：站在你打得到、對手打不到的地方。
          zh-Hans: 你赢了。决斗大半是在争夺[distance]：站在你打得到、对手打不到的地方。
          ja: あなたの勝ちです。決闘の大半は[distance]の奪い合い。自分の攻撃が届き、相手の攻撃が届かない位置を目指します。

  - title: {en: Aura or life, zh-Hant: 靈光還是生命, zh-Hans: 装还是命, ja: オーラかライフか}
    position:
      game: sakura
      turn: B
      distance: 5
      A: {goddesses: [yurina, tokoyo], aura: 3}
      B: {goddesses: [yurina, himika], hand: [shoot, magnum], vigor: 1}
    steps:
      - say:
          en: "Now it is their turn. Damage is two numbers, such as 2/1. The defender chooses: lose 2 [aura], or lose 1 [life]."
          zh-Hant: 現在輪到對手。傷害有兩個數字，例如 2/1。由防守方選擇：失去 2 點[aura]，或失去 1 點[life]。
          zh-Hans: 现在轮到对手。伤害有两个数字，例如 2/1。由防守方选择：失去 2 点[aura]，或失去 1 点[life]。
          ja: 今度は相手のターンです。ダメージは 2/1 のように二つの数で表し、受ける側が[aura] 2 か[life] 1 かを選びます。
        point: '[data-zone="A.aura"]'
        replies: [play shoot]
      - say:
          en: They attack with [shoot], for 2/1. [Aura] can be won back, so take it there.
          zh-Hant: 對手用[shoot]攻擊，傷害 2/1。[aura]還能補回來，就用它承受吧。
          zh-Hans: 对手用[shoot]攻击，伤害 2/1。[aura]还能补回来，就用它承受吧。
          ja: "[shoot]の 2/1 が来ました。[aura]は後で取り戻せるので、そちらで受けましょう。"
        ask: [aura]
        replies: [play magnum]
      - say:
          en: Then came [magnum], for 3/2. With only 1 [aura] you could not take 3, so you had to lose 2 [life].
          zh-Hant: 接著是 3/2 的[magnum]。你只有 1 點[aura]，承受不了 3 點，只好失去 2 點[life]。
          zh-Hans: 接着是 3/2 的[magnum]。你只有 1 点[aura]，承受不了 3 点，只好失去 2 点[life]。
          ja: 続いて[magnum]の 3/2。[aura]が 1 では 3 を受けきれないため、[life]を 2 失いました。
        point: '[data-zone="A.life"]'
      - say:
          en: Crystals are never lost. That aura went to the [dust], and that life became your [flare], which pays for your strongest cards.
          zh-Hant: 結晶永遠不會消失。失去的靈光進了[dust]，失去的生命則變成你的[flare]，可以用來支付最強的牌。
          zh-Hans: 结晶永远不会消失。失去的装进了[dust]，失去的命则变成你的[flare]，可以用来支付最强的牌。
          ja: 桜花結晶はなくなりません。失ったオーラは[dust]へ、ライフはあなたの[flare]へ移り、最強の札の支払いに使えます。
        point: '[data-zone="A.flare"], [data-zone="dust"]'

  - title: {en: Basic actions, zh-Hant: 基本動作, zh-Hans: 基本动作, ja: 基本動作}
    position:
      game: sakura
      distance: 4
      A: {goddesses: [yurina, himika], aura: 2, vigor: 1, hand: [brandish, shoot]}
      B: {goddesses: [yurina, tokoyo], life: 2, aura: 1}
    steps:
      - say:
          en: "[brandish] would win, but it needs [distance] 2. [Advance] moves a crystal from the distance to your [aura]. Pay for one with your [vigor]."
          zh-Hant: "[brandish]可以獲勝，但它需要[distance] 2。[advance]會把 1 個結晶從間距移到你的[aura]。先用[vigor]支付一次。"
          zh-Hans: "[brandish]可以获胜，但它需要[distance] 2。[advance]会把 1 个结晶从距移到你的[aura]。先用[vigor]支付一次。"
          ja: "[brandish]が当たれば勝ちですが、[distance] 2 が必要です。[advance]は間合の桜花結晶を 1 つ自分の[aura]へ移します。[vigor]で支払いましょう。"
        ask: [advance]
      - say:
          en: "Your vigor is spent, but a card pays too: it goes face down to your [covered]. Press [advance] again, and then choose [shoot]."
          zh-Hant: 集中力用完了，但也可以用手牌支付：那張牌會背面朝上成為[covered]。再按一次[advance]，然後選擇[shoot]。
          zh-Hans: 集中力用完了，但也可以用手牌支付：那张牌会背面朝上成为[covered]。再按一次[advance]，然后选择[shoot]。
          ja: 集中力は尽きましたが、手札でも払えます。そのカードは[covered]になります。もう一度[advance]を押し、[shoot]を選びましょう。
        point: '[data-arm="advance"], .hand [data-card="shoot"]'
        ask: [advance shoot]
      - say:
          en: Distance 2. Their 1 [aura] cannot take 2 damage, so strike.
          zh-Hant: 間距 2。對手的 1 點[aura]承受不了 2 點傷害，出手吧。
          zh-Hans: 距 2。对手的 1 点[aura]承受不了 2 点伤害，出手吧。
          ja: 間合 2 です。相手の[aura] 1 では 2 を受けきれません。斬りましょう。
        ask: [play brandish]
      - say:
          en: "Won. There are four basic actions: [advance] and [retreat] move you, [recover] refills your aura from the dust, and [focus] turns aura into flare."
          zh-Hant: 贏了。基本動作有四種：[advance]和[retreat]用來移動，[recover]從塵界補充靈光，[focus]把靈光變成氣焰。
          zh-Hans: 赢了。基本动作有四种：[advance]和[retreat]用来移动，[recover]从虚补充装，[focus]把装变成气。
          ja: 勝利です。基本動作は四つ。[advance]と[retreat]で動き、[recover]でダストからオーラを補い、[focus]でオーラをフレアに変えます。

  - title: {en: A turn, zh-Hant: 一個回合, zh-Hans: 一个回合, ja: ターンの流れ}
    position:
      game: sakura
      distance: 8
      A: {goddesses: [yurina, himika], hand: [slash, brandish, far-strike], discard: [shoot, footwork]}
      B: {goddesses: [yurina, tokoyo], deck: [slash, brandish, rabbit-step]}
    steps:
      - say:
          en: In your turn you play cards and take basic actions as often as you can pay. Nothing reaches from here, so this time just end the turn.
          zh-Hant: 在你的回合，只要付得起，就能任意使用牌和進行基本動作。這裡什麼都打不到，這次先直接結束回合。
          zh-Hans: 在你的回合，只要付得起，就能任意使用牌和进行基本动作。这里什么都打不到，这次先直接结束回合。
          ja: 自分のターンには、払える限り何度でもカードや基本動作を使えます。ここからは何も届かないので、今回はそのままターンを終えましょう。
        ask: [end]
      - say:
          en: You may keep only 2 cards in your [hand]. Cover any one. In a real game, spend such a card on a basic action first.
          zh-Hant: "[hand]最多只能留 2 張。任選 1 張蓋掉。實戰中，請先把這種牌拿去支付基本動作。"
          zh-Hans: "[hand]最多只能留 2 张。任选 1 张盖掉。实战中，请先把这种牌拿去支付基本动作。"
          ja: "[hand]は 2 枚までしか残せません。どれか 1 枚を伏せましょう。実戦では、先に基本動作の支払いに使うのが得です。"
        ask: [choose *]
        replies: [pass, end]
      - say:
          en: "Your turn again: you gain 1 [vigor], and draw 2. But your [deck] is empty, and each missing card hurts. [Reshuffle] first, for 1 life."
          zh-Hant: 又輪到你了：獲得 1 點[vigor]，並抽 2 張牌。但你的[deck]空了，每少抽 1 張都會受傷。先付 1 點生命進行[reshuffle]。
          zh-Hans: 又轮到你了：获得 1 点[vigor]，并抽 2 张牌。但你的[deck]空了，每少抽 1 张都会受伤。先付 1 点命进行[reshuffle]。
          ja: 再びあなたのターン。[vigor]を 1 得て 2 枚引きます。でも[deck]は空で、引けないとダメージです。先にライフ 1 で[reshuffle]しましょう。
        ask: [reshuffle]
      - say:
          en: Your [discard] and your [covered] became a new deck. A deck has only 7 cards, so every card comes back, and every third turn or so costs a life.
          zh-Hant: 你的[discard]和[covered]洗成了新的牌庫。牌庫只有 7 張，所以每張牌都會回來，而大約每三個回合就要付出 1 點生命。
          zh-Hans: 你的[discard]和[covered]洗成了新的牌库。牌库只有 7 张，所以每张牌都会回来，而大约每三个回合就要付出 1 点命。
          ja: "[discard]と[covered]が新しい山札になりました。山札は 7 枚だけ。どのカードも戻ってきますが、およそ 3 ターンごとにライフを 1 使います。"
        point: .stacks

  - title: {en: Specials, zh-Hant: 王牌, zh-Hans: 王牌, ja: 切札}
    position:
      game: sakura
      distance: 2
      A: {goddesses: [yurina, himika], flare: 5, vigor: 1, specials: [tsukikage-crush]}
      B: {goddesses: [yurina, tokoyo], life: 3, aura: 3}
    steps:
      - say:
          en: "The dark card is a [special]. You have three in a game. They are never drawn: they wait, unseen, until you can pay their [cost] in [flare]."
          zh-Hant: 深色的牌是[special]，一場對局有三張。它們不需要抽：一直蓋在手邊，等你付得起[flare]的[cost]。
          zh-Hans: 深色的牌是[special]，一场对局有三张。它们不需要抽：一直盖在手边，等你付得起[flare]的[cost]。
          ja: 黒いカードは[special]で、対戦では 3 枚持ちます。引く必要はなく、[flare]で[cost]を払えるまで伏せたまま待ちます。
        point: .hand .specials
      - say:
          en: "[tsukikage-crush] costs 6, and you have 5. [Focus] to turn a crystal of aura into flare."
          zh-Hant: "[tsukikage-crush]消耗 6，而你有 5。用[focus]把 1 點靈光變成氣焰。"
          zh-Hans: "[tsukikage-crush]消耗 6，而你有 5。用[focus]把 1 点装变成气。"
          ja: "[tsukikage-crush]の消費は 6、フレアは 5 です。[focus]でオーラを 1 つフレアに変えましょう。"
        ask: [focus]
      - say:
          en: It deals 4/3, and they have only 3 [aura]. Finish it.
          zh-Hant: 它的傷害是 4/3，而對手只有 3 點[aura]。了結對手吧。
          zh-Hans: 它的伤害是 4/3，而对手只有 3 点[aura]。了结对手吧。
          ja: ダメージは 4/3 で、相手の[aura]は 3 だけ。決めましょう。
        ask: [play tsukikage-crush]
      - say:
          en: "Won. A special is played once, unless it has [resurgence]. Watch their flare too: each wound that you deal pays for their specials."
          zh-Hant: 贏了。王牌只能用一次，除非它有[resurgence]。也要留意對手的氣焰：你造成的每點生命傷害都在替對手的王牌付費。
          zh-Hans: 赢了。王牌只能用一次，除非它有[resurgence]。也要留意对手的气：你造成的每点命伤害都在替对手的王牌付费。
          ja: 勝利です。切札は[resurgence]がなければ一度きり。相手のフレアにも注意を。与えた傷が、相手の切札の元手になります。

  - title: {en: Reactions, zh-Hant: 對應, zh-Hans: 对应, ja: 対応}
    position:
      game: sakura
      turn: B
      distance: 2
      A: {goddesses: [yurina, tokoyo], life: 1, aura: 1, flare: 1, hand: [song-and-dance]}
      B: {goddesses: [yurina, himika], hand: [slash], vigor: 1}
    steps:
      - say:
          en: "You have 1 life, and it is their turn. But you kept a [reaction] in your hand: a card that may also be played when you are attacked."
          zh-Hant: 你只剩 1 點生命，而且輪到對手。但你手上留了一張[reaction]牌：被攻擊時也能使用的牌。
          zh-Hans: 你只剩 1 点命，而且轮到对手。但你手上留了一张[reaction]牌：被攻击时也能使用的牌。
          ja: ライフは残り 1 で、相手のターン。でも手札に[reaction]を残してあります。攻撃されたときにも使えるカードです。
        point: .hand .held
        replies: [play slash]
      - say:
          en: "[slash] would finish you. React with [song-and-dance]; it resolves before the attack does."
          zh-Hant: "[slash]會要了你的命。用[song-and-dance]對應，它會比攻擊先結算。"
          zh-Hans: "[slash]会要了你的命。用[song-and-dance]对应，它会比攻击先结算。"
          ja: "[slash]を受ければ負けです。[song-and-dance]で対応しましょう。攻撃より先に解決されます。"
        ask: [play song-and-dance]
      - say:
          en: Their attack reaches only 1 to 2. Move a crystal from your [aura] to the [distance].
          zh-Hant: 對手的攻擊只能打到 1 到 2。把 1 個結晶從你的[aura]移到[distance]。
          zh-Hans: 对手的攻击只能打到 1 到 2。把 1 个结晶从你的[aura]移到[distance]。
          ja: 相手の攻撃が届くのは 1〜2 だけ。自分の[aura]から[distance]へ 1 つ動かしましょう。
        ask: [option 2]
      - say:
          en: It missed! Range is checked again after a reaction. So when you attack at the edge of your range, expect the same trick.
          zh-Hant: 落空了！對應之後會再檢查一次距離。所以當你在距離邊緣攻擊時，也要提防同樣的招數。
          zh-Hans: 落空了！对应之后会再检查一次距离。所以当你在距离边缘攻击时，也要提防同样的招数。
          ja: 外れました！ 対応の後、適正距離をもう一度確かめます。適正距離の端で攻めるときは、同じ手を警戒しましょう。
        point: .track

  - title: {en: Enhancements, zh-Hant: 付與, zh-Hans: 付与, ja: 付与}
    position:
      game: sakura
      distance: 4
      A: {goddesses: [yurina, himika], hand: [overawe], deck: [slash, shoot]}
      B: {goddesses: [yurina, tokoyo], aura: 4, deck: [slash, rabbit-step]}
    steps:
      - say:
          en: An [enhancement] stays on the table. It takes as many crystals from the [dust] as its [charge]. Play [overawe].
          zh-Hant: "[enhancement]牌會留在場上，並從[dust]取得等同其[charge]的結晶。使用[overawe]。"
          zh-Hans: "[enhancement]牌会留在场上，并从[dust]取得等同其[charge]的结晶。使用[overawe]。"
          ja: "[enhancement]は場に残るカードです。[charge]の数だけ[dust]から桜花結晶を乗せます。[overawe]を使いましょう。"
        ask: [play overawe]
      - say:
          en: "Its 2 crystals are a timer: one falls as each turn starts, theirs as well as yours. End your turn."
          zh-Hant: 上面的 2 個結晶是計時器：每個回合開始時掉 1 個，對手的回合也算。結束你的回合。
          zh-Hans: 上面的 2 个结晶是计时器：每个回合开始时掉 1 个，对手的回合也算。结束你的回合。
          ja: 乗った 2 つの結晶はタイマーです。相手のターンも含め、各ターンの開始時に 1 つ落ちます。ターンを終えましょう。
        point: .in-play
        ask: [end]
        replies: [pass]
      - say:
          en: One is left. This card has [gap], so a hit on you now would break it. They are too far away for that.
          zh-Hant: 還剩 1 個。這張牌有[gap]，此時你若被打中，它就會被擊破。不過對手離得太遠了。
          zh-Hans: 还剩 1 个。这张牌有[gap]，此时你若被打中，它就会被击破。不过对手离得太远了。
          ja: 残り 1 つ。このカードには[gap]があり、今攻撃を受けると壊れます。でも相手は遠すぎます。
        point: .in-play
        replies: [end]
      - say:
          en: "The last crystal fell, and its [on discard] effect stripped 3 of their aura just as your turn began. Other enhancements work the whole time: look for [ongoing]."
          zh-Hant: 最後一個結晶掉落，它的[on discard]效果正好在你的回合開始時削去對手 3 點靈光。其他付與牌則全程生效，請留意[ongoing]。
          zh-Hans: 最后一个结晶掉落，它的[on discard]效果正好在你的回合开始时削去对手 3 点装。其他付与牌则全程生效，请留意[ongoing]。
          ja: 最後の結晶が落ち、[on discard]の効果が、あなたのターンの頭に相手のオーラを 3 削りました。場にある間ずっと働く付与札には[ongoing]とあります。
        point: '[data-zone="B.aura"]'

  - title: {en: "Full power, and your deck", zh-Hant: 全力與構築, zh-Hans: 全力与构筑, ja: 全力とデッキ構築}
    position:
      game: sakura
      distance: 3
      A: {goddesses: [yurina, himika], vigor: 1, hand: [slash, art-of-drawing]}
      B: {goddesses: [yurina, tokoyo], life: 2, aura: 3}
    steps:
      - say:
          en: "[art-of-drawing] is [full power]: it must be the only thing that you do in your turn. One step first, and the chance is gone."
          zh-Hant: "[art-of-drawing]是[full power]牌：它必須是你這回合做的唯一一件事。先走一步，機會就沒了。"
          zh-Hans: "[art-of-drawing]是[full power]牌：它必须是你这回合做的唯一一件事。先走一步，机会就没了。"
          ja: "[art-of-drawing]は[full power]です。そのターンに行う唯一の行動でなければならず、先に一歩でも動くと使えません。"
        point: '.hand [data-card="art-of-drawing"]'
      - say:
          en: They have 2 [life] and 3 [aura]. Which card can they not take on their aura?
          zh-Hant: 對手有 2 點[life]和 3 點[aura]。哪一張牌是對手無法用靈光承受的？
          zh-Hans: 对手有 2 点[life]和 3 点[aura]。哪一张牌是对手无法用装承受的？
          ja: 相手は[life] 2、[aura] 3。オーラで受けきれないのはどちらのカードでしょう？
        ask: [play art-of-drawing]
      - say:
          en: That is the whole game. Before a duel you pick two goddesses, see your opponent's, and choose 7 normal cards and 3 specials. The first time, let Kettou choose for you.
          zh-Hant: 這就是全部的規則。決鬥前，你要選兩位女神，看過對手的女神之後，再選 7 張基牌和 3 張王牌。第一次可以讓 Kettou 幫你選。
          zh-Hans: 这就是全部的规则。决斗前，你要选两位女神，看过对手的女神之后，再选 7 张通常牌和 3 张王牌。第一次可以让 Kettou 帮你选。
          ja: これで全部です。決闘の前にはメガミを 2 柱選び、相手のメガミを見てから通常札 7 枚と切札 3 枚を選びます。初めは「おまかせ」で大丈夫です。
