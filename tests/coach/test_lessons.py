import pytest

import kettou
from kettou.coach.lessons import attempt_lesson, lessons_of
from kettou.coach.prose import rules_of, runs
from kettou.games import all_games, find_game
from kettou.locale import LANGUAGES

# A line of the log that bears out what each lesson says will happen.
PROMISES = {
    "sakura": [
        "You win",
        "You took 2 life damage",
        "You win",
        "You reshuffled",
        "You win",
        "Slash missed",
        "Opponent took 3 aura damage",
        "You win",
    ],
    "endriver": ["You won round 1", "You won round 1", "Halo Lancer to standby", "You win", "Opponent won round 1"],
}
every_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


def endings(lesson, inputs=()):
    attempt = attempt_lesson(lesson, inputs)
    if attempt.status == "solved":
        return [attempt.match]
    assert attempt.wanted, f"step {attempt.step + 1} cannot be done"
    return [match for move in attempt.wanted for match in endings(lesson, (*inputs, move))]


def wordings(game):
    for lesson in lessons_of(game):
        yield from (lesson.title, *(step.say for step in lesson.steps))
    for chapter in rules_of(game):
        yield from (chapter.title, *chapter.paragraphs)


@every_game
def test_every_way_through_a_lesson_ends_as_it_says(game):
    for lesson, promise in zip(lessons_of(game), PROMISES[game.id], strict=True):
        for match in endings(lesson):
            assert promise in " ".join(entry["text"] for entry in match.view("A")["log"]), lesson.title["en"]


@every_game
def test_the_prose_is_in_every_language_and_mentions_only_what_exists(game):
    packs = [kettou.new(game.id, pack=name)._state.pack for name in game.packs]
    known = {term.id for pack in packs for term in game.glossary(pack)} | set(kettou.new(game.id).cards())
    for wording in wordings(game):
        assert list(wording) == list(LANGUAGES), wording["en"]
        mentions = [{run.words.lower() for run in runs(wording, tag) if run.is_mention} for tag in LANGUAGES]
        assert mentions == [mentions[0]] * len(LANGUAGES), wording["en"]
        assert mentions[0] <= known


@pytest.mark.parametrize(
    ("inputs", "why"),
    [
        (("next", "next", "play shoot"), "Shoot needs distance 4-10"),
        (("next", "next", "end"), "asks for something else"),
        (("next", "next", "next"), "asks for something else"),
        (("next", "next", "play slash", "next"), "over"),
    ],
)
def test_a_move_off_the_lesson_is_refused_with_its_reason(inputs, why):
    with pytest.raises(kettou.IllegalMove, match=why):
        attempt_lesson(lessons_of(find_game("sakura"))[0], inputs)
