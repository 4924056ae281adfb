# The rules for a player; docs/sakura.md has every ruling. The translations are model-written.
chapters:

  - title: {en: The duel, zh-Hant: 決鬥, zh-Hans: 决斗, ja: 決闘}
    paragraphs:
      - en: Two players each borrow the arms of two goddesses, and fight until one has no [life] left. After 200 turns the game is a draw.
        zh-Hant: 兩位玩家各借用兩位女神的武器，戰到其中一方的[life]歸零為止。200 個回合後以平手收場。
        zh-Hans: 两位玩家各借用两位女神的武器，战到其中一方的[life]归零为止。200 个回合后以平局收场。
        ja: 二人がそれぞれ二柱のメガミの武器を借り、どちらかの[life]が尽きるまで戦います。200 ターンで引き分けです。
      - en: Everything is counted in crystals, which only ever move. The [distance] starts at 10 and the [dust] at 0. Each player starts with 8 [life], 3 [aura] and no [flare]. The distance holds at most 10, and an aura 5.
        zh-Hant: 一切都以櫻花結晶計算，結晶只會移動，不會增減。[distance]從 10 開始，[dust]從 0 開始。每位玩家起初有 8 點[life]、3 點[aura]，沒有[flare]。間距最多 10，靈光最多 5。
        zh-Hans: 一切都以樱花结晶计算，结晶只会移动，不会增减。[distance]从 10 开始，[dust]从 0 开始。每位玩家起初有 8 点[life]、3 点[aura]，没有[flare]。距最多 10，装最多 5。
        ja: すべては桜花結晶で数え、結晶は動くだけで増減しません。[distance]は 10、[dust]は 0 から始まります。各自の[life]は 8、[aura]は 3、[flare]は 0 です。間合の上限は 10、オーラは 5 です。

  - title: {en: Setting up, zh-Hant: 準備, zh-Hans: 准备, ja: 準備}
    paragraphs:
      - en: Pick two goddesses. Having seen your opponent's, secretly choose 7 of your normal cards for a [deck], and 3 [special] cards. A coin picks the first player. Both draw 3, and may once put any of them under the deck and draw as many. The second player starts with 1 [vigor].
        zh-Hant: 選擇兩位女神。看過對手的女神後，祕密選出 7 張基牌作為[deck]，以及 3 張[special]。擲硬幣決定先攻。雙方各抽 3 張，並可以一次把任意張放到牌庫底，再抽同樣張數。後攻者起初有 1 點[vigor]。
        zh-Hans: 选择两位女神。看过对手的女神后，秘密选出 7 张通常牌作为[deck]，以及 3 张[special]。掷硬币决定先攻。双方各抽 3 张，并可以一次把任意张放到牌库底，再抽同样张数。后攻者起初有 1 点[vigor]。
        ja: メガミを二柱選びます。相手のメガミを見てから、[deck]にする通常札 7 枚と[special] 3 枚を秘密裏に選びます。先攻はコインで決めます。3 枚引き、一度だけ好きな枚数を山札の底に置いて引き直せます。後攻は[vigor] 1 で始めます。

  - title: {en: A turn, zh-Hant: 回合, zh-Hans: 回合, ja: ターン}
    paragraphs:
      - en: "Start phase, which each player's first turn lacks: gain 1 [vigor], up to 2. Every [enhancement] loses a crystal. You may [reshuffle], for 1 life. Then draw 2, with [impatience] for each card that is missing."
        zh-Hant: 準備階段（雙方的第一個回合沒有）：獲得 1 點[vigor]，最多 2 點。每張[enhancement]牌失去 1 個結晶。你可以付出 1 點生命進行[reshuffle]。然後抽 2 張牌，每少抽 1 張就受到一次[impatience]。
        zh-Hans: 准备阶段（双方的第一个回合没有）：获得 1 点[vigor]，最多 2 点。每张[enhancement]牌失去 1 个结晶。你可以付出 1 点命进行[reshuffle]。然后抽 2 张牌，每少抽 1 张就受到一次[impatience]。
        ja: 開始フェイズ（各自の最初のターンにはありません）：[vigor]を 1 得ます（上限 2）。すべての[enhancement]札が結晶を 1 つ失います。ライフ 1 で[reshuffle]ができます。その後 2 枚引き、引けない 1 枚ごとに[impatience]を受けます。
      - en: "Main phase: play one [full power] card and nothing else, or play cards and take basic actions as often as you can. A special's [cost] is paid in flare. A basic action costs 1 vigor, or a card put from your [hand] on your [covered]. They are [advance], [retreat], [recover] and [focus]."
        zh-Hant: 主要階段：只使用 1 張[full power]牌，或是任意次數地使用牌與進行基本動作。王牌的[cost]以氣焰支付。基本動作需要 1 點集中力，或把 1 張[hand]變成[covered]。基本動作有[advance]、[retreat]、[recover]和[focus]。
        zh-Hans: 主要阶段：只使用 1 张[full power]牌，或是任意次数地使用牌与进行基本动作。王牌的[cost]以气支付。基本动作需要 1 点集中力，或把 1 张[hand]变成[covered]。基本动作有[advance]、[retreat]、[recover]和[focus]。
        ja: メインフェイズ：[full power]のカードを 1 枚だけ使うか、カードと基本動作を好きなだけ使います。切札の[cost]はフレアで払います。基本動作のコストは集中力 1 か、[hand] 1 枚を[covered]にすること。[advance]、[retreat]、[recover]、[focus]があります。
      - en: "End phase: a used special whose [resurgence] holds becomes unused. Then cover cards until you hold at most 2."
        zh-Hant: 結束階段：[resurgence]條件成立的已使用王牌變回未使用。然後蓋掉手牌，直到不超過 2 張。
        zh-Hans: 结束阶段：[resurgence]条件成立的已使用王牌变回未使用。然后盖掉手牌，直到不超过 2 张。
        ja: 終了フェイズ：[resurgence]の条件を満たす使用済の切札が未使用に戻ります。その後、手札が 2 枚以下になるまで伏せます。

  - title: {en: Attacks, zh-Hant: 攻擊, zh-Hans: 攻击, ja: 攻撃}
    paragraphs:
      - en: An [attack] can be played only in its range. The defender may play one [reaction], which resolves first and cannot itself be answered. If the attack is then cancelled or out of range, it fails.
        zh-Hant: "[attack]牌只能在它的距離內使用。防守方可以使用 1 張[reaction]牌，它會先結算，且不能再被對應。之後若攻擊被取消或不在距離內，就會失敗。"
        zh-Hans: "[attack]牌只能在它的距离内使用。防守方可以使用 1 张[reaction]牌，它会先结算，且不能再被对应。之后若攻击被取消或不在距离内，就会失败。"
        ja: "[attack]は適正距離でのみ使えます。受ける側は[reaction]を 1 枚使え、それが先に解決されます。対応に対応はできません。その結果、攻撃が打ち消されるか適正距離を外れると失敗します。"
      - en: Damage is written aura/life, and the defender takes either. They cannot choose more aura damage than they have aura. If one is a dash, they take the other, as far as they can. Lost aura goes to the dust, and lost life to their own flare. Then come the attack's [after] effects.
        zh-Hant: 傷害寫成「靈光/生命」，由防守方擇一承受。不能選擇大於自己靈光的靈光傷害。若其中一邊是「-」，就盡量承受另一邊。失去的靈光進入塵界，失去的生命變成自己的氣焰。最後結算[after]效果。
        zh-Hans: 伤害写成“装/命”，由防守方择一承受。不能选择大于自己装的装伤害。若其中一边是“-”，就尽量承受另一边。失去的装进入虚，失去的命变成自己的气。最后结算[after]效果。
        ja: ダメージは「オーラ/ライフ」と書き、受ける側がどちらかを選びます。自分のオーラを超えるダメージは選べません。一方が「-」なら、もう一方を受けられるだけ受けます。失ったオーラはダストへ、ライフは自分のフレアへ移ります。最後に[after]の効果を解決します。

  - title: {en: Actions and enhancements, zh-Hant: 行動與付與, zh-Hans: 行动与付与, ja: 行動と付与}
    paragraphs:
      - en: An [action] does what it says, once. An [arrow] moves crystals between zones. A played normal card goes to your [discard].
        zh-Hant: "[action]牌依牌面結算一次。[arrow]會在區域之間移動結晶。用過的基牌成為[discard]。"
        zh-Hans: "[action]牌依牌面结算一次。[arrow]会在区域之间移动结晶。用过的通常牌成为[discard]。"
        ja: "[action]は書かれた効果を一度解決します。[arrow]は領域の間で結晶を動かします。使った通常札は[discard]になります。"
      - en: An [enhancement] takes its [charge] from the dust, and stays until it has no crystal. It may act [on deploy], [ongoing] or [on discard]. One with [gap] breaks when an attack damages you.
        zh-Hant: "[enhancement]牌從塵界取得等同[charge]的結晶，留在場上直到結晶用盡。它的效果分為[on deploy]、[ongoing]與[on discard]。有[gap]的牌，會在你因攻擊受傷時被擊破。"
        zh-Hans: "[enhancement]牌从虚取得等同[charge]的结晶，留在场上直到结晶用尽。它的效果分为[on deploy]、[ongoing]与[on discard]。有[gap]的牌，会在你因攻击受伤时被击破。"
        ja: "[enhancement]札は[charge]の数だけダストから結晶を乗せ、なくなるまで場に残ります。効果には[on deploy]、[ongoing]、[on discard]があります。[gap]を持つものは、攻撃でダメージを受けると壊れます。"

  - title: {en: The goddesses' own rules, zh-Hant: 女神的專屬規則, zh-Hans: 女神的专属规则, ja: メガミの固有ルール}
    paragraphs:
      - en: Oboro may play a covered [trap] card just before she reshuffles. Yukihi's cards have two faces, and follow her [umbrella], which she may flip in her end phase. Shinra can [seal] your cards, and in Shinmaku holds a secret [plan].
        zh-Hant: 朧可以在牌庫重組之前，從蓋牌使用 1 張[trap]牌。雪燈的牌有兩面，依[umbrella]而定，她可以在結束階段開合。森羅能[seal]你的牌，在新幕中還持有祕密的[plan]。
        zh-Hans: 胧可以在重铸牌库之前，从盖牌使用 1 张[trap]牌。雪灯的牌有两面，依[umbrella]而定，她可以在结束阶段开合。森罗能[seal]你的牌，在新幕中还持有秘密的[plan]。
        ja: オボロは再構成の直前に、伏せ札から[trap]を使えます。ユキヒのカードは二面あり、終了フェイズに開閉できる[umbrella]に従います。シンラはカードを[seal]し、新幕では秘密の[plan]を持ちます。

  - title: {en: Shinmaku, zh-Hant: 新幕, zh-Hans: 新幕, ja: 新幕}
    paragraphs:
      - en: The later edition has its own cards, and 10 life. At distance 2 or less you cannot advance, but may use [breakaway]. A charge may come from your aura too. A gap breaks only on life damage, other than a reshuffle's. Aura damage is at most 5, without [overwhelm]. Its cards also bring [flinch] and [terminal].
        zh-Hant: 後來的版本有自己的卡牌，生命為 10。間距 2 以下時不能前進，但可以[breakaway]。納也可以取自你的靈光。隙只會因牌庫重組以外的生命傷害而被擊破。沒有[overwhelm]時，靈光傷害最多 5。卡牌中還有[flinch]與[terminal]。
        zh-Hans: 后来的版本有自己的卡牌，命为 10。距 2 以下时不能前进，但可以[breakaway]。纳也可以取自你的装。破绽只会因重铸牌库以外的命伤害而被击破。没有[overwhelm]时，装伤害最多 5。卡牌中还有[flinch]与[terminal]。
        ja: 後の版はカードが異なり、ライフは 10 です。間合 2 以下では前進できず、代わりに[breakaway]ができます。納は自分のオーラからも置けます。隙は再構成以外のライフへのダメージでのみ壊れます。[overwhelm]がなければ、オーラへのダメージは 5 までです。[flinch]と[terminal]も登場します。
