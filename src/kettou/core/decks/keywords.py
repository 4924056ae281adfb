"""The words that any game's list may have around its cards, in the languages that Kettou's players write."""

from kettou.core.input.spelling import loosely


def keys(words: str) -> frozenset[str]:
    return frozenset(map(loosely, words.split()))


# A spreadsheet's column titles.
CARD_TITLES = keys(
    "card cards cardname name id cardid 卡牌 卡片 卡名 牌名 名稱 名称 卡牌名稱 卡牌名称 カード カード名 名前"
)
COUNT_TITLES = keys("count copies qty quantity amount 數量 数量 張數 张数 枚数")

# The keys of a line such as `Name: Rush`. After one of `DECK`, there may be a name or the cards themselves.
NAME = keys("name deckname title 名稱 名称 牌組名稱 牌組名 卡组名称 卡组名 名前 デッキ名")
DECK = keys("deck 牌組 牌组 卡組 卡组 套牌 デッキ")
EDITION = keys("edition rules version 版本 規則 规则 ルール")
CODE = keys("code deckcode 代碼 代码 牌組碼 牌組代碼 卡组码 卡组代码 コード デッキコード")
REMARK = keys(
    "game author by player date event note notes comment description format "
    "遊戲 游戏 作者 玩家 日期 備註 备注 說明 说明 ゲーム メモ 備考 コメント 日付 使用者"
)
# Over cards that are not in the deck.
SET_ASIDE = keys(
    "sideboard side sidedeck sb maybe maybeboard considering alternatives out "
    "備牌 备牌 備選 备选 候補 候补 サイド サイドボード サイドデッキ 入れ替え候補 不採用"
)

# Over those that are, after a sideboard.
MAIN = DECK | keys("main maindeck mainboard decklist 主牌 主牌組 主卡组 メイン メインデッキ デッキリスト")

TOTAL = keys("total 合計 合计 總計 总计 共 計")
HEADINGS = CARD_TITLES | COUNT_TITLES | MAIN | CODE | TOTAL | keys("decks list link 牌表 構築 构筑 レシピ")
CJK_ANDS = "と和與与及"
JOINERS = keys("and x の 的") | frozenset(CJK_ANDS)
