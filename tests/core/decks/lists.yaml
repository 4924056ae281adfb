# Lists as players paste them. Those under `shinmaku` are the deck 010E28050EC9, and those under `endriver` are
# three Grey Runners, two Moon Bears and a Reed Lynx. A list's `told` are words of its notes, one for each note;
# a list that is `refused` has exactly these problems.

shinmaku:
  # Japanese
  - 鋼糸・影菱・忍歩・誘導・斬・一閃・圧気・熊介・壬蔓・月影落
  - "鋼糸　影菱　忍歩　誘導\n斬　一閃　圧気\n熊介　壬蔓　月影落"
  - "通常札：斬／一閃／圧気／鋼糸／影菱／忍歩／誘導\n切札：月影落／熊介／壬蔓"
  - "「斬」「一閃」「圧気」「鋼糸」「影菱」「忍歩」「誘導」\n『月影落』『熊介』『壬蔓』"
  - "【斬】【一閃】【圧気】【月影落】\n【鋼糸】【影菱】【忍歩】【誘導】【熊介】【壬蔓】"
  - "<斬> <一閃> <圧気> <月影落>\n＜鋼糸＞＜影菱＞＜忍歩＞＜誘導＞＜熊介＞＜壬蔓＞"
  - "新幕ユリナ×オボロ\n■通常札7枚\n・斬\n・一閃\n・圧気\n・鋼糸\n・影菱\n・忍歩\n・誘導\n■切札（3枚）\n・月影落\n・熊介\n・壬蔓"
  - "通常 7枚 斬 一閃 圧気 鋼糸 影菱 忍歩 誘導 切り札 3枚 月影落 熊介 壬蔓"
  - "ユリナ(O)：斬、一閃、圧気＋月影落\nｵﾎﾞﾛ(O)：鋼糸、影菱、忍歩、誘導＋熊介、壬蔓。"
  - "①斬 ②一閃 ③圧気 ④鋼糸 ⑤影菱 ⑥忍歩 ⑦誘導\n①月影落 ②熊介 ③壬蔓"
  - "[ユリナ]\nN1 斬\nN2 一閃\nN6 圧気\nS1 月影落\n[オボロ]\nN1 鋼糸\nN2 影菱\nN4 忍歩\nN5 誘導\nS1 熊介\nS4 壬蔓"
  - text: "刀忍ビート\n斬 一閃 圧気 鋼糸 影菱 忍歩 誘導\n月影落 熊介 壬蔓\n#ふるよに"
    told: ['line 1: "刀忍ビート" was taken for the deck''s name', 'line 4: the comment "#ふるよに"']
  - text: "熊介 ワンショット\n斬 一閃 圧気 鋼糸 影菱 忍歩 誘導\n月影落（フィニッシャー） 熊介 壬蔓\n※後手なら入れ替え"
    told: [熊介 ワンショット, フィニッシャー, 後手]
  - text: "今日の大会で使ったデッキです！\nデッキコード：010E28050EC9"
    told: [今日の大会]
  - text: "斬 一閃 圧気 鋼糸 影菱 忍歩 誘導\n月影落(7) 熊介(4) 壬蔓(0)"
    told: [(7), (4), (0)]
  - "斬と一閃と圧気と鋼糸と影菱と忍歩と誘導\n月影落和熊介與壬蔓"
  - text: "斬と一閃のデッキ\n斬 一閃 圧気 鋼糸 影菱 忍歩 誘導 月影落 熊介 壬蔓"
    told: [斬と一閃のデッキ]
  # Taiwanese
  - "搖波 / 朧\n基牌：斬、一閃、威壓、鋼絲、影菱、忍步、誘導\n王牌：月影落、熊介、壬蔓"
  - "牌組：斬，一閃，氣合斬，鋼絲，影菱，忍步，誘導，月影落，熊介，壬蔓"
  - "《斬》《一閃》《威壓》《鋼絲》《影菱》《忍步》《誘導》《月影落》《熊介》《壬蔓》"
  - "斬(Slash)‧一閃(Brandish)‧威壓(Overawe)\n鋼絲 影菱 忍步 誘導 各1張\n月影落 熊介 壬蔓"
  - text: "速攻\n斬\n一閃\n威壓\n鋼絲\n影菱\n忍步\n誘導\n月影落\n熊介\n壬蔓"
    told: [速攻]
  - text: "【主力】斬、一閃、鋼絲、影菱\n輔助：威壓、忍步、誘導\n王牌 月影落 熊介 壬蔓\n大家覺得如何？"
    told: [主力, 輔助, 大家覺得如何]
  # Mainland
  - "摇波胧卡组\n通常牌 斩 一闪 气合斩 钢丝 影菱 忍步 诱导\n王牌 月影落 熊介 壬蔓"
  - "1.斩 2.一闪 3.气合斩 4.钢丝 5.影菱 6.忍步 7.诱导\n1、月影落\n2、熊介\n3、壬蔓"
  - "版本：新幕S10-2\n斩；一闪；威压；钢丝；影菱；忍步；诱导；月影落；熊介；壬蔓"
  - https://decks.example.org/?isShow=1&girls=4+0,0+0&girlscard1=0,1,3,4+0,3&girlscard2=0,1,5+0
  - https://decks.example.org/#/?isShow=1&amp;girls=0%2B0%2C4%2B0&amp;girlscard1=0,1,5%2B0&amp;girlscard2=0,1,3,4%2B0,3
  - decks.example.org/?girls=0 0,4 0&girlscard1=0,1,5 0&girlscard2=0,1,3,4 0,3
  - text: 来看看我的卡组https://decks.example.org/?ver=S10-2&girls=0+0,4+0&girlscard1=0,1,5+0&girlscard2=0,1,3,4+0,3求指教
    told: [来看看]
  # Codes, card numbers and our own links
  - "Shinmaku\n010E28050EC9"
  - 新幕 010E28 050EC9
  - "【新幕】010e28050ec9"
  - "Code: `010E28050EC9` (Yurina/Oboro)"
  - 01-O-N-1 01-O-N-2 01-O-N-6 05-O-N-1 05-O-N-2 05-O-N-4 05-O-N-5 01-O-S-1 05-O-S-1 05-O-S-4
  - "01-yurina-o-n-1\nna_01_o_n_2\n01ON6\n01-O-S-1 月影落\n05-O-N-1\t鋼糸\n影菱 (05-O-N-2)\n忍歩,誘導,熊介,壬蔓"
  - http://localhost:8000/decks/new/sakura?pack=shinmaku&deck=010E28050EC9&name=Blade+%26+trap
  - <https://kettou.example.org/new/sakura?rules=shinmaku&deck=010E28050EC9%0AEdition%3A+shinmaku>
  # English
  - "Deck: Slash, Brandish, Overawe, Steel Strings, Caltrops, Ninpo Walk, Induce, Tsukikage Crush, Kumasuke and Mi-Kazura"
  - "**Yurina**: Slash / Brandish / Overawe / Tsukikage Crush\n**Oboro**: Steel Strings / Caltrops / Ninpo-Walk / Induce / Kuma-Suke / Mi-Kazura"
  - "Normals (7) - Slash, Brandish, Overawe, Steel Strings, Caltrops, Ninpo-Walk, Induce\nSpecials (3/3) - Tsukikage Crush, Kuma-Suke, Mi-Kazura"
  - slash brandish overawe steel-strings caltrops ninpo-walk induce tsukikage-crush kuma-suke mi-kazura
  - text: "1 Slash\n2 Brandish\n3 Overawe\n4 Steel Strings\n5 Caltrops\n6 Ninpo-Walk\n7 Induce\n8 Tsukikage Crush\n9 Kuma-Suke\n10 Mi-Kazura"
    told: [count the lines]
  - text: "Slash and burn\nAuthor: Mei\n[Himika]\nSlash - the opener\nBrandish, Overawe (or Hilt Strike), Steel Strings, Caltrops, Ninpo-Walk, Induce\nTsukikage Crush, Kuma-Suke, Mi-Kazura\nhttps://example.org/post/12"
    told: [Slash and burn, Mei, Himika is named here, the opener, or Hilt Strike, links are never opened]

  # An error names what is wrong, and nothing beside it.
  - text: "-1 Magnum"
    refused: ['line 1: "-1" is a negative count; list the deck''s cards, not changes']
  - text: "斬とひとだまと一閃\n熊介"
    refused: ['line 1: there is no card "ひとだま"']
  - text: "Normals: Slash, Magnun, Brandish\nSpecials: Red Bullet"
    refused: ['line 1: there is no card "Magnun"; did you mean "Magnum"?']
  - text: "Slash, Magnun\n\nRed Bullet"
    refused: ['line 1: there is no card "Magnun"; did you mean "Magnum"?']
  - text: "Deck: Slsh, Brandsh"
    refused: ['line 1: there is no card "Slsh"; did you mean "Slash"?', 'line 1: there is no card "Brandsh"; did you mean "Brandish"?']
  - text: "Brandsh\n\nSlash"
    refused: ['line 1: there is no card "Brandsh"; did you mean "Brandish"?']
  - text: "一閂\n斬\n圧気"
    refused: ['line 1: there is no card "一閂"; did you mean "一閃 / 一闪"?']
  - text: "斬 壬曼 圧気\n熊介"
    refused: ['line 1: there is no card "壬曼"; did you mean "壬蔓"?']
  - text: "【壬曼】【斬】\n熊介"
    refused: ['line 1: there is no card "壬曼"; did you mean "壬蔓"?']
  - text: "【斬】\n【壬曼】\n【熊介】"
    refused: ['line 2: there is no card "壬曼"; did you mean "壬蔓"?']
  - text: "斬\n斬撃乱武"
    refused: ['line 2: there is no card "斬撃乱武"; did you mean "斬撃乱舞"?']
  - text: "Slash\nQuick Shoot"
    refused: ['line 2: there is no card "Quick Shoot"; did you mean "Quick Shot"?']
  - text: "Slash\n**Brandsh**"
    refused: ['line 2: there is no card "Brandsh"; did you mean "Brandish"?']
  - text: Sonj and Dance and Slash
    refused: ['line 1: there is no card "Sonj and Dance"; did you mean "Song and Dance"?']
  - text: "Slash\nGrey Runner"
    refused: ['line 2: there is no card "Grey Runner"']
  - text: 01-O-N-1, 02-O-N-1
    refused: ['line 1: there is no card "02-O-N-1"']
  - text: "Slash\nOboro: N1"
    refused: ['line 2: there is no card "N1"']
  - text: "Classic\n010E28050EC9"
    refused: ["line 1: this list is for classic, not shinmaku"]
  - text: "Edition: shinmak\n010E28050EC9"
    refused: ['line 1: there is no edition "shinmak"; did you mean "shinmaku"?']
  - text: 010E28050EC9 010F87040E10
    refused: ["line 1: a second deck code; give one deck at a time"]
  - text: //decks.example.org/?isOlder=1&girls=0+0,4+0&girlscard1=0,1,5+0&girlscard2=0,1,3,4+0,3
    refused: ["line 1: this list is for classic, not shinmaku"]
  - text: //decks.example.org/?girls=0+0,1+0&girlscard1=0,1,5+0&girlscard2=0,1,3,4+0,3
    refused: ["this code uses Saine, goddess 02, who is not here"]
  - text: //decks.example.org/?girls=0+0,4+0&girlscard1=0,1,5+0
    refused: ["line 1: this link has no girlscard2; it may have been cut short"]
  - text: //decks.example.org/?girls=0+0,4+0&girlscard1=0,1,7+0&girlscard2=0+
    refused: ['line 1: this link''s girlscard1 must give normals from 0 to 6 and specials from 0 to 3, each once, not "0,1,7+0"']
  - text: http://localhost:8000/decks/new/endriver?deck=imek
    refused: ['line 1: this link is for "endriver", not sakura']

