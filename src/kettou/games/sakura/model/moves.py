# Compiled by mypyc.
"""Numbers every move: first the plain ones, then a block for each card, then goddesses' and mechanics' own."""

from typing import Final

from mypy_extensions import i64

from kettou.core.engine.state import move_sets

BASIC_ACTIONS: Final = ("advance", "retreat", "recover", "focus", "breakaway")
MAX_OPTIONS: Final = 4
MAX_CHARGE: Final = 12
MOST_CHOSEN: Final = 12  # the largest number that a player can be asked for

# A basic action's number is both its plain move and, as a verb, the move that covers a card to pay for it.
ADVANCE: Final = 0
RETREAT: Final = 1
RECOVER: Final = 2
FOCUS: Final = 3
BREAKAWAY: Final = 4

END: Final = 5
PASS: Final = 6
RESHUFFLE: Final = 7
TO_AURA: Final = 8
TO_LIFE: Final = 9
FIRST_OPTION: Final = 10
FIRST_CHARGE: Final = FIRST_OPTION + MAX_OPTIONS
FIRST_CARD_MOVE: Final = FIRST_CHARGE + MAX_CHARGE + 1

# The verb after PLAY and after CHOOSE is its form for a card that the opponent owns.
PLAY: Final = 5
PLAY_THEIRS: Final = 6
CHOOSE: Final = 7
CHOOSE_THEIRS: Final = 8
TAKE: Final = 9
REVEAL: Final = 10
VERB_COUNT: Final = 11

ACTION_SETS: Final = move_sets(ADVANCE, len(BASIC_ACTIONS))


def move_names(card_ids: list[str], others: list[str]) -> list[str]:
    verbs = [*BASIC_ACTIONS, "play", "play their", "choose", "choose their", "take", "reveal"]
    return [
        *BASIC_ACTIONS,
        *("end", "pass", "reshuffle", "aura", "life"),
        *[f"option {n + 1}" for n in range(MAX_OPTIONS)],
        *[f"charge {n}" for n in range(MAX_CHARGE + 1)],
        *[f"{verb} {card}" for card in card_ids for verb in verbs],
        *others,
    ]


def verb_of(move: i64) -> i64:
    return (move - FIRST_CARD_MOVE) % VERB_COUNT


def card_index_of(move: i64) -> i64:
    return (move - FIRST_CARD_MOVE) // VERB_COUNT
