# docs/teaching.md describes these fields. The translations are model-written.
lessons:

  - title: {en: Power and passing, zh-Hant: 戰力與放棄出牌, zh-Hans: 战力与放弃出牌, ja: 戦力とパス}
    position:
      game: endriver
      A: {faction: imek, hand: [fox-slinger, boar-brawler, night-owl]}
      B: {faction: temple-legion, leader: temple-acolyte, hand: [halo-lancer, watcher-orb]}
    steps:
      - say:
          en: Welcome! You sit at the bottom. A match has three rounds, and the side with more power wins each. Tap or point at any underlined word to read more.
          zh-Hant: 歡迎！你坐在下方。一場比賽有三局，每局由戰力較高的一方獲勝。點按或指向任何有底線的詞都能看到說明。
          zh-Hans: 欢迎！你坐在下方。一场比赛有三局，每局由战力较高的一方获胜。点按或指向任何有底线的词都能看到说明。
          ja: ようこそ！ あなたは手前側です。試合は 3 ラウンドで、戦力の高い側がそのラウンドを取ります。下線の言葉をタップするか指すと説明が出ます。
        point: .total
      - say:
          en: A turn is one card. A [unit] starts on the first of its three powers, and your first one becomes your leader. Choose [boar-brawler], and place it face up.
          zh-Hant: 每回合出一張牌。[unit]從三階戰力的第一階開始，你的第一個單位會成為領導。選擇[boar-brawler]，公開放置。
          zh-Hans: 每回合出一张牌。[unit]从三阶战力的第一阶开始，你的第一个单位会成为领导。选择[boar-brawler]，公开放置。
          ja: 手番に出せるのは 1 枚。[unit]は 3 段階の戦力の最初から始まり、最初の 1 体がリーダーになります。[boar-brawler]を選び、表向きで出しましょう。
        ask: [place boar-brawler]
        replies: [pass]
      - say:
          en: They have passed, so they take no more turns this round. You are level. Place [fox-slinger] to get ahead.
          zh-Hant: 對手放棄出牌，本局不會再行動。現在雙方持平。放置[fox-slinger]取得領先。
          zh-Hans: 对手放弃出牌，本局不会再行动。现在双方持平。放置[fox-slinger]取得领先。
          ja: 相手はパスしたので、このラウンドはもう動けません。今は同点。[fox-slinger]を出してリードしましょう。
        ask: [place fox-slinger]
      - say:
          en: That is enough. Keep your last card, and pass.
          zh-Hant: 這樣就夠了。留著最後一張牌，放棄出牌。
          zh-Hans: 这样就够了。留着最后一张牌，放弃出牌。
          ja: これで十分です。最後の 1 枚は残してパスしましょう。
        ask: [pass]
      - say:
          en: "The round is yours, and the table is cleared to [standby]. Nobody draws: ten cards must last the whole match, so win by as little as you can."
          zh-Hant: 這一局是你的，場上的牌都進了[standby]。沒有人會抽牌：十張手牌要撐完整場比賽，所以贏得越省越好。
          zh-Hans: 这一局是你的，场上的牌都进了[standby]。没有人会抽牌：十张手牌要撑完整场比赛，所以赢得越省越好。
          ja: ラウンドを取りました。場のカードは[standby]へ移ります。補充はありません。10 枚で試合全体を戦うので、なるべく僅差で勝ちましょう。
        point: .rounds

  - title: {en: Stars and hiding, zh-Hant: 星數與隱匿, zh-Hans: 星数与隐匿, ja: 星と潜伏}
    position:
      game: endriver
      A: {faction: imek, leader: moon-bear, field: [hare-courier], hand: [reed-lynx, old-shellback]}
      B: {faction: temple-legion, leader: relic-paladin, field: [temple-acolyte, watcher-orb], passed: true}
    steps:
      - say:
          en: A side holds at most 7 [stars]. You have used 6, and you are still behind.
          zh-Hant: 每一方最多容納 7 點[stars]。你已經用了 6，卻仍然落後。
          zh-Hans: 每一方最多容纳 7 点[stars]。你已经用了 6，却仍然落后。
          ja: 各陣に置ける[stars]は 7 まで。すでに 6 使っていますが、まだ負けています。
        point: .gauge
      - say:
          en: "[old-shellback] is too big to place face up. But any [hidden] unit counts as half a star, and still scores. Hide it."
          zh-Hant: "[old-shellback]太大，無法公開放置。但[hidden]的單位只佔半星，戰力照樣計算。把它隱匿放置。"
          zh-Hans: "[old-shellback]太大，无法公开放置。但[hidden]的单位只占半星，战力照样计算。把它隐匿放置。"
          ja: "[old-shellback]は表向きでは入りません。でも[hidden]中のユニットは星半分で、戦力は得点になります。潜伏させましょう。"
        ask: [place old-shellback hidden]
      - say:
          en: A hidden unit loses its skills, but for [ambush], which makes it stronger. Hide [reed-lynx] too.
          zh-Hant: 隱匿的單位會失去技能，只有[ambush]例外，它會讓單位更強。把[reed-lynx]也隱匿起來。
          zh-Hans: 隐匿的单位会失去技能，只有[ambush]例外，它会让单位更强。把[reed-lynx]也隐匿起来。
          ja: 潜伏中は能力を失いますが、[ambush]だけは働いて強くなります。[reed-lynx]も潜伏させましょう。
        ask: [place reed-lynx hidden]
      - say:
          en: Now pass, and watch them turn up.
          zh-Hant: 現在放棄出牌，看它們翻開。
          zh-Hans: 现在放弃出牌，看它们翻开。
          ja: ではパスして、表になるのを見ましょう。
        ask: [pass]
      - say:
          en: Won. Your opponent sees only the back of a hidden unit, so a weak one can scare them into wasting cards.
          zh-Hant: 贏了。對手只看得到隱匿單位的背面，所以弱小的單位也能嚇得對手浪費手牌。
          zh-Hans: 赢了。对手只看得到隐匿单位的背面，所以弱小的单位也能吓得对手浪费手牌。
          ja: 取りました。相手には潜伏ユニットの裏しか見えません。弱いユニットでも、相手にカードを無駄遣いさせられます。

  - title: {en: Passives and leaders, zh-Hant: 被動與領導, zh-Hans: 被动与领导, ja: パッシブとリーダー}
    position:
      game: endriver
      A: {faction: imek, leader: fox-slinger, hand: [grey-runner, falcon-deadeye, white-mane]}
      B: {faction: temple-legion, leader: temple-acolyte, field: [halo-lancer], passed: true}
    steps:
      - say:
          en: Face up, units help one another. Each with [formation] gains 1 for every other. Place [grey-runner] face up.
          zh-Hant: 公開的單位會互相幫助。有[formation]的單位，每多一個同伴就 +1。公開放置[grey-runner]。
          zh-Hans: 公开的单位会互相帮助。有[formation]的单位，每多一个同伴就 +1。公开放置[grey-runner]。
          ja: 表向きのユニットは助け合います。[formation]は、他の陣形 1 体につき +1。[grey-runner]を表向きで出しましょう。
        ask: [place grey-runner]
      - say:
          en: A [leader] works only in the leader slot. Make [white-mane] your new leader; the old one goes to [standby].
          zh-Hant: "[leader]只在領導位生效。用[white-mane]替換領導，原本的領導會進入[standby]。"
          zh-Hans: "[leader]只在领导位生效。用[white-mane]替换领导，原本的领导会进入[standby]。"
          ja: "[leader]はリーダー枠でだけ働きます。[white-mane]をリーダーに交代しましょう。前のリーダーは[standby]へ移ります。"
        ask: [lead white-mane]
      - say:
          en: Some passives act once, on [arrival]. Place [falcon-deadeye], which has [snipe], face up.
          zh-Hant: 有些被動只在[arrival]時發動一次。公開放置有[snipe]的[falcon-deadeye]。
          zh-Hans: 有些被动只在[arrival]时发动一次。公开放置有[snipe]的[falcon-deadeye]。
          ja: "[arrival]時に一度だけ働くパッシブもあります。[snipe]を持つ[falcon-deadeye]を表向きで出しましょう。"
        ask: [place falcon-deadeye]
      - say:
          en: "[halo-lancer] is strong while alone, by its [valor]. Choose it."
          zh-Hant: "[halo-lancer]單獨作戰時因[valor]而很強。選擇它。"
          zh-Hans: "[halo-lancer]单独作战时因[valor]而很强。选择它。"
          ja: "[halo-lancer]は[valor]で、単独のとき強力です。これを選びましょう。"
        ask: [target their 1]
      - say:
          en: Now you lead by far. Point at any unit on the table to see how its power adds up.
          zh-Hant: 現在你大幅領先。指向場上任何單位，就能看到它的戰力怎麼算。
          zh-Hans: 现在你大幅领先。指向场上任何单位，就能看到它的战力怎么算。
          ja: 大きくリードしました。場のユニットを指すと、戦力の内訳が見られます。
        point: .total

  - title: {en: Firepower and skills, zh-Hant: 火力與技能, zh-Hans: 火力与技能, ja: 火力とスキル}
    position:
      game: endriver
      scores: [[9, 7], [5, 8]]
      A: {faction: new-humans, leader: militia-rifleman, firepower: [scrap-runner, mortar-crew, riot-trooper]}
      B: {faction: temple-legion, leader: temple-acolyte, passed: true}
    steps:
      - say:
          en: It is the last round, and your hand is empty. But each of your turns has put a card from your deck into your [firepower].
          zh-Hant: 這是最後一局，而你已經沒有手牌。不過你的每個回合，都會把牌組的一張牌放進[firepower]。
          zh-Hans: 这是最后一局，而你已经没有手牌。不过你的每个回合，都会把牌组的一张牌放进[firepower]。
          ja: 最終ラウンドで、手札はありません。でも手番のたびに、デッキから 1 枚が[firepower]に加わってきました。
        point: .firepower
      - say:
          en: Firepower pays for an [active], which takes a turn but no card. Use the skill of [militia-rifleman].
          zh-Hant: 火力用來支付[active]，它會用掉一個回合，但不必出牌。使用[militia-rifleman]的技能。
          zh-Hans: 火力用来支付[active]，它会用掉一个回合，但不必出牌。使用[militia-rifleman]的技能。
          ja: 火力は[active]の支払いに使います。手番は使いますが、カードは要りません。[militia-rifleman]のスキルを使いましょう。
        ask: [use leader]
      - say:
          en: You are ahead. Pass to take the match.
          zh-Hant: 你領先了。放棄出牌，贏下比賽。
          zh-Hans: 你领先了。放弃出牌，赢下比赛。
          ja: リードしました。パスして試合を決めましょう。
        ask: [pass]
      - say:
          en: Won, by two rounds to one. Firepower carries over from round to round, so save it for the one that matters.
          zh-Hant: 以二比一獲勝。火力會保留到下一局，所以留給最關鍵的那一局吧。
          zh-Hans: 以二比一获胜。火力会保留到下一局，所以留给最关键的那一局吧。
          ja: "2 対 1 で勝利です。火力はラウンドをまたいで残るので、大事なラウンドのために蓄えましょう。"

  - title: {en: Knowing when to lose, zh-Hant: 懂得放手, zh-Hans: 懂得放手, ja: 負けどころを知る}
    position:
      game: endriver
      A: {faction: imek, leader: fox-slinger, hand: [grey-runner, reed-lynx, boar-brawler, white-mane, tall-grass]}
      B: {faction: temple-legion, leader: temple-acolyte, field: [halo-lancer, watcher-orb, tithe-collector], hand: [censer-bearer]}
    steps:
      - say:
          en: They have poured four cards into round one, and hold just one more. Getting ahead would cost you most of your hand.
          zh-Hant: 對手在第一局就投入了四張牌，手上只剩一張。要反超的話，你得用掉大半手牌。
          zh-Hans: 对手在第一局就投入了四张牌，手上只剩一张。要反超的话，你得用掉大半手牌。
          ja: 相手はラウンド 1 に 4 枚つぎ込み、手札は残り 1 枚。逆転するには、手札の大半を使ってしまいます。
        point: .field
      - say:
          en: Let them have it. Pass, and face their one card with your five.
          zh-Hant: 讓給對手吧。放棄出牌，之後用你的五張牌對付對手的一張。
          zh-Hans: 让给对手吧。放弃出牌，之后用你的五张牌对付对手的一张。
          ja: ここは譲りましょう。パスして、残りは 5 枚対 1 枚で戦います。
        ask: [pass]
        replies: [pass]
      - say:
          en: You need two rounds, not three; if the wins are equal, whoever began round one takes the match. You will also meet [environment], [resource] and [equipment] cards, which say what they do. You are ready.
          zh-Hant: 你只需要贏兩局；若勝局相同，由第一局的先攻者獲勝。你還會遇到[environment]、[resource]和[equipment]牌，效果都寫在牌上。你準備好了。
          zh-Hans: 你只需要赢两局；若胜局相同，由第一局的先攻者获胜。你还会遇到[environment]、[resource]和[equipment]牌，效果都写在牌上。你准备好了。
          ja: 必要なのは 2 ラウンドだけ。同数なら、ラウンド 1 の先攻が勝ちます。[environment]・[resource]・[equipment]のカードもありますが、効果は書いてあるとおりです。準備は整いました。
        point: .rounds