endriver:
  - 3 Grey Runners, 2 Moon Bears and 1 Reed Lynx
  - "Deck: Grey Runner x3, Moon Bear x2, Reed Lynx"
  - 2 Grey Runners, Grey Runner, 2 Moon Bear / 月牙黑熊, Reed Lynx
  - "Grey Runner x3 (灰原奔狼)\nMoon Bear (月牙黑熊) x2\nReed Lynx"
  - 3 Grey Runner 2 Moon Bear 1 Reed Lynx
  - Grey Runner ×3 / Moon Bear ×2 / Reed Lynx ×1
  - Grey Runner, 3, Moon Bear, 2, Reed Lynx, 1
  - "Imek (6): 3 copies of Grey Runner, 2x Moon Bear, Reed Lynxes"
  - "★ Grey Runner x3\n**2x Moon Bear**\n> Reed Lynx"
  - "Bronze (4)\n- 3 x Grey Runner\n- Reed Lynx\n-----\nSilver 2\n* Moon Bear (2)\nTotal: 6 cards"
  - "1. Grey Runner - 3\n2. Moon Bear: 2\n3. Reed Lynx"
  - "```\n3\tGrey Runner\n2.0\tMoon Bear\n1\tReed Lynx\n```"
  - "sep=;\nid;name;count\ngrey-runner;Grey Runner;3\nmoon-bear;Moon Bear;2\nreed-lynx;Reed Lynx;1"
  - "| Card | Qty |\n|---|---|\n| Grey Runner | 3 |\n| Moon Bear | 2 |\n| Reed Lynx | 1 |"
  - 灰原奔狼×3 月牙黑熊×2 蘆叢山貓×1
  - 伊美克：灰原奔狼三張、月牙黑熊兩張、蘆叢山貓一張
  - 3张灰原奔狼，2张月牙黑熊，1张芦丛山猫
  - 灰原奔狼3 月牙黑熊2 芦丛山猫
  - "「灰原の駆け狼」３枚・「月の輪の大熊」２枚・「葦原の山猫」"
  - "2枚：灰原の駆け狼、月の輪の大熊\n灰原の駆け狼、葦原の山猫 各1枚"
  - "Grey Runner, Moon Bear x2 each\nGrey Runner, Reed Lynx"
  - /decks/new/endriver?deck=imek,grey-runner*3,reed-lynx,moon-bear*2&name=Wolves
  - text: "Wolf rush\n3 Grey Runner\n2 Moon Bear\n1 Reed Lynx\nGood luck!"
    told: [Wolf rush, Good luck]
  - text: "Moon Bear rush v2\n3 Grey Runner\n2 Moon Bear\n1 Reed Lynx"
    told: [Moon Bear rush v2]
  - text: "Deck: Moon Bear\n== Threats (5) ==\n3 Grey Runner # the core\n2 Moon Bear\nOther stuff:\n1 Reed Lynx"
    told: [was taken for the deck's name, Threats, the core, Other stuff]
  - text: "No.,Card,Stars,Count,Notes\n1,Grey Runner,1,3,\"cheap, and good with Moon Bear\"\n2,Moon Bear,4,2,\n3,Reed Lynx,2,1,"
    told: ['these columns were not read: "No.", "Stars", "Notes"']
  - text: "Card\tCount\nGrey Runner\t3\nMoon Bear\t2\nReed Lynx\t"
    told: ["line 4: this row has no count"]
  - text: "Grey Runner 1★ x3\n2 Moon Bear (4 stars)\nReed Lynx"
    told: [1★, 4 stars]
  - text: "Wolves\nby Mei\n3 Grey Runner\n2 Moon Bear\n;Night Owl\nReed Lynx\n合計：7"
    told: [Wolves, by Mei, Night Owl, "the total here is 7, but the cards come to 6"]
  - text: "3 Grey Runner\n2 Moon Bear\nReed Lynx\n\nSideboard (3)\n\n2 Tall Grass\nNight Owl: 1"
    told: ['line 5: "Sideboard (3)" was left out', '"2 Tall Grass" was left out', '"Night Owl: 1" was left out']
  - text: "3 Grey Runner\nMaybe: Tall Grass\n2 Moon Bear\nSB: 1 Night Owl\nReed Lynx"
    told: ['"Maybe: Tall Grass" was left out', '"SB: 1 Night Owl" was left out']
  - text: "備牌：\n芒草原×2\n主牌\n灰原奔狼×3\nサイド\n河霧\nMain deck: 2 Moon Bear\nReed Lynx"
    told: [備牌, 芒草原, サイド, 河霧]
  - text: "3 Grey Runner, 2 Moon Bear, Reed Lynx\nSideboard\nUnits\nNight Owl\nMaybe: 河霧\nGold: Moon Bear\nSlow decks:\nTall Grass"
    told: [Sideboard, goes on under "Units", Night Owl, 河霧, Moon Bear, Slow decks, '"Tall Grass" was left out']
  - text: "-3 Grey Runner\n-2 Moon Bear\n-Reed Lynx"
    told: ["line 1: every line of cards has a dash"]
  - "- 3 Grey Runner\nMoon Bear - 2\nReed Lynx"
  - text: "Top 8 deck\n3 Grey Runner\n2 Moon Bear\nReed Lynx"
    told: ['"Top 8 deck" was taken for the deck''s name']
  - text: "Week 3 winner\nGrey Runner 3\nMoon Bear 2\nReed Lynx"
    told: [Week 3 winner]
  - 3张灰原奔狼和2张月牙黑熊和芦丛山猫
  - 灰原の駆け狼×3と月の輪の大熊×2と葦原の山猫

  - text: "3 Grey Runner\n+1 Reed Lynx, -1 Moon Bear\nReed Lynx −2"
    refused:
      - 'line 2: "-1" is a negative count; list the deck''s cards, not changes'
      - 'line 3: "−2" is a negative count; list the deck''s cards, not changes'
  - text: "Moon Baer 2 gold\n3 Grey Runner"
    refused: ['line 1: there is no card "Moon Baer"; did you mean "Moon Bear"?']
  - text: "Zebra 2\nGrey Runner 3"
    refused: ['line 1: there is no card "Zebra"']
  - text: "2 She Wolff"
    refused: ['line 1: there is no card "She Wolff"; did you mean "She-Wolf of the Ford"?']
  - text: "Moon Bear\t1\t2"
    refused: ['line 1: "Moon Bear 1 2" does not give one count for one card']
  - text: "Zebra: 3, Moon Bear: 2"
    refused: ['line 1: there is no card "Zebra"']
  - text: 3 Grey Runner, 3 Fox Slinger, 2 Moon Baer
    refused: ['line 1: there is no card "Moon Baer"; did you mean "Moon Bear"?']
  - text: "★ Grey Runer x3\n★ Moon Bear x2\n★ Zebra"
    refused: ['line 1: there is no card "Grey Runer"; did you mean "Grey Runner"?', 'line 3: there is no card "Zebra"']
  - text: "3 Zebra\n\n2 Moon Bear"
    refused: ['line 1: there is no card "Zebra"']
  - text: "2 Moon Bear\n** 3 Zebra\n★ Zebra x2"
    refused: ['line 2: there is no card "Zebra"', 'line 3: there is no card "Zebra"']
  - text: "2 Moon Bear\nReed Lynx: 3 Zebra"
    refused: ['line 2: there is no card "Zebra"']
  - text: 灰原奔浪×3 月牙黑熊×2
    refused: ['line 1: there is no card "灰原奔浪"; did you mean "灰原奔狼"?']
  - text: 2 Moon Bear, 3 Grey Runner 2
    refused: ['line 1: "3 Grey Runner 2" does not give one count for one card']
