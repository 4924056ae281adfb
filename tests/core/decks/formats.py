from kettou.core.packs.files import find_pack
from kettou.games import find_game


def decks_of(game, pack):
    return find_game(game).deck_format(find_pack(find_game(game), pack))


CLASSIC, SHINMAKU = decks_of("sakura", "classic"), decks_of("sakura", "shinmaku")
RIVER = decks_of("endriver", "endriver")
