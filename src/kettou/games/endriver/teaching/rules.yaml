# The rules for a player; docs/endriver.md has every ruling. The translations are model-written.
chapters:

  - title: {en: The match, zh-Hant: 比賽, zh-Hans: 比赛, ja: 試合}
    paragraphs:
      - en: Each player has a deck of at least 20 cards of one faction, and draws 10. Nobody draws again, but by a card's effect. A coin picks the first player, who begins rounds one and three.
        zh-Hant: 每位玩家使用單一陣營、至少 20 張的牌組，並抽 10 張牌。除了卡牌效果之外，不會再抽牌。擲硬幣決定先攻者，由其開始第一局與第三局。
        zh-Hans: 每位玩家使用单一阵营、至少 20 张的牌组，并抽 10 张牌。除了卡牌效果之外，不会再抽牌。掷硬币决定先攻者，由其开始第一局与第三局。
        ja: 各自、一つの陣営で 20 枚以上のデッキを使い、10 枚引きます。以後はカードの効果でしか引けません。コインで決めた先攻が、ラウンド 1 と 3 を始めます。
      - en: Whoever wins more of the three rounds wins the match; if neither does, the first player wins. A third round that could change nothing is played only if both agree.
        zh-Hant: 三局中勝局較多者贏得比賽；若相同，則由先攻者獲勝。若第三局不影響勝負，只在雙方同意時進行。
        zh-Hans: 三局中胜局较多者赢得比赛；若相同，则由先攻者获胜。若第三局不影响胜负，只在双方同意时进行。
        ja: "3 ラウンドのうち多く取った側が勝ち、同数なら先攻の勝ちです。勝敗に影響しないラウンド 3 は、両者が同意したときだけ行います。"

  - title: {en: A round, zh-Hant: 一局, zh-Hans: 一局, ja: ラウンド}
    paragraphs:
      - en: As your turn starts, the top card of your deck goes face down to your [firepower]. Then place a card, use an [active], or pass. Once you have passed, you take no more turns in that round.
        zh-Hant: 你的回合開始時，牌組頂的一張牌覆蓋放入[firepower]。然後出一張牌、使用[active]，或放棄出牌。放棄出牌後，該局就不會再輪到你。
        zh-Hans: 你的回合开始时，牌组顶的一张牌覆盖放入[firepower]。然后出一张牌、使用[active]，或放弃出牌。放弃出牌后，该局就不会再轮到你。
        ja: 手番の開始時に、デッキの一番上を裏向きで[firepower]に置きます。その後、カードを出すか、[active]を使うか、パスします。パスすると、そのラウンドにはもう手番がありません。
      - en: When both have passed, hidden units turn up, and the side with more power wins the round. Equal totals draw it. The cards on the table go to [standby]; hands and firepower carry over.
        zh-Hant: 雙方都放棄出牌後，隱匿的單位翻開，戰力較高的一方贏得該局，相同則平手。場上的牌進入[standby]；手牌與火力保留。
        zh-Hans: 双方都放弃出牌后，隐匿的单位翻开，战力较高的一方赢得该局，相同则平局。场上的牌进入[standby]；手牌与火力保留。
        ja: 両者がパスしたら潜伏ユニットを表にし、戦力の高い側がラウンドを取ります。同点は引き分けです。場のカードは[standby]へ移り、手札と火力は持ち越します。

  - title: {en: Units, zh-Hant: 單位, zh-Hans: 单位, ja: ユニット}
    paragraphs:
      - en: A [unit] is [bronze], [silver] or [gold], and [melee], [midrange] or [artillery]. It has three ranks of power, and starts on the lowest; to [promote] it is to move it up one.
        zh-Hant: "[unit]分為[bronze]、[silver]、[gold]三個等級，以及[melee]、[midrange]、[artillery]三個兵種。戰力有三階，從最低階開始；[promote]會提高一階。"
        zh-Hans: "[unit]分为[bronze]、[silver]、[gold]三个等级，以及[melee]、[midrange]、[artillery]三个兵种。战力有三阶，从最低阶开始；[promote]会提高一阶。"
        ja: "[unit]には[bronze]・[silver]・[gold]の等級と、[melee]・[midrange]・[artillery]の兵種があります。戦力は 3 段階で、最も低い段階から始まり、[promote]で 1 段階上がります。"
      - en: Your first unit fills the leader slot, where its [leader] works. Later ones go to the battle zone, or replace the leader. A side holds at most 7 [stars].
        zh-Hant: 你的第一個單位放在領導位，它的[leader]在那裡生效。之後的單位放到作戰區，或替換領導。每一方最多容納 7 點[stars]。
        zh-Hans: 你的第一个单位放在领导位，它的[leader]在那里生效。之后的单位放到作战区，或替换领导。每一方最多容纳 7 点[stars]。
        ja: 最初のユニットはリーダー枠に入り、そこで[leader]が働きます。以後は戦闘エリアに出すか、リーダーと交代します。各陣の[stars]は 7 までです。
      - en: "A unit is placed face up or [hidden]. A hidden one counts as half a star, and has no skill and no passive but [ambush]. The other passives are [formation], [morale], [valor] and [tenacity], and three that act on [arrival]: [heal], [snipe] and [scout]."
        zh-Hant: 單位可以公開或[hidden]放置。隱匿的單位只佔半星，除了[ambush]之外沒有任何技能。其他被動有[formation]、[morale]、[valor]與[tenacity]，以及在[arrival]時發動的[heal]、[snipe]與[scout]。
        zh-Hans: 单位可以公开或[hidden]放置。隐匿的单位只占半星，除了[ambush]之外没有任何技能。其他被动有[formation]、[morale]、[valor]与[tenacity]，以及在[arrival]时发动的[heal]、[snipe]与[scout]。
        ja: ユニットは表向きか[hidden]で出します。潜伏中は星半分で、[ambush]以外の能力は働きません。ほかのパッシブには[formation]、[morale]、[valor]、[tenacity]と、[arrival]時に働く[heal]、[snipe]、[scout]があります。

  - title: {en: Other cards, zh-Hant: 其他卡牌, zh-Hans: 其他卡牌, ja: その他のカード}
    paragraphs:
      - en: An [environment] changes units on both sides for the round. A [resource] acts once. [Equipment] attaches to one of your face-up units. Each is played face up, and its stars count while it is on the table.
        zh-Hant: "[environment]在該局中影響雙方的單位。[resource]發動一次效果。[equipment]附加在一個己方公開單位上。它們都公開打出，在場上時會計入星數。"
        zh-Hans: "[environment]在该局中影响双方的单位。[resource]发动一次效果。[equipment]附加在一个己方公开单位上。它们都公开打出，在场上时会计入星数。"
        ja: "[environment]はそのラウンドの間、両陣のユニットに影響します。[resource]は一度だけ働きます。[equipment]は自分の表向きのユニットに付きます。いずれも表向きで使い、場にある間は星を数えます。"
